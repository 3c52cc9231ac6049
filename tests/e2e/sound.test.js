import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Browser, Desktop, scenario } from "./drivers/index.js";
import { RATE, capture, withDevice } from "./support/alsa.js";
import { waitFor } from "./support/wait.js";

const level = (scene) =>
  JSON.stringify({ layout: ["RRRRR", "GYBGY", "YBGYB"], moves: 9, goals: { score: 9000 }, scene });
/** Five dots on and one back, in the volcano's A minor: A, C, D, E, G, E. */
const [COLUMNS, PITCHES] = [[0, 1, 2, 3, 4, 3], [220, 262, 294, 330, 392, 330]];
const NOTE_SECONDS = 0.9;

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
  await arcade.paste(level("volcano"));
  const heard = [];
  const places = await arcade.places(COLUMNS.map((x) => [x, 0]));
  await arcade.takeIn(places[0]);
  for (const [step, move] of places.entries()) {
    await arcade.perform(step === 0 ? [{ move }, { down: "left" }] : [{ move }]);
    heard.push(pitch((await next()).slice(0, 3000)));
  }
  assert.ok(heard.every((hertz, step) => Math.abs(hertz - PITCHES[step]) <= 2), heard.join());
}

test("window: a path plays up the scale of its world and back, captured to a file", async (t) => {
  const { env, heard, count } = capture(t);
  const arcade = await Desktop.open(t, { env });
  let start = 0;
  await assertPlaysTheScale(arcade, async () => {
    await waitFor(() => count() >= start + NOTE_SECONDS * RATE);
    const samples = heard().subarray(start);
    start += samples.length;
    return samples;
  });
});

test("window: music plays once it is turned on, draws no frame, and ends when it is turned off", async (t) => {
  const { env, heard, count } = capture(t);
  const arcade = await Desktop.open(t, { env });
  await arcade.press("Settings");
  await arcade.focus("Music");
  assert.equal(count(), 0);
  await arcade.key("ArrowRight");
  await waitFor(() => count() > 2 * RATE);
  await arcade.until(({ moving, saved }) => saved && !moving);
  const [frames, before, began] = [arcade.framesDrawn(), count(), performance.now()];
  await waitFor(() => count() > before + 2 * RATE);
  assert.equal(arcade.framesDrawn(), frames);
  assert.ok(performance.now() - began > 1000, "a device that never blocks is written to in real time");
  assert.ok(heard().some((sample) => sample !== 0));
  await arcade.key("ArrowLeft");
  await waitFor(async () => count() === (await sleep(1000).then(count)));
});

test("window: with no device it is silent, and prints nothing", async (t) => {
  const arcade = await Desktop.open(t, { env: withDevice(t, "type hw; card 31") });
  await arcade.paste(level());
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
  "a path plays up the scale of its world and back",
  [Browser],
  async (arcade) => {
    await arcade.click([5, 5]);
    await assertPlaysTheScale(arcade, () => waitFor(() => arcade.page.evaluate(() => window.heard.shift())));
  },
  { prepare: listen },
);

/** Keeps the loops that are playing, and counts all that have started. */
function listenToMusic() {
  Object.assign(window, { loops: new Set(), started: 0 });
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    if (this.loop) {
      window.loops.add(this);
      window.started++;
    }
    start.call(this);
  };
  AudioBufferSourceNode.prototype.stop = function (when) {
    window.loops.delete(this);
    stop.call(this, when);
  };
}

scenario(
  "music waits for a gesture, follows the world, draws no frame, and stops while the page is hidden",
  [Browser],
  async (arcade) => {
    const { page } = arcade;
    const music = () => page.evaluate(() => [[...window.loops].map((it) => it.context.state), window.started].join());
    const expect = (state) => waitFor(async () => (await music()) === state, () => `music that is "${state}"`);
    const hide = (value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    await arcade.press("Settings");
    await expect(",0");
    await arcade.press("Music");
    await expect("running,1");
    await arcade.until(({ saved }) => saved);
    await page.reload();
    await arcade.untilText(/^Music: 50%$/);
    await sleep(1000);
    await expect(",0");
    await arcade.click([5, 300]);
    await expect("running,1");

    await arcade.paste(level("cave"));
    await expect("running,2");
    await sleep(4500);
    const { now } = await arcade.until(({ moving }) => !moving);
    await sleep(1500);
    assert.equal((await arcade.describe()).now, now);
    await page.evaluate(hide, true);
    await expect(",2");
    await page.evaluate(hide, false);
    await expect("running,3");
  },
  { prepare: listenToMusic },
);
