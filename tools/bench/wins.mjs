// The solver on classic Expert boards.

import { arcade, figure, yardstick } from "./measure.mjs";

/** Each target is the best published rate. */
const STARTS = [
  { click: "safe", start: "0,0", games: 500_000, target: 41 },
  { click: "opening", start: "3,3", games: 250_000, target: 54.3 },
];
/** The rates use every core, which slows each game, so a game's cost is taken from a run on one. */
const TIMED_GAMES = 10_000;

export function* rows() {
  for (const { click, start, games, target } of STARTS) {
    const opening = `--start ${start} --first-click ${click}`;
    const command = `mines autoplay --size 30x16 --mines 99 ${opening} --seed bench --json`;
    const rate = (100 * JSON.parse(arcade(`${command} --games ${games}`).lines[0]).wins) / games;
    const [peer, goal] = [`${target}% (best published)`, `above ${target}%`];
    yield [`Expert wins, ${click} at ${start}`, peer, `${rate.toFixed(2)}%`, goal, rate > target];
    const [board, game] = [yardstick(), arcade(`${command} --games ${TIMED_GAMES} --threads 1`).ms / TIMED_GAMES];
    const share = (100 * game) / board;
    const cost = `${figure(game)} ms, ${figure(share)}%`;
    yield ["One such game", `${figure(board)} ms for a board`, cost, "50%", share <= 50];
  }
}
