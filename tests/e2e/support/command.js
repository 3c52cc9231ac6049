// The arcade's terminal commands.

import { execFileSync } from "node:child_process";
import { temporaryFolder } from "./resources.js";

export const BINARY = process.env.ARCADE_BIN;
if (!BINARY) throw new Error("ARCADE_BIN is not set: run these tests through scripts/test-e2e");

function run(args, data) {
  return execFileSync(BINARY, args, { env: { ...process.env, ARCADE_DATA_DIR: data }, encoding: "utf8" });
}

/** Every object that a command prints with `--json`. */
export function askAll(args, data) {
  return run([...args, "--json"], data).trim().split("\n").map((line) => JSON.parse(line));
}

export const ask = (args, data) => askAll(args, data).at(-1);

/** What `arcade stats` says of a backup file. */
export function statsOfBackup(t, backup) {
  const data = temporaryFolder(t);
  run(["import", backup], data);
  return ask(["stats"], data);
}
