// Ending the program again and again in the middle of play.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { clickSteps } from "../drivers/driver.js";
import { SMALL_BOARD, cellsOf, loadBoard } from "./mines.js";
import { seededRandom } from "./random.js";

const ROUNDS = 100;
/** In one round: too few for a position to come round again. */
const MOST_MOVES = 24;
const LONGEST_DELAY_MS = 80;

/**
 * Each move toggles the flag on the next covered cell, so a position tells how many moves led to it.
 * The game grows long enough to span several parts of the journal.
 */
export async function assertSurvivesInterruptions(arcade, seed) {
  const random = seededRandom(seed);
  const cells = cellsOf((await loadBoard(arcade, SMALL_BOARD)).board, "#");
  const places = await arcade.places(cells);
  const flagsAfter = (moves) => cells.filter((_, index) => Math.ceil((moves - index) / cells.length) % 2 === 1);
  const movesBehind = ({ board }, least, most) => {
    const counts = Array.from({ length: most - least + 1 }, (_, extra) => least + extra);
    return counts.find((moves) => isDeepStrictEqual(cellsOf(board, "F"), flagsAfter(moves)));
  };
  let sent = 0;
  let playing = true;
  const takeIn = () => arcade.takeIn(places[sent % places.length]);
  const playUpTo = async (last) => {
    while (playing && sent < last) await arcade.send(clickSteps(places[sent++ % places.length], "right"));
  };

  await takeIn();
  await playUpTo(1);
  await arcade.until((seen) => seen.saved && movesBehind(seen, 1, 1));
  for (let round = 1; round <= ROUNDS; round++) {
    let saved = sent;
    playing = true;
    const sending = playUpTo(sent + MOST_MOVES);
    // Counted from the first move's frame, so that a slow machine is interrupted mid-play too.
    await arcade.until((seen) => movesBehind(seen, saved + 1, sent));
    const moment = Date.now() + random(LONGEST_DELAY_MS);
    do {
      const seen = await arcade.describe();
      if (seen.saved) saved = movesBehind(seen, saved, sent);
      await sleep(1);
    } while (Date.now() < moment);
    playing = false;
    await arcade.interrupt(sending);

    await arcade.press("Continue Minesweeper");
    const found = await arcade.untilScreen("mines");
    const made = movesBehind(found, saved, sent);
    assert.ok(made, `round ${round}: ${found.board} is not the position after ${saved} to ${sent} moves`);
    assert.deepEqual([found.status, found.notices], ["playing", []], `round ${round}`);
    sent = made;
    await takeIn();
  }
  assert.ok(sent > 1, "no move was ever saved");
}
