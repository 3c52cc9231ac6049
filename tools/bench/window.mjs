// What the window costs, under Xvfb at its default size.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { Desktop } from "../../tests/e2e/drivers/desktop.js";
import { Display } from "../../tests/e2e/drivers/display.js";
import { ask } from "../../tests/e2e/support/command.js";
import { startProcess, temporaryFolder, withResources } from "../../tests/e2e/support/resources.js";
import { waitFor } from "../../tests/e2e/support/wait.js";
import { arcade, cpuTime, figure, load, median } from "./measure.mjs";

const board = (size, mines, start) =>
  arcade(`mines generate --size ${size} --mines ${mines} --start ${start} --seed bench`).lines[0];
const EXPERT = board("30x16", 99, "15,8");

const megabytes = (pid) => Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)[1]) / 1024;
const repeated = (times, steps) => Array.from({ length: times }, (_, index) => steps(index)).flat();

/** Runs `measure` on a program that describes nothing, once its window has appeared and settled. */
function withWindow(program, args, measure, { data, settle = 1500 } = {}) {
  return withResources(async (t) => {
    const [display, folder] = [await Display.open(t, { windowManager: false }), temporaryFolder(t)];
    const frames = join(folder, "frames");
    const env = { ...display.env, ARCADE_DATA_DIR: data ?? folder, ARCADE_FRAMES: frames };
    let [events, mapped] = ["", null];
    display.start("xev", ["-root", "-event", "substructure"]).stdout.on("data", (chunk) => {
      events += chunk;
      mapped ??= events.match(/MapNotify.*\n.*window (0x\w+)/) && performance.now();
    });
    await sleep(200);
    const began = performance.now();
    const { pid } = startProcess(t, program, args, { env });
    await waitFor(() => mapped);
    const id = events.match(/MapNotify.*\n.*window (0x\w+)/)[1];
    const act = (...words) => display.run("xdotool", ...words);
    await act("windowmove", id, 0, 0, "mousemove", 4, 350, "windowfocus", id);
    await sleep(settle);
    return measure({ pid, id, act, appeared: mapped - began, frames: () => statSync(frames).size });
  });
}

const ours = (args, measure, options) => withWindow(process.env.ARCADE_BIN, args, measure, options);

async function* idle() {
  const scenes = [
    ["Expert, clock running", ["mines", "--board", EXPERT], ["mousemove", 60, 150, "click", 3]],
    ["the launcher", [], ["mousemove", 5, 5]],
    ["a still Dots board", ["dots", "--level", "4"], ["mousemove", 5, 5]],
  ];
  for (const [name, args, input] of scenes) {
    const measure = ({ pid, act }) => act(...input).then(() => sleep(3500)).then(() => load(() => cpuTime(pid)));
    const share = await ours(args, measure);
    yield [`Idle: ${name}`, "", `${share.toFixed(2)}% of a core`, "2%", share <= 2];
  }
}

async function* input() {
  const clicks = await withResources(async (t) => {
    const window = await Desktop.open(t, { args: ["mines", "--board", EXPERT] });
    await window.perform([{ move: (await window.places([[0, 0]]))[0] }]);
    await window.display.run("xdotool", "click", "--repeat", 1000, "--delay", 4, 3);
    await sleep(1000);
    return (await window.describe()).clicks;
  });
  yield ["1,000 clicks 4 ms apart", "", `${figure(1000 - clicks)} lost`, "none", clicks === 1000];
}

async function* start() {
  const runs = { peer: [], own: [] };
  const look = ({ pid, appeared }) => ({ appeared, memory: megabytes(pid) });
  for (let run = 0; run < 9; run++) {
    runs.peer.push(await withWindow("sgt-mines", [EXPERT], look));
    runs.own.push(await ours(["mines", "--board", EXPERT], look));
  }
  for (const [name, key, unit] of [["Time to the window", "appeared", "ms"], ["Memory on Expert", "memory", "MB"]]) {
    const [peer, own] = [runs.peer, runs.own].map((all) => median(all.map((run) => run[key])));
    const result = `${figure(own)} ${unit}, ${figure(own / peer)} times`;
    yield [name, `${figure(peer)} ${unit}`, result, "1.5 times", own <= 1.5 * peer];
  }
}

async function* frames() {
  const cost = async ({ pid, act, frames: drawn }) => {
    const costs = [];
    while (costs.length < 5) {
      const [time, count] = [cpuTime(pid), drawn()];
      await act(...repeated(60, (step) => ["mousemove", 200 + 10 * step, 350, "sleep", 0.02]));
      costs.push((cpuTime(pid) - time) / (drawn() - count));
    }
    return median(costs);
  };
  const small = await ours(["mines", "--board", EXPERT], cost);
  const large = await ours(["mines", "--board", board("255x255", 13000, "127,127")], cost);
  const result = `${figure(large)} ms, ${figure(large / small)} times Expert's ${figure(small)}`;
  yield ["A frame of 255x255", "", result, "2 times", large <= 2 * small];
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
  for (const section of [idle, input, start, frames, endurance]) yield* section();
}
