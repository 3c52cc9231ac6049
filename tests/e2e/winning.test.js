import assert from "node:assert/strict";
import { EVERYWHERE, scenario } from "./drivers/index.js";
import { playMove, playSolution, startDots, winLevel } from "./support/dots.js";
import { cellsOf, clearBoard, savedLayout, startMines } from "./support/mines.js";

scenario("from the home to a won Minesweeper board", EVERYWHERE, async (arcade) => {
  await startMines(arcade);
  const layout = await savedLayout(arcade);
  const { board, face } = await clearBoard(arcade, layout);
  assert.equal(face, "won");
  assert.deepEqual(cellsOf(board, "F"), cellsOf(layout, "*"));
});

scenario("from the home to a won Dots level, and on to the next", EVERYWHERE, async (arcade) => {
  await startDots(arcade);
  assert.equal((await winLevel(arcade)).status, "won");
  await arcade.press("Next: 2 · The Long Way");
  assert.equal((await arcade.untilText(/^2 · /)).moves, 0);
});

scenario("a riddle is undone, and then solved at par", EVERYWHERE, async (arcade) => {
  for (const name of ["Dots riddles", "Riddle 1"]) await arcade.press(name);
  const { board } = await arcade.untilScreen("dots");
  await playMove(arcade);
  await arcade.press("Undo");
  assert.deepEqual((await arcade.until(({ moves }) => moves === 0)).board, board);
  await playSolution(arcade, "r1");
  await arcade.untilText(/^Solved at par$/);
});
