// What a frame of each kind of screen costs in the window, beside one of Expert in the speed layout.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { Desktop } from "../../tests/e2e/drivers/desktop.js";
import { ask, askAll } from "../../tests/e2e/support/command.js";
import { writeHistory } from "../../tests/e2e/support/history.js";
import { temporaryFolder, withResources } from "../../tests/e2e/support/resources.js";
import { cpuTime, figure, median } from "./measure.mjs";
import { EXPERT, board, ours, repeated } from "./window.mjs";

/** A level of each world. */
const LEVELS = ["6", "20", "26", "33", "47", "58", "66", "78", "89", "100"];
const ROUNDS = 3;

/** @typedef {{pid: number, act: (...words: unknown[]) => Promise<unknown>, frames: () => number}} Running */
/** @typedef {(running: Running) => Promise<number>} Measure */

/** @type {(running: Running, during: () => Promise<unknown>) => Promise<number>} */
async function frameCost({ pid, frames }, during) {
  const [time, count] = [cpuTime(pid), frames()];
  await during();
  if (frames() - count < 5) throw new Error("too few frames were drawn to measure");
  return (cpuTime(pid) - time) / (frames() - count);
}

/** @type {Measure} */
const sweeping = (running) =>
  frameCost(running, () => running.act(...repeated(60, (step) => ["mousemove", 200 + 10 * step, 350, "sleep", 0.03])));

/** @type {Measure} */
async function scrolling(running) {
  await running.act("mousemove", 30, 350);
  return frameCost(running, () => running.act("click", "--repeat", 40, "--delay", 40, 4));
}

/**
 * Finds a control in a window that describes itself, which would add to the cost of a frame.
 * @type {(name: string, measure: Measure) => Promise<Measure>}
 */
const afterPressing = (name, measure) =>
  withResources(async (t) => {
    const { controls } = await (await Desktop.open(t)).describe();
    const { x, y, w, h } = controls.find((control) => control.name === name).rect;
    return async (running) => {
      await running.act("mousemove", Math.round(x + w / 2), Math.round(y + h / 2), "click", 1, "sleep", 1.5);
      return measure(running);
    };
  });

/**
 * Plays a level's first moves, or all of them, and measures the half second after each.
 * @type {(level: string, moves: number, summarise: (costs: number[]) => number) => Promise<Measure>}
 */
async function playing(level, moves, summarise) {
  const paths = await withResources(async (t) => {
    const window = await Desktop.open(t, { args: ["dots", "--level", level] });
    return Promise.all(askAll(["dots", "solve", level]).slice(0, moves).map(({ path }) => window.places(path)));
  });
  return async (running) => {
    const costs = [];
    for (const path of paths) {
      const [first, ...rest] = path.map((place) => ["mousemove", ...place.map(Math.round), "sleep", 0.03]);
      await running.act(...first, "mousedown", 1, ...rest.flat(), "sleep", 0.3, "mouseup", 1);
      costs.push(await frameCost(running, () => sleep(500)));
    }
    return summarise(costs);
  };
}

/** @type {(level: string) => Promise<Measure>} */
async function winning(level) {
  const play = await playing(level, Infinity, () => 0);
  return (running) => play(running).then(() => frameCost(running, () => sleep(1500)));
}

/** @returns {Promise<[name: string, args: string[], measure: Measure, saved?: object][]>} */
async function screens() {
  const levels = [];
  for (const level of LEVELS) {
    levels.push([`Level ${level}, in mid-clear`, ["dots", "--level", level], await playing(level, 3, median)]);
  }
  return [
    ["", ["mines", "--board", EXPERT], sweeping, { settings: { speed_layout: true, cell_size: 24 } }],
    ["The home", [], sweeping],
    ["Expert", ["mines", "--board", EXPERT], sweeping],
    ["255x255", ["mines", "--board", board("255x255", 13000, "127,127")], sweeping],
    ["A Minesweeper riddle of hexagons", ["mines", "--riddle", "60"], sweeping],
    ["Learn", [], await afterPressing("Learn", sweeping)],
    ["Progress, with 1,500 wins", [], await afterPressing("Progress", sweeping), { wins: 1500 }],
    ["The Dots map, scrolling", [], await afterPressing("Dots", scrolling)],
    ["A win, as its stars arrive", ["dots", "--level", "1"], await winning("1")],
    ...levels,
  ];
}

export async function* rows() {
  const all = await screens();
  // In turns, since the machine's speed drifts by more than the margins.
  const runs = all.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [, args, measure, saved = {}]] of all.entries()) {
      const cost = await withResources((t) => {
        const data = temporaryFolder(t);
        ask(["import", writeHistory(join(temporaryFolder(t), "backup.json"), saved)], data);
        return ours(args, measure, { data });
      });
      runs[index].push(cost);
    }
  }
  const [plain, ...costs] = runs.map(median);
  for (const [index, cost] of costs.entries()) {
    const result = `${figure(cost)} ms, ${figure(cost / plain)} times`;
    yield [all[index + 1][0], `${figure(plain)} ms`, result, "2 times", cost <= 2 * plain];
  }
}
