// Writing the three-star wins that tests/bots.rs replays.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";

const FOLDER = "tests/proofs";

export function writeProofs(levels) {
  // From nothing, so that a level that is gone leaves no proof behind.
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  for (const { id, deals } of levels) {
    const lines = deals.filter((deal) => deal.proof).map(({ seed, proof }) => `${seed}: ${proof.join("; ")}\n`);
    writeFileSync(`${FOLDER}/${id}.txt`, lines.join(""));
  }
}
