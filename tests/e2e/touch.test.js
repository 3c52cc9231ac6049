import assert from "node:assert/strict";
import { Phone, scenario } from "./drivers/index.js";

scenario("Expert stands upright, a pinch and a pan open nothing, and it follows a turn", [Phone], async (arcade) => {
  for (const name of ["Minesweeper", "Expert", "Play"]) await arcade.press(name);
  const before = (await arcade.untilScreen("mines")).view;
  assert.ok(before.transposed && before.cell >= 20);

  await arcade.spread([195, 400], [60, 90, 120]);
  const zoomed = (await arcade.until(({ view }) => view.cell > 1.8 * before.cell)).view;
  await arcade.perform([{ move: [200, 400] }, { down: "left" }, { move: [170, 360] }, { move: [140, 300] }]);
  await arcade.release();
  const panned = await arcade.until(({ view }) => view.rect.y < zoomed.rect.y - 50);
  assert.deepEqual([panned.status, panned.clicks], ["ready", 0]);

  await arcade.page.setViewportSize({ width: 844, height: 390 });
  await arcade.until(({ view }) => !view.transposed);
  await arcade.clickCell([16, 8]);
  assert.equal((await arcade.until(({ status }) => status === "playing")).board[8][16], "0");
});

const watchBuzzing = () => {
  window.buzzes = [];
  navigator.vibrate = (length) => window.buzzes.push(length);
};

scenario(
  "a long press flags with a light buzz, and so does a tap after the switch",
  [Phone],
  async (arcade) => {
    await arcade.click([5, 5]);
    await arcade.paste("5x5:1,1,u8800008");
    await arcade.hold([[0, 0]]);
    await arcade.until(({ board }) => board[0] === "F####");
    await arcade.release();
    await arcade.press("Tap to: Flag");
    await arcade.clickCell([4, 0]);
    await arcade.until(({ board }) => board[0] === "F###F");
    assert.deepEqual(await arcade.page.evaluate(() => window.buzzes), [18, 18]);
  },
  { prepare: watchBuzzing },
);
