// The window of the Windows build, which was told that its site is at SITE.

import assert from "node:assert/strict";
import { scenario } from "../drivers/index.js";
import { Wine } from "../drivers/wine.js";
import { longestPath, playMove, startDots, winLevel } from "../support/dots.js";
import { SMALL_BOARD, clearBoard, loadBoard, savedLayout, startMines } from "../support/mines.js";
import { waitFor } from "../support/wait.js";
import { windowScenarios } from "../support/window.js";

const SITE = "https://example.org/arcade/";

async function killOnceSaved(arcade) {
  await arcade.until(({ saved }) => saved);
  await arcade.interrupt();
}

scenario("Minesweeper is saved, resumed and won", [Wine], async (arcade) => {
  const { board } = await startMines(arcade);
  const layout = await savedLayout(arcade);
  await killOnceSaved(arcade);
  await arcade.press("Continue Minesweeper");
  assert.deepEqual((await arcade.until((seen) => seen.board)).board, board);
  assert.equal((await clearBoard(arcade, layout)).face, "won");
});

scenario("Dots is saved, resumed and won", [Wine], async (arcade) => {
  await startDots(arcade);
  const { board } = await playMove(arcade);
  await killOnceSaved(arcade);
  await arcade.press("Continue Dots");
  const resumed = await arcade.untilScreen("dots");
  assert.deepEqual([resumed.board, resumed.moves], [board, 1]);
  assert.equal((await winLevel(arcade)).status, "won");
});

scenario("a drag that is let go outside the window is over", [Wine], async (arcade) => {
  const path = longestPath((await startDots(arcade)).board);
  await arcade.hold(path);
  await arcade.until((seen) => seen.path.length === path.length);
  await arcade.leave();
  assert.equal((await arcade.until((seen) => seen.path.length === 0)).moves, 0);
  assert.equal((await playMove(arcade)).moves, 1);
});

scenario("a board is shared as a link to the site", [Wine], async (arcade) => {
  await loadBoard(arcade, SMALL_BOARD);
  await arcade.key("p");
  for (const name of ["Share or load", "Copy link"]) await arcade.press(name);
  await waitFor(async () => (await arcade.clipboard()).startsWith(`${SITE}#pa1`));
});

windowScenarios(Wine);
