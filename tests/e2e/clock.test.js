import assert from "node:assert/strict";
import { Desktop, scenario } from "./drivers/index.js";
import { startMines } from "./support/mines.js";

scenario("a tick of the clock on a still board looks as a whole frame of it does", [Desktop], async (arcade) => {
  const picture = () => arcade.display.run("import", "-window", arcade.window.id, "-format", "%#", "info:");
  const time = async () => (await arcade.describe()).texts.find(({ name }) => /^\d\d:\d\d$/.test(name)).name;
  await startMines(arcade);
  await arcade.perform([{ move: [5, 300] }]);
  // Both pictures must fall within one second, which a busy machine may take a few tries to allow.
  for (let second = 3; second < 25; second++) {
    const now = `00:${String(second).padStart(2, "0")}`;
    await arcade.until(({ texts }) => texts.some(({ name }) => /^00:/.test(name) && name >= now));
    const ticked = await picture();
    await arcade.perform([{ move: [5, 300 + second] }]);
    const whole = await picture();
    if ((await time()) === now && ticked === whole) return;
  }
  assert.fail("the pictures never matched");
});
