// Sound devices for the window.

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "./resources.js";

/** Samples a second. */
export const RATE = 24_000;

/**
 * The environment in which ALSA has this default device.
 * @param {import("node:test").TestContext} t
 * @param {string} device
 */
export function withDevice(t, device) {
  const file = join(temporaryFolder(t), "alsa.conf");
  writeFileSync(file, `pcm.!default { ${device} }`);
  return { ALSA_CONFIG_PATH: file };
}

/**
 * A device that writes to a file. `heard` gives its samples so far, from -1 to 1, and `count` how many.
 * @param {import("node:test").TestContext} t
 */
export function capture(t) {
  const file = join(temporaryFolder(t), "sound.raw");
  const count = () => (statSync(file, { throwIfNoEntry: false })?.size ?? 0) >> 1;
  const heard = () => {
    const bytes = new Uint8Array(count() > 0 ? readFileSync(file) : []);
    return new Float32Array(new Int16Array(bytes.buffer, 0, bytes.length >> 1)).map((sample) => sample / 32768);
  };
  return { env: withDevice(t, `type file; file "${file}"; format raw; slave.pcm { type null }`), heard, count };
}
