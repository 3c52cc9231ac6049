import assert from "node:assert/strict";
import { scenario } from "./drivers/index.js";
import { Stylus } from "./drivers/stylus.js";
import { playMove, startDots } from "./support/dots.js";
import { SMALL_BOARD, loadBoard, tileAt } from "./support/mines.js";

/** As on a tablet, where the page gets no mouse events for a stylus. */
const withoutMouseEvents = () => {
  for (const type of ["mousedown", "mouseup"]) addEventListener(type, (event) => event.stopPropagation(), true);
};

for (const [where, prepare] of [["a desktop", undefined], ["a tablet", withoutMouseEvents]]) {
  const play = async (arcade) => {
    await startDots(arcade);
    assert.equal((await playMove(arcade)).moves, 1);

    await loadBoard(arcade, SMALL_BOARD);
    await arcade.clickCell([1, 0]);
    await arcade.until((seen) => tileAt(seen, [1, 0]) === "1");
    await arcade.hold([[0, 0]]);
    await arcade.until((seen) => tileAt(seen, [0, 0]) === "F");
    await arcade.release();
    await arcade.clickCell([4, 0], "right");
    assert.equal((await arcade.until((seen) => tileAt(seen, [4, 0]) === "F")).board[0], "F1##F");
  };
  scenario(`on ${where} it taps, draws, and flags by a long press or its button`, [Stylus], play, { prepare });
}
