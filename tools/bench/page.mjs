// What the site costs, in Chromium.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { launch } from "../../tests/e2e/support/chromium.js";
import { serveSite } from "../../tests/e2e/support/site.js";
import { idleRow } from "./frames.mjs";
import { arcade, figure } from "./measure.mjs";

const SITE = process.env.ARCADE_SITE ?? "target/bench-site";
const LEVELS = "levels";

/** Runs in the page, where gl.js keeps the program's exports in a global. */
export function countFrames() {
  const program = window.wasm_exports;
  Object.assign(window, { framesDrawn: 0, framesTook: 0 });
  const frame = () => {
    const began = performance.now();
    program.frame();
    window.framesDrawn++;
    window.framesTook += performance.now() - began;
  };
  window.wasm_exports = { ...program, frame };
}

/** Gives the site's folder. */
export function buildSite() {
  if (!process.env.ARCADE_SITE) execFileSync("scripts/build-web", ["--out", SITE], { stdio: "ignore" });
  return SITE;
}

export async function* rows() {
  buildSite();
  const names = readdirSync(SITE, { recursive: true }).filter((name) => !name.includes("/fonts/"));
  const files = names.map((name) => join(SITE, name));
  const sizes = files.filter((file) => statSync(file).isFile()).map((file) => gzipSync(readFileSync(file)).length);
  const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
  yield ["Every file but the Chinese font, gzipped", "", `${figure(kilobytes)} KB`];

  const browser = await launch();
  const session = await browser.newBrowserCDPSession();
  const spent = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  const [expert] = arcade("mines generate --size 30x16 --mines 99 --start 15,8 --seed bench").lines;
  const level = JSON.stringify({ moves: 9, goals: { red: 9 } });
  const scenes = [["Expert, clock running", expert], ["the home"], ["a still Dots board", level]];
  for (const [name, what, prepare] of [...scenes, ["the home, with music", undefined, turnOnMusic]]) {
    const page = await open(browser, "no-preference");
    await prepare?.(page);
    if (what) await page.evaluate(paste, what);
    await sleep(500);
    await page.mouse.click(60, 150, { button: "right" });
    await sleep(5000);
    yield await idleRow(name, what === expert, () => page.evaluate(() => window.framesDrawn), spent);
    await page.close();
  }
  for (const [kind, folder] of [["riddle", "riddles"], ["level", "dots"]]) {
    const slowest = await slowestHint(await open(browser, "reduce"), join(LEVELS, folder));
    yield [`The slowest first hint of a built-in ${kind}`, "", `${figure(slowest)} ms`, "1,000 ms", slowest <= 1000];
  }
  await browser.close();
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {"reduce" | "no-preference"} reducedMotion
 */
export async function open(browser, reducedMotion) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 700 }, reducedMotion });
  await page.goto(await serveSite(SITE));
  await page.locator("#message").waitFor({ state: "hidden" });
  await page.evaluate(countFrames);
  return page;
}

/**
 * Ends on the home, with the music playing.
 * @param {import("playwright-core").Page} page
 */
async function turnOnMusic(page) {
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      if (this.loop) window.music = this;
      start.call(this);
    };
  });
  await page.getByRole("button", { name: "Settings" }).dispatchEvent("click");
  await page.getByRole("slider", { name: "Music" }).press("ArrowRight");
  await page.waitForFunction(() => window.music?.context.state === "running");
  await page.keyboard.press("Escape");
}

/**
 * The time in the game's frames from a level's opening to its first hint.
 * @param {import("playwright-core").Page} page
 * @param {string} folder
 */
async function slowestHint(page, folder) {
  const took = () => page.evaluate(() => window.framesTook);
  const times = [];
  for (const name of readdirSync(folder).filter((own) => /^\d+-/.test(own))) {
    const [text, before] = [readFileSync(join(folder, name), "utf8"), await took()];
    await page.evaluate(paste, text);
    await page.getByRole("heading", { name: JSON.parse(text).name }).waitFor();
    for (const button of ["Hint", "Show me"]) await page.getByRole("button", { name: button }).dispatchEvent("click");
    await page.getByText(/dot 1 of the hint|Par is still in reach/).first().waitFor();
    times.push((await took()) - before);
  }
  return Math.max(...times);
}

/** @param {string} text */
export function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}
