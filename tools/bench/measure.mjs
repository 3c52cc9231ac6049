// Running the arcade and its peer, and counting their processor time.

import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";

/** The lines that a command prints, with its user and system time and its real time in ms. */
export function timed(command) {
  const script = 'TIMEFORMAT="%3U %3S %3R"; time "$@"';
  const options = { encoding: "utf8", maxBuffer: 1 << 28, env: { ...process.env, LC_ALL: "C" } };
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, "bash", ...command], options);
  if (status !== 0) throw new Error(`${command.slice(0, 12).join(" ")}: ${stderr}`);
  const [user, system, real] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { lines: stdout.trim().split("\n"), ms: 1000 * (user + system), real: 1000 * real };
}

export const arcade = (words) => timed([process.env.ARCADE_BIN, ...words.split(" ")]);

export const peerBoards = (size, mines, count) =>
  timed(["sgt-mines", "--generate", String(count), `${size}n${mines}#bench`]);

/** What the peer needs for one Expert board, in ms. */
export const yardstick = () => peerBoards("30x16", 99, 400).ms / 400;

export const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The processor time that a running process has had in all its threads, in ms. */
export function cpuTime(pid) {
  const nanoseconds = (thread) => Number(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8").split(" ")[0]);
  const threads = readdirSync(`/proc/${pid}/task`);
  return threads.reduce((sum, thread) => sum + nanoseconds(thread), 0) / 1e6;
}
