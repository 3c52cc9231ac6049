// The levels of each world's sound, captured from the window at full volume.

import { mkdirSync, writeFileSync } from "node:fs";

import { Desktop } from "../../tests/e2e/drivers/desktop.js";
import { RATE, capture } from "../../tests/e2e/support/alsa.js";
import { withResources } from "../../tests/e2e/support/resources.js";
import { waitFor } from "../../tests/e2e/support/wait.js";

const SCENES = ["garden", "peaks", "quarry", "cave", "sea", "pond", "volcano", "mesas", "summit", "hills"];
const LEVEL = { layout: ["RRRRR", "RRRRR", "YBGYB"], moves: 1, goals: { red: 10 } };
const PATH = [0, 1].flatMap((y) => [0, 1, 2, 3, 4].map((x) => [y ? 4 - x : x, y]));
const CAPTURES = "target/sound";

const decibels = (amplitude) => (20 * Math.log10(amplitude)).toFixed(1);
const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const rms = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** The level of the loudest 400 ms. */
function loudest(samples) {
  const starts = Array.from({ length: (20 * samples.length) / RATE - 8 }, (_, step) => (step * RATE) / 20);
  return Math.max(...starts.map((start) => rms(samples.subarray(start, start + 0.4 * RATE))));
}

/** What is above 10 kHz, where no note has a partial and only a click would show. */
function treble(samples) {
  const taps = Array.from({ length: 63 }, (_, index) => {
    const at = index - 31;
    const low = at === 0 ? 1 / 6 : Math.sin((Math.PI * at) / 6) / (Math.PI * at);
    return (-1) ** at * low * Math.cos((Math.PI * at) / 64) ** 2;
  });
  const filtered = (_, start) => taps.reduce((sum, tap, index) => sum + tap * samples[start + index], 0);
  return samples.subarray(taps.length).map(filtered);
}

/** For each world: the change to it, its music alone, and then a path of ten dots that wins. */
async function record(t) {
  const { env, heard, count } = capture(t);
  const window = await Desktop.open(t, { env });
  const listen = async (seconds) => {
    const end = count() + seconds * RATE;
    await waitFor(() => count() >= end);
    return end;
  };
  await window.press("Settings");
  for (const name of ["Volume", "Music"]) {
    await window.focus(name);
    for (let step = 0; step < 10; step++) await window.key("ArrowRight");
    await window.untilText(new RegExp(`^${name}: 100%$`));
  }
  const worlds = [];
  for (const scene of SCENES) {
    const start = await listen(1);
    await window.paste(JSON.stringify({ ...LEVEL, scene }));
    const [changed, played] = [await listen(2), await listen(8)];
    await window.trace(PATH);
    await window.until(({ status }) => status === "won");
    const end = await listen(4);
    const [whole, music, play] = [[start, end], [changed, played], [played, end]].map((span) => heard().slice(...span));
    worlds.push({ scene, whole, music, play });
  }
  return worlds;
}

export async function* rows() {
  mkdirSync(CAPTURES, { recursive: true });
  for (const { scene, whole, music, play } of await withResources(record)) {
    writeFileSync(`${CAPTURES}/${scene}.f32`, whole);
    const [highest, click] = [peak(whole), peak(treble(whole))];
    const levels = { music: rms(music), play: loudest(play), peak: highest, "above 10 kHz": click };
    const result = Object.entries(levels).map(([name, level]) => `${name} ${decibels(level)}`);
    yield [scene, "", `${result.join(", ")} dB`, "peak -2, above 10 kHz -60", highest < 0.8 && click < 0.001];
  }
}
