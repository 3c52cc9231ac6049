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

const SITE = "target/bench-site";

/** Runs in the page, where gl.js keeps the program's exports in a global. */
function countFrames() {
  const program = window.wasm_exports;
  window.framesDrawn = 0;
  const frame = () => {
    window.framesDrawn++;
    program.frame();
  };
  window.wasm_exports = { ...program, frame };
}

export async function* rows() {
  execFileSync("scripts/build-web", ["--out", SITE], { stdio: "ignore" });
  const names = readdirSync(SITE, { recursive: true }).filter((name) => !name.includes("/fonts/"));
  const files = names.map((name) => join(SITE, name));
  const sizes = files.filter((file) => statSync(file).isFile()).map((file) => gzipSync(readFileSync(file)).length);
  const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
  yield ["Every file but the Chinese font, gzipped", "", `${figure(kilobytes)} KB`, "1,000 KB", kilobytes <= 1000];

  const browser = await launch();
  const session = await browser.newBrowserCDPSession();
  const spent = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  const [expert] = arcade("mines generate --size 30x16 --mines 99 --start 15,8 --seed bench").lines;
  const level = JSON.stringify({ moves: 9, goals: { red: 9 } });
  const scenes = [["Expert, clock running", expert], ["the launcher"], ["a still Dots board", level]];
  for (const [name, what] of scenes) {
    const page = await browser.newPage({ viewport: { width: 1000, height: 700 } });
    await page.goto(await serveSite(SITE));
    await page.locator("#message").waitFor({ state: "hidden" });
    await page.evaluate(countFrames);
    if (what) await page.evaluate(paste, what);
    await sleep(500);
    await page.mouse.click(60, 150, { button: "right" });
    await sleep(5000);
    yield await idleRow(name, what === expert, () => page.evaluate(() => window.framesDrawn), spent);
    await page.close();
  }
  await browser.close();
}

function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}
