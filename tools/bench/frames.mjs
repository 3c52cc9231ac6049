// How often a screen draws when nobody touches it.

import { setTimeout as sleep } from "node:timers/promises";

const SECONDS = 10;

/** @typedef {() => number | Promise<number>} Counter */

/**
 * @param {string} name
 * @param {boolean} hasClock
 * @param {Counter} frames How many have been drawn so far.
 * @param {Counter} spent The processor time so far, in ms.
 */
export async function idleRow(name, hasClock, frames, spent) {
  const before = { frames: await frames(), spent: await spent() };
  if (before.frames === 0) throw new Error(`${name}: no frame was ever counted`);
  await sleep(1000 * SECONDS);
  const drawn = (await frames()) - before.frames;
  const share = ((await spent()) - before.spent) / (10 * SECONDS);
  const result = `${drawn} frames in ${SECONDS} s, ${share.toFixed(1)}% of a core`;
  // A tick may fall on either end of the spell.
  const met = hasClock ? Math.abs(drawn - SECONDS) <= 1 : drawn === 0;
  return [`Idle: ${name}`, "", result, hasClock ? "one a second" : "none", met];
}
