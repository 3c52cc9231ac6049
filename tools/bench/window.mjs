// What the window costs, under Xvfb at its default size.

import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { Desktop } from "../../tests/e2e/drivers/desktop.js";
import { Display } from "../../tests/e2e/drivers/display.js";
import { RATE, capture } from "../../tests/e2e/support/alsa.js";
import { ask } from "../../tests/e2e/support/command.js";
import { temporaryFolder, withResources } from "../../tests/e2e/support/resources.js";
import { waitFor } from "../../tests/e2e/support/wait.js";
import { idleRow } from "./frames.mjs";
import { arcade, cpuTime, figure, median } from "./measure.mjs";

export const board = (size, mines, start) =>
  arcade(`mines generate --size ${size} --mines ${mines} --start ${start} --seed bench`).lines[0];
export const EXPERT = board("30x16", 99, "15,8");
const MAPPED = /MapNotify.*\n.*window (0x\w+)/;

const megabytes = (pid) => Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)[1]) / 1024;
export const repeated = (times, steps) => Array.from({ length: times }, (_, index) => steps(index)).flat();

/** Starts a program, and gives it once its window is mapped, with the time that took. */
async function appear(display, program, args, env) {
  let [events, mapped] = ["", null];
  const watcher = display.start("xev", ["-root", "-event", "substructure"]);
  watcher.stdout.on("data", (chunk) => {
    events += chunk;
    mapped ??= events.match(MAPPED) && performance.now();
  });
  await sleep(200);
  const began = performance.now();
  const running = display.start(program, args, env);
  await waitFor(() => mapped, () => `the window of ${program}: ${running.errors}`);
  await watcher.stop("SIGTERM");
  return { running, id: events.match(MAPPED)[1], appeared: mapped - began };
}

/**
 * Runs `measure` on a program that describes nothing, once its window has appeared and settled.
 * With `again`, that is its second launch on the X server: at the first, GTK loads Mesa to probe it.
 */
function withWindow(program, args, measure, { data, device, again = false } = {}) {
  return withResources(async (t) => {
    const [display, folder] = [await Display.open(t, { windowManager: false }), temporaryFolder(t)];
    if (again) {
      const first = await appear(display, program, args, { ARCADE_DATA_DIR: temporaryFolder(t) });
      await first.running.stop("SIGTERM");
    }
    const frames = join(folder, "frames");
    const env = { ARCADE_DATA_DIR: data ?? folder, ARCADE_FRAMES: frames, ...device };
    const { running, id, appeared } = await appear(display, program, args, env);
    const act = (...words) => display.run("xdotool", ...words);
    await act("windowmove", id, 0, 0, "mousemove", 4, 350, "windowfocus", id);
    await sleep(1500);
    return measure({ pid: running.pid, id, act, appeared, frames: () => statSync(frames).size });
  });
}

export const ours = (args, measure, options) => withWindow(process.env.ARCADE_BIN, args, measure, options);

/** A data folder in which music is turned on. */
async function dataWithMusic(t) {
  const window = await Desktop.open(t, { env: capture(t).env });
  for (const name of ["Settings", "Music"]) await window.press(name);
  await window.untilText(/^Music: 50%$/);
  await window.until(({ saved }) => saved);
  await window.kill();
  return window.data;
}

async function* idle() {
  const scenes = [
    ["Expert, clock running", ["mines", "--board", EXPERT], ["mousemove", 60, 150, "click", 3]],
    ["the home", [], ["mousemove", 5, 5]],
    ["a still Dots board", ["dots", "--level", "4"], ["mousemove", 5, 5]],
  ];
  for (const [name, args, input] of scenes) {
    yield await ours(args, async ({ pid, act, frames: drawn }) => {
      await act(...input);
      await sleep(4500);
      return idleRow(name, args.includes(EXPERT), drawn, () => cpuTime(pid));
    });
  }
  yield await withResources(async (t) => {
    const [data, { env: device, count }] = [await dataWithMusic(t), capture(t)];
    const measure = async ({ pid, frames: drawn }) => {
      await waitFor(count, () => "the music");
      await sleep(4500);
      const row = await idleRow("the home, with music", false, drawn, () => cpuTime(pid));
      if (count() < 10 * RATE) throw new Error("the music did not go on");
      return row;
    };
    return ours([], measure, { data, device });
  });
}

