// The bots of Dots, on 9x9 with four colours.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";

import { arcade, figure, yardstick } from "./measure.mjs";

export function* rows() {
  const folder = mkdtempSync(join(tmpdir(), "bench-"));
  const level = join(folder, "level.json");
  writeFileSync(level, JSON.stringify({ width: 9, height: 9, colors: 4, moves: 30, goals: { score: 1e6 } }));
  const board = yardstick();
  for (const [bot, runs] of [["random", 20000], ["casual", 10000], ["greedy", 10000], ["planner", 400]]) {
    const { lines, ms } = arcade(`dots rate ${level} --bots ${bot} --runs ${runs} --threads 1 --json`);
    const move = ms / (runs * JSON.parse(lines[0]).moves[bot]);
    yield [`\`${bot}\``, "", `${figure(1000 / move)} moves a second`];
    if (bot !== "greedy") continue;
    const moves = Math.round(board / move);
    yield ["A `greedy` move", `${figure(board)} ms for a board`, `1/${moves}`, "1/300", moves >= 300];
  }
  const [{ ms, real }, cores] = [arcade(`dots rate ${level} --runs 1500`), availableParallelism()];
  yield ["Cores that `rate` keeps busy", "", `${figure(ms / real)} of ${cores}`, "all", ms / real > 0.8 * cores];
  rmSync(folder, { recursive: true });
}
