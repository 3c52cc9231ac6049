// Ending the program again and again in the middle of play.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { clickSteps } from "../drivers/driver.js";
import { SMALL_BOARD, cellsOf, loadBoard } from "./mines.js";
import { seededRandom } from "./random.js";

const ROUNDS = 100;
const MOST_MOVES = 8;

/**
 * Each move toggles the flag on the next covered cell, so a position tells how many moves led to it.
 * The game grows to hundreds of moves, and so spans several parts of the journal.
 */
export async function assertSurvivesInterruptions(arcade, { seed, longestDelayMs }) {
  const random = seededRandom(seed);
  const cells = cellsOf((await loadBoard(arcade, SMALL_BOARD)).board, "#");
  const places = await arcade.places(cells);
  const flagsAfter = (moves) => cells.filter((_, index) => Math.ceil((moves - index) / cells.length) % 2 === 1);
  const movesBehind = ({ board }, least, most) => {
    const counts = Array.from({ length: most - least + 1 }, (_, extra) => least + extra);
    return counts.find((moves) => isDeepStrictEqual(cellsOf(board, "F"), flagsAfter(moves)));
  };
  const play = (from, to) => {
    const targets = Array.from({ length: to - from }, (_, step) => places[(from + step) % places.length]);
    return arcade.send(targets.flatMap((place) => clickSteps(place, "right")));
  };

  let made = 1;
  await play(0, made);
  await arcade.until((seen) => seen.saved && movesBehind(seen, made, made));
  for (let round = 1; round <= ROUNDS; round++) {
    const sent = made + 1 + random(MOST_MOVES);
    const sending = play(made, sent);
    // Counted from the first move's frame, so that a slow machine is interrupted mid-play too.
    await arcade.until((seen) => movesBehind(seen, made + 1, sent));
    let saved = made;
    const moment = Date.now() + random(longestDelayMs);
    do {
      const seen = await arcade.describe();
      if (seen.saved) saved = movesBehind(seen, saved, sent);
      await sleep(1);
    } while (Date.now() < moment);
    await arcade.interrupt(sending);

    await arcade.press("Minesweeper");
    const found = await arcade.untilScreen("mines");
    made = movesBehind(found, saved, sent);
    assert.ok(made, `round ${round}: ${found.board} is not the position after ${saved} to ${sent} moves`);
    assert.deepEqual([found.status, found.notices], ["playing", []], `round ${round}`);
  }
  assert.ok(made > 1, "no move was ever saved");
}
