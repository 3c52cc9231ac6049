import { test } from "node:test";
import { Browser } from "./browser.js";
import { Desktop } from "./desktop.js";
import { Phone } from "./phone.js";

export { Browser, Desktop, Phone };
export const WITH_MOUSE = [Desktop, Browser];
export const EVERYWHERE = [Desktop, Browser, Phone];

/** A test for each platform, which starts at the launcher with nothing saved. */
export function scenario(name, platforms, play, options) {
  for (const platform of platforms) {
    test(`${platform.label}: ${name}`, async (t) => play(await platform.open(t, options), t));
  }
}
