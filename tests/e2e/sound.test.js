import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Browser, Desktop, scenario } from "./drivers/index.js";
import { temporaryFolder } from "./support/resources.js";
import { waitFor } from "./support/wait.js";

const RATE = 24_000;
const LEVEL = JSON.stringify({ layout: ["RRRRR", "GYBGY", "YBGYB"], moves: 9, goals: { score: 9000 } });
/** Five dots on and one back: C, D, E, G, A, G. */
const [COLUMNS, PITCHES] = [[0, 1, 2, 3, 4, 3], [262, 294, 330, 392, 440, 392]];

/** The strongest frequency, in Hz. */
function pitch(samples) {
  const strength = (hertz) => {
    const part = (wave) => samples.reduce((sum, value, at) => sum + value * wave((2 * Math.PI * hertz * at) / RATE), 0);
    return Math.hypot(part(Math.sin), part(Math.cos));
  };
  const strengths = Array.from({ length: 400 }, (_, step) => strength(200 + step));
  return 200 + strengths.indexOf(Math.max(...strengths));
}

/** `next` waits for one more sound, and gives its samples. */
async function assertPlaysTheScale(arcade, next) {
  await arcade.paste(LEVEL);
  const heard = [];
  const places = await arcade.places(COLUMNS.map((x) => [x, 0]));
  await arcade.takeIn(places[0]);
  for (const [step, move] of places.entries()) {
    await arcade.perform(step === 0 ? [{ move }, { down: "left" }] : [{ move }]);
    heard.push(pitch((await next()).slice(0, 3000)));
  }
  assert.deepEqual(heard, PITCHES);
}

function alsa(t, settings) {
  const file = join(temporaryFolder(t), "alsa.conf");
  writeFileSync(file, settings);
  return { env: { ALSA_CONFIG_PATH: file } };
}

test("window: a path plays up the scale and back, captured to a file", async (t) => {
  const capture = join(temporaryFolder(t), "sound.raw");
  const device = `pcm.!default { type file; file "${capture}"; format raw; slave.pcm { type null } }`;
  const arcade = await Desktop.open(t, alsa(t, device));
  const NOTE_BYTES = 2 * 0.35 * RATE;
  let start = 0;
  await assertPlaysTheScale(arcade, async () => {
    await waitFor(() => existsSync(capture) && readFileSync(capture).length >= start + NOTE_BYTES);
    const bytes = Uint8Array.from(readFileSync(capture).subarray(start));
    start += bytes.length;
    return [...new Int16Array(bytes.buffer)];
  });
});

test("window: with no device it is silent, and prints nothing", async (t) => {
  const arcade = await Desktop.open(t, alsa(t, "pcm.!default { type hw; card 31 }"));
  await arcade.paste(LEVEL);
  await arcade.trace([[0, 0], [4, 0]]);
  await arcade.until(({ score, moving }) => score === 250 && !moving);
  assert.equal(arcade.process.errors, "");
});

function listen() {
  window.heard = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    window.heard.push([...this.buffer.getChannelData(0)]);
    start.call(this);
  };
  // However busy the machine is, no sound counts as late.
  performance.now = () => 1000;
}

scenario(
  "a path plays up the scale and back",
  [Browser],
  async (arcade) => {
    await arcade.click([5, 5]);
    await assertPlaysTheScale(arcade, () => waitFor(() => arcade.page.evaluate(() => window.heard.shift())));
  },
  { prepare: listen },
);
