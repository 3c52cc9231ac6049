// Proving and making riddles.

import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { arcade, figure, yardstick } from "./measure.mjs";

const BOARDS = 1000;
const RIDDLES = 300;

/**
 * A full 6x6 board of three colours, which is the same in every run.
 * @param {number} number
 */
function randomRiddle(number) {
  const bytes = createHash("sha512").update(String(number)).digest();
  const letters = [...bytes.subarray(0, 36)].map((byte) => "RYB"[byte % 3]).join("");
  return { queue: [], layout: letters.match(/.{6}/g), goals: { dots: "all" } };
}

/** What `dots par` says of the random boards, and its processor time. */
function prove() {
  const folder = mkdtempSync(join(tmpdir(), "bench-"));
  const files = Array.from({ length: BOARDS }, (_, number) => join(folder, `${number}.json`));
  files.forEach((file, number) => writeFileSync(file, JSON.stringify(randomRiddle(number))));
  const { lines, ms } = arcade(`dots par ${files.join(" ")} --threads 1 --json`);
  rmSync(folder, { recursive: true });
  return { answers: lines.map((line) => JSON.parse(line)), ms };
}

export function* rows() {
  const board = yardstick();
  /** @type {(measure: string, ms: number, most: number) => (string | boolean)[]} */
  const row = (measure, ms, most) => {
    const cost = `${figure(ms)} ms, ${figure(ms / board)} times`;
    return [measure, `${figure(board)} ms for a board`, cost, `${most} times`, ms <= most * board];
  };
  const { answers, ms } = prove();
  yield row("`par` of a random 6x6 board", ms / BOARDS, 1.5);
  const exact = answers.filter((answer) => answer.exact).length;
  yield ["Its answers that are exact", "", `${figure(exact)} of ${figure(BOARDS)}`, "all", exact === BOARDS];
  const made = arcade(`dots generate --size 5x5 --colors 3 --par 6 --count ${RIDDLES} --seed bench --threads 1`);
  yield row("`generate` at 5x5, par 6", made.ms / made.lines.length, 10);
  const recipe = "--size 7x7 --mines 17 --insights 8";
  const mines = arcade(`mines riddle generate ${recipe} --count ${RIDDLES} --seed bench --threads 1`);
  yield row("A Minesweeper riddle of 7x7, with 17 mines and 8 insights", mines.ms / mines.lines.length, 10);
}
