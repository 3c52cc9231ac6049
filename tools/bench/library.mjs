// Taking Expert replays into the library. They are the games of `review`, written as RAWVF with a pointer's trail.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";

import { arcade, figure, timed, yardstick } from "./measure.mjs";
import { play, read } from "./review.mjs";

const [GAMES, WIDTH, HEIGHT, PIXELS] = [500, 30, 16, 16];
/** How often the pointer is noted on its way to each click. */
const MOVES = 20;
/** @type {Record<string, string[]>} */
const BUTTONS = { "": ["lc", "lr"], f: ["rc", "rr"], c: ["mc", "mr"] };

/** @param {string} id */
function rawvf(id) {
  const { mines } = read(id);
  const cells = Array.from({ length: WIDTH * HEIGHT }, (_, cell) => (mines.has(cell) ? "*" : "0")).join("");
  const board = Array.from({ length: HEIGHT }, (_, y) => cells.slice(y * WIDTH, (y + 1) * WIDTH));
  const events = [];
  let last = [0, 0, 0];
  for (const action of play(id).actions) {
    const [, ms, verb, x, y] = /^(\d+) (\w?) ?\b(\d+),(\d+)$/.exec(action);
    const next = [Number(ms), PIXELS * (Number(x) + 0.5), PIXELS * (Number(y) + 0.5)];
    const note = (/** @type {string} */ word, share = 1) => {
      const [at, left, top] = last.map((from, axis) => Math.round(from + share * (next[axis] - from)));
      events.push(`${(at / 1000).toFixed(3)} ${word} ${1 + (left >> 4)} ${1 + (top >> 4)} (${left} ${top})`);
    };
    for (let move = 1; move <= MOVES; move++) note("mv", move / MOVES);
    for (const word of BUTTONS[verb]) note(word);
    last = next;
  }
  const header = ["RawVF_Version: Rev5", `Width: ${WIDTH}`, `Height: ${HEIGHT}`, `Mines: ${mines.size}`];
  return [...header, "Board:", ...board, "Events:", ...events, ""].join("\n");
}

export function* rows() {
  const folder = mkdtempSync(join(tmpdir(), "arcade-bench-"));
  try {
    const replays = join(folder, "replays");
    mkdirSync(replays);
    const boards = arcade(`mines generate --size 30x16 --mines 99 --count ${GAMES} --seed bench`).lines;
    boards.forEach((id, game) => writeFileSync(join(replays, `${game}.rawvf`), rawvf(id)));
    const add = (/** @type {string} */ data, /** @type {string[]} */ ...options) => {
      const program = ["env", `ARCADE_DATA_DIR=${join(folder, data)}`, process.env.ARCADE_BIN];
      const run = timed([...program, "mines", "add", "--json", replays, ...options]);
      if (JSON.parse(run.lines.at(-1)).added !== GAMES) throw new Error(`not all were added: ${run.lines.at(-1)}`);
      return run;
    };
    const [board, one, all] = [yardstick(), add("one", "--threads", "1"), add("all")];
    const cost = one.ms / GAMES / board;
    const result = `${figure(one.ms / GAMES)} ms, ${figure(cost)} boards`;
    yield ["Taking in an Expert replay", `${figure(board)} ms for a board`, result, "4 boards", cost <= 4];
    yield [`On ${availableParallelism()} cores`, "", `${figure(one.real / all.real)} times as fast`];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
