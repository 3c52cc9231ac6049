// Rating and solving every deal of a level.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

import { RUNS } from "./figures.mjs";

const CACHE = "target/vet-levels";

const program = createHash("sha256").update(readFileSync(process.env.ARCADE_BIN));

const dots = (words) => spawnSync(process.env.ARCADE_BIN, ["dots", ...words], { encoding: "utf8" });

function measureDeal(file, seed, flags) {
  const deal = [file, "--seed", seed, ...flags];
  const rated = dots(["rate", ...deal, "--runs", String(RUNS), "--json"]);
  if (rated.status !== 0) throw new Error(`cannot rate ${file}: ${rated.error ?? rated.stderr}`);
  const { win_rate: wins, three_stars: threeStars, shuffles } = JSON.parse(rated.stdout);
  const solved = dots(["solve", ...deal]);
  const proof = solved.status === 0 ? solved.stdout.trim().split("\n") : null;
  return { seed, wins, threeStars, shuffles, proof };
}

/** The planner takes seconds a level. Bots always play the same, so an earlier result is as good. */
export function measure({ file, seeds }, flags) {
  const key = program.copy().update(readFileSync(file)).update(String(RUNS)).digest("hex");
  const cached = `${CACHE}/${key}.json`;
  if (existsSync(cached)) return JSON.parse(readFileSync(cached, "utf8"));
  const deals = seeds.map((seed) => measureDeal(file, seed, flags));
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(cached, JSON.stringify(deals));
  return deals;
}
