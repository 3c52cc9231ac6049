// Reviewing Expert games, which a plain player with a peek at the mines has played.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { arcade, figure, timed, yardstick } from "./measure.mjs";

const [GAMES, WIDTH, HEIGHT] = [200, 30, 16];
const [CLICK_MS, PAUSE_MS] = [200, 3000];
const CELLS = Array.from({ length: WIDTH * HEIGHT }, (_, cell) => cell);

/** @param {number} cell */
const place = (cell) => [cell % WIDTH, Math.floor(cell / WIDTH)];

const AROUND = CELLS.map((cell) => {
  const touches = (/** @type {number} */ other) =>
    place(other).every((at, axis) => Math.abs(at - place(cell)[axis]) < 2);
  return CELLS.filter((other) => other !== cell && touches(other));
});

/**
 * The mines and the start cell of a game ID with an unmasked layout.
 * @param {string} id
 */
export function read(id) {
  const [x, y, layout] = id.split(":")[1].split(",");
  if (layout[0] !== "u") throw new Error(`${id} is masked`);
  const isMine = (/** @type {number} */ cell) => (parseInt(layout[1 + (cell >> 2)], 16) & (8 >> cell % 4)) !== 0;
  return { mines: new Set(CELLS.filter(isMine)), start: Number(y) * WIDTH + Number(x) };
}

/**
 * Flags and chords by one number at a time. When that fails, pauses and opens a safe cell beside a
 * number: one that harder logic proves, or a lucky guess.
 * @param {string} id
 */
export function play(id) {
  const { mines, start } = read(id);
  const [open, flags, actions] = [new Set(), new Set(), [`0 ${place(start)}`]];
  let now = 0;
  const note = (/** @type {string} */ action, wait = CLICK_MS) => actions.push(`${(now += wait)} ${action}`);
  const isBlank = (/** @type {number} */ cell) => !open.has(cell) && !flags.has(cell);
  const uncover = (/** @type {number} */ cell) => {
    if (open.has(cell)) return;
    open.add(cell);
    if (!AROUND[cell].some((near) => mines.has(near))) AROUND[cell].forEach(uncover);
  };
  uncover(start);
  while (open.size + mines.size < CELLS.length) {
    const blanks = [...open].map((number) => ({ number, cells: AROUND[number].filter(isBlank) }));
    const plain = blanks.find(({ cells }) => new Set(cells.map((cell) => mines.has(cell))).size === 1);
    if (!plain) {
      const candidates = [...blanks.flatMap(({ cells }) => cells), ...CELLS];
      const safe = candidates.find((cell) => isBlank(cell) && !mines.has(cell));
      note(`${place(safe)}`, PAUSE_MS);
      uncover(safe);
    } else if (mines.has(plain.cells[0])) {
      flags.add(plain.cells[0]);
      note(`f ${place(plain.cells[0])}`);
    } else {
      plain.cells.forEach(uncover);
      note(`c ${place(plain.number)}`);
    }
  }
  return { format: 1, game: "mines", setup: { spec: "30x16/99", kind: "opening", layout: id }, actions };
}

export function* rows() {
  const folder = mkdtempSync(join(tmpdir(), "arcade-bench-"));
  try {
    const boards = arcade(`mines generate --size 30x16 --mines 99 --count ${GAMES} --seed bench`).lines;
    const files = boards.map((_, game) => join(folder, `${game}.json`));
    files.forEach((file, game) => writeFileSync(file, JSON.stringify(play(boards[game]))));
    const board = yardstick();
    const { lines, ms } = timed([process.env.ARCADE_BIN, "mines", "review", "--json", ...files]);
    const cost = ms / GAMES / board;
    const result = `${figure(ms / GAMES)} ms, ${figure(cost)} boards`;
    yield ["Reviewing an Expert game", `${figure(board)} ms for a board`, result, "1.5 boards", cost <= 1.5];
    const kinds = lines.flatMap((line) => JSON.parse(line).moments.map(({ kind }) => kind));
    const each = (/** @type {string} */ ending) => figure(kinds.filter((kind) => kind.endsWith(ending)).length / GAMES);
    yield ["Its moments", "", `${each("guess")} guesses, ${each("stall")} stalls`];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
