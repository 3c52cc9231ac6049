// Runs the sections that are named, or all of them. Exits 1 if a target is missed.

import { cpus } from "node:os";

const SECTIONS = [
  "boards", "wins", "review", "clicks", "library", "bots", "riddles", "window", "screens", "page", "sound",
  "deductions", "history",
];

const wanted = process.argv.length > 2 ? process.argv.slice(2) : SECTIONS;
if (!wanted.every((name) => SECTIONS.includes(name))) {
  console.error(`Usage: scripts/bench [SECTION…], from: ${SECTIONS.join(", ")}`);
  process.exit(2);
}
console.log(`${cpus()[0].model}, ${cpus().length} cores`);
for (const name of wanted) {
  const { rows } = await import(`./${name}.mjs`);
  console.log(`\n${name}\n\n| Measure | Peer | Ours | Target | Met |\n| --- | --- | --- | --- | --- |`);
  for await (const [measure, peer, ours, target = "", met] of rows()) {
    console.log(`| ${[measure, peer, ours, target, met === undefined ? "" : met ? "yes" : "NO"].join(" | ")} |`);
    if (met === false) process.exitCode = 1;
  }
}
