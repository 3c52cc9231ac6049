// The solver on classic Expert boards.

import { arcade, figure, yardstick } from "./measure.mjs";

const GAMES = 100_000;

export function* rows() {
  for (const [click, start, published, target] of [["safe", "0,0", 41, 40.5], ["opening", "3,3", 54.3, 53.8]]) {
    const options = `--start ${start} --first-click ${click} --games ${GAMES} --seed bench --threads 1 --json`;
    const [board, { lines, ms }] = [yardstick(), arcade(`mines autoplay --size 30x16 --mines 99 ${options}`)];
    const [rate, game] = [(100 * JSON.parse(lines[0]).wins) / GAMES, ms / GAMES];
    const [peer, share] = [`${published}% (best published)`, (100 * game) / board];
    yield [`Expert wins, ${click} at ${start}`, peer, `${rate.toFixed(2)}%`, `${target}%`, rate >= target];
    const cost = `${figure(game)} ms, ${figure(share)}%`;
    yield ["One such game", `${figure(board)} ms for a board`, cost, "50%", share <= 50];
  }
}
