import assert from "node:assert/strict";
import { EVERYWHERE, WITH_MOUSE, scenario } from "./drivers/index.js";
import { longestPath, playMove, startDots } from "./support/dots.js";
import { SMALL_BOARD, loadBoard, startMines, cellsOf } from "./support/mines.js";

const MANAGED = { windowManager: true };

async function assertCancelsPath(arcade, cancel) {
  const path = longestPath((await startDots(arcade)).board);
  await arcade.hold(path);
  await arcade.until((seen) => seen.path.length === path.length);
  await cancel();
  assert.equal((await arcade.until((seen) => seen.path.length === 0)).moves, 0);
  assert.equal((await playMove(arcade)).moves, 1);
}

scenario("leaving the window cancels a path", EVERYWHERE, (arcade) => assertCancelsPath(arcade, () => arcade.leave()));

scenario(
  "losing focus cancels a path",
  WITH_MOUSE,
  (arcade) => assertCancelsPath(arcade, () => arcade.loseFocus()),
  MANAGED,
);

scenario("leaving the window cancels a press", WITH_MOUSE, async (arcade) => {
  const { board } = await loadBoard(arcade, SMALL_BOARD);
  await arcade.hold([[1, 0]]);
  await arcade.until(({ face }) => face === "pressed");
  await arcade.leave();
  assert.deepEqual((await arcade.until(({ face }) => face !== "pressed")).board, board);
});

scenario(
  "losing focus cancels a press, pauses and hides the board",
  WITH_MOUSE,
  async (arcade) => {
    const { board } = await startMines(arcade);
    await arcade.hold(cellsOf(board, "#").slice(0, 1));
    await arcade.until(({ face }) => face === "pressed");
    await arcade.loseFocus();
    assert.equal((await arcade.untilText(/^Paused$/)).board, undefined);
    await arcade.press("Resume");
    assert.deepEqual((await arcade.until((seen) => seen.board)).board, board);
  },
  MANAGED,
);
