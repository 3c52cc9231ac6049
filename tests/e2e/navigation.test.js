import assert from "node:assert/strict";
import { Browser, Desktop, EVERYWHERE, WITH_MOUSE, scenario } from "./drivers/index.js";
import { playMove, startDots } from "./support/dots.js";
import { startMines } from "./support/mines.js";
import { waitFor } from "./support/wait.js";

const WAYS_BACK = [
  ["the back button", EVERYWHERE, (arcade) => arcade.press("Back")],
  ["Esc", WITH_MOUSE, (arcade) => arcade.key("Escape")],
  ["the browser's Back", [Browser], (arcade) => arcade.page.goBack()],
];

for (const [way, platforms, goBack] of WAYS_BACK) {
  scenario(`${way} goes up one screen, and both games are found as they were`, platforms, async (arcade) => {
    const mines = await startMines(arcade);
    await goBack(arcade);
    await arcade.untilText(/^Continue$/);

    await startDots(arcade);
    const dots = await playMove(arcade);
    await goBack(arcade);
    await arcade.untilScreen("dots map");
    await goBack(arcade);

    await arcade.press("Continue Minesweeper");
    assert.deepEqual((await arcade.untilScreen("mines")).board, mines.board);
    await goBack(arcade);
    await arcade.press("Continue Dots");
    const { board, score, moves } = await arcade.untilScreen("dots");
    assert.deepEqual([board, score, moves], [dots.board, dots.score, 1]);
  });
}

scenario("the browser's Back leaves the site from the home", [Browser], async (arcade) => {
  await startDots(arcade);
  await arcade.press("Back");
  await arcade.press("Back");
  await arcade.page.waitForFunction(() => !history.state?.depth);
  await arcade.page.goBack();
  assert.equal(arcade.page.url(), "about:blank");
});

scenario("Quit ends the program, with the game saved", [Desktop], async (arcade) => {
  const { board } = await startMines(arcade);
  await arcade.key("Escape");
  await arcade.press("Quit");
  await waitFor(() => arcade.process.exitCode !== null);
  assert.equal(arcade.process.exitCode, 0);

  await arcade.interrupt();
  await arcade.press("Continue Minesweeper");
  assert.deepEqual((await arcade.untilScreen("mines")).board, board);
});

scenario(
  "F11 fills the screen and leaves it again",
  [Desktop],
  async (arcade) => {
    for (const width of [1400, 1000]) {
      await arcade.send([{ key: "F11" }]);
      await waitFor(async () => (await arcade.display.window("Puzzle Arcade")).size[0] === width);
      await arcade.display.run("xdotool", "windowactivate", "--sync", arcade.window.id);
    }
  },
  { windowManager: true },
);
