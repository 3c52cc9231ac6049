// Vets the campaign, from the top of the repository. Exits 1 if a target is missed.

import { writeFileSync } from "node:fs";

import { chart } from "./chart.mjs";
import { BOTS, percent, rate, threeStars } from "./figures.mjs";
import { readLevels, worldsOf } from "./levels.mjs";
import { measure } from "./measure.mjs";
import { writeProofs } from "./proofs.mjs";
import { targets } from "./targets.mjs";

const flags = process.argv.slice(2);
if (!/^(--threads [1-9]\d*)?$/.test(flags.join(" "))) {
  console.error("Usage: scripts/vet-levels [--threads N]");
  process.exit(2);
}

const row = (cells) => console.log(`| ${cells.join(" | ")} |`);
const STARRED = ["greedy", "planner"];
const COLUMNS = [...BOTS, ...STARRED.map((bot) => `three stars: ${bot}`)];
const rates = (levels) =>
  [...BOTS.map((bot) => rate(levels, bot)), ...STARRED.map((bot) => threeStars(levels, bot))].map(percent);

function heading(cells) {
  console.log();
  row(cells);
  row(cells.map(() => "---"));
}

heading(["Level", "Limit", ...COLUMNS]);
const levels = readLevels().map((level) => {
  const measured = { ...level, deals: measure(level, flags) };
  row([`${level.number} ${level.name}`, level.moves ?? `${level.seconds} s`, ...rates([measured])]);
  return measured;
});
const worlds = worldsOf(levels);
writeProofs(levels);
writeFileSync("docs/images/difficulty.svg", chart(worlds));

heading(["World", ...COLUMNS]);
for (const world of worlds) row([world.name, ...rates(world.levels)]);

heading(["Of", "Target", "Worst case", "Missed by"]);
for (const { of, target, worst, misses } of targets(worlds)) {
  row([of, target, worst, misses.join(", ") || "none"]);
  if (misses.length > 0) process.exitCode = 1;
}