async function* input() {
  const clicks = await withResources(async (t) => {
    const window = await Desktop.open(t, { args: ["mines", "--board", EXPERT] });
    await window.perform([{ move: (await window.places([[0, 0]]))[0] }]);
    await window.takeIn();
    await window.display.run("xdotool", "click", "--repeat", 1000, "--delay", 4, 3);
    await sleep(1000);
    return (await window.describe()).clicks;
  });
  yield ["1,000 clicks 4 ms apart", "", `${figure(1000 - clicks)} lost`, "none", clicks === 1000];
}

function buildEmptyWindow() {
  const words = ["build", "--locked", "--release", "--example", "empty-window", "--message-format", "json"];
  const messages = execFileSync("cargo", words, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
  return messages.trim().split("\n").map((line) => JSON.parse(line).executable).findLast(Boolean);
}

async function* start() {
  const yardstick = buildEmptyWindow();
  const programs = [
    ["sgt-mines", EXPERT],
    [process.env.ARCADE_BIN, "mines", "--board", EXPERT],
    [yardstick],
    [yardstick, "--square"],
  ];
  const runs = programs.map(() => []);
  const look = ({ pid, appeared }) => ({ appeared, memory: megabytes(pid) });
  for (let round = 0; round < 9; round++) {
    for (const [index, [program, ...args]] of programs.entries()) {
      runs[index].push(await withWindow(program, args, look, { again: true }));
    }
  }
  const medians = (key) => runs.map((all) => median(all.map((run) => run[key])));
  const beside = (own, other, unit) => `${figure(own)} ${unit}, ${figure(own / other)} times`;

  const [peerTime, time] = medians("appeared");
  const isQuick = time <= 1.5 * peerTime;
  yield ["Time to the window", `${figure(peerTime)} ms`, beside(time, peerTime, "ms"), "1.5 times", isQuick];
  const [peer, own, empty, square] = medians("memory");
  yield ["Memory on Expert", `${figure(peer)} MB`, beside(own, peer, "MB")];
  yield ["The same", `${figure(empty)} MB for an empty window`, beside(own, empty, "MB")];
  yield ["The same", `${figure(square)} MB with one square in it`, beside(own, square, "MB")];
}

async function* endurance() {
  const [early, late, played] = await withResources(async (t) => {
    const data = temporaryFolder(t);
    const measure = async ({ pid, id, act }) => {
      const game = () => ["mousemove", 400, 300, "click", "--delay", 1, 1, "sleep", 0.03, "key", "--delay", 1, "F2"];
      const memory = [];
      for (let tens = 1; memory.length < 2; tens++) {
        await act("windowsize", id, 800 + ((tens * 137) % 590), 600 + ((tens * 89) % 290), "sleep", 0.1);
        await act(...repeated(5, game), "windowsize", id, 1000, 700, "sleep", 0.1, ...repeated(5, game));
        const done = tens >= 100 && ask(["stats"], data).mines.played >= 1000;
        if (tens === 1 || done) memory.push(await sleep(1500).then(() => megabytes(pid)));
      }
      return memory;
    };
    const memory = await ours(["mines"], measure, { data });
    return [...memory, ask(["stats"], data).mines.played];
  });
  const growth = (100 * (late - early)) / early;
  const result = `${figure(late)} MB, ${growth.toFixed(1)}% over ${figure(early)} after ten`;
  yield [`Memory after ${played.toLocaleString("en")} games with resizes`, "", result, "10%", growth <= 10];
}

export async function* rows() {
  for (const section of [idle, input, start, endurance]) yield* section();
}
