// What ten years of heavy play cost, beside none, in the window and in the page.

import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { Desktop } from "../../tests/e2e/drivers/desktop.js";
import { launchWithProfile } from "../../tests/e2e/support/chromium.js";
import { ask } from "../../tests/e2e/support/command.js";
import { writeHistory } from "../../tests/e2e/support/history.js";
import { atEnd, temporaryFolder, withResources } from "../../tests/e2e/support/resources.js";
import { serveSite } from "../../tests/e2e/support/site.js";
import { waitFor } from "../../tests/e2e/support/wait.js";
import { cpuTime, figure, median } from "./measure.mjs";
import { buildSite, countFrames } from "./page.mjs";

const HISTORIES = {
  none: {},
  tenth: { results: 100_000, days: 365 },
  million: { results: 1_000_000, days: 3650 },
  short: { levels: 50 },
  long: { levels: 5000 },
  few: { wins: 30 },
  many: { wins: 30_000 },
};
/** Each is opened from the home, and left again. */
const SCREENS = ["Play Minesweeper", "Dots", "Calendar"];
const LONG_MS = 600_000;

/** @type {(count: number, measure: () => Promise<number>) => Promise<number>} */
async function medianOf(count, measure) {
  const values = [];
  while (values.length < count) values.push(await measure());
  return median(values);
}

/** @type {(name: string, base: number, own: number, most?: number) => unknown[]} */
function ratioRow(name, base, own, most = 2) {
  const result = `${figure(own)} ms, ${figure(own / base)} times`;
  return [name, `${figure(base)} ms`, result, `${most} times`, own <= most * base];
}

/** @type {(place: string, costs: Record<string, Record<string, number>>) => Generator<unknown[]>} */
function* compare(place, { none, tenth, million, short, long, few, many }) {
  yield ratioRow(`${place}: start-up`, none.start, million.start);
  for (const screen of SCREENS) yield ratioRow(`${place}: ${screen} and back`, none[screen], million[screen]);
  yield ratioRow(`${place}: Progress and back, 30,000 wins beside 30`, few.Progress, many.Progress, 3);
  yield ratioRow(`${place}: a frame of 5,000 rows, beside 50`, short.frame, long.frame);
  for (const step of ["import", "export"]) {
    yield ratioRow(`${place}: ${step}, beside a tenth`, tenth[step], million[step], 15);
  }
}

/** A command's processor time in ms, and its peak memory in bytes. */
function command(/** @type {string[]} */ words, /** @type {string} */ data) {
  const report = `${data}.time`;
  const env = { ...process.env, ARCADE_DATA_DIR: data };
  execFileSync("/usr/bin/time", ["-o", report, "-f", "%U %S %M", process.env.ARCADE_BIN, ...words], { env });
  const [user, system, kibibytes] = readFileSync(report, "utf8").split(" ").map(Number);
  return { ms: 1000 * (user + system), bytes: 1024 * kibibytes };
}

/** @type {(backup: string, history: object) => Promise<Record<string, number>>} */
const inWindow = (backup, history) =>
  withResources(async (t) => {
    const [data, out] = ["data", "out.json"].map((name) => join(temporaryFolder(t), name));
    const [imported, exported] = [command(["import", backup], data), command(["export", out], data)];
    const memory = Math.max(imported.bytes, exported.bytes);
    const costs = { import: imported.ms, export: exported.ms, memory, played: ask(["stats"], data).mines.played };
    const arcade = await Desktop.open(t, { data });
    const spent = () => cpuTime(arcade.process.pid);
    if ("levels" in history) {
      await arcade.press("Make");
      await arcade.untilScreen("dots-mine");
      const frame = async () => {
        const [time, count] = [spent(), arcade.framesDrawn()];
        for (let step = 0; step < 20; step++) await arcade.perform([{ move: [300 + 10 * step, 300] }]);
        return (spent() - time) / (arcade.framesDrawn() - count);
      };
      return { frame: await medianOf(5, frame) };
    }
    for (const screen of "wins" in history ? ["Progress"] : SCREENS) {
      costs[screen] = await medianOf(5, async () => {
        const time = spent();
        await arcade.press(screen);
        await arcade.key("Escape");
        await arcade.until((seen) => seen.screen === "launcher" && !seen.moving);
        return spent() - time;
      });
    }
    await arcade.kill();
    costs.start = await medianOf(9, async () => {
      const [frames, began] = [join(temporaryFolder(t), "frames"), performance.now()];
      const running = arcade.launch([], { ARCADE_DATA_DIR: data, ARCADE_FRAMES: frames });
      await waitFor(() => statSync(frames, { throwIfNoEntry: false })?.size);
      const took = performance.now() - began;
      await running.stop("SIGKILL");
      return took;
    });
    return costs;
  });

/** @type {(site: string, backup: string, history: object) => Promise<Record<string, number>>} */
const inPage = (site, backup, history) =>
  withResources(async (t) => {
    const options = { viewport: { width: 1000, height: 700 }, reducedMotion: "reduce" };
    const browser = await launchWithProfile(temporaryFolder(t), options);
    atEnd(t, () => browser.close());
    browser.setDefaultTimeout(LONG_MS);
    const page = await browser.newPage();
    const start = async () => {
      await page.goto("about:blank");
      await page.goto(site);
      const shown = await page.waitForFunction(() => document.getElementById("message").hidden && performance.now());
      return shown.jsonValue();
    };
    const press = async (/** @type {string} */ name) => {
      await sleep(600);
      await page.getByRole("button", { name, exact: true }).dispatchEvent("click");
    };
    /** @type {(work: () => Promise<unknown>) => Promise<number>} */
    const timed = async (work) => {
      const began = performance.now();
      await work();
      return performance.now() - began;
    };
    const drawn = () => page.evaluate(() => [window.framesTook, window.framesDrawn]);

    await start();
    await press("Settings");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.mouse.click(1, 400), press("Import")]);
    const imported = () => page.getByText(/^Imported|nothing new/).first().waitFor({ state: "attached" });
    const costs = { import: await timed(() => chooser.setFiles(backup).then(imported)) };
    costs.memory = await page.evaluate(() => window.wasm_memory.buffer.byteLength);
    costs.start = await medianOf(9, start);
    await page.evaluate(countFrames);
    if ("levels" in history) {
      await press("Make");
      await page.getByRole("heading", { name: "My levels" }).waitFor();
      const frame = async () => {
        const [time, count] = await drawn();
        for (let step = 0; step < 20; step++) await page.mouse.move(300 + 10 * step, 300).then(() => sleep(30));
        const [later, more] = await drawn();
        return (later - time) / (more - count);
      };
      return { frame: await medianOf(5, frame) };
    }
    for (const screen of "wins" in history ? ["Progress"] : SCREENS) {
      costs[screen] = await medianOf(5, async () => {
        const [time] = await drawn();
        await press(screen);
        await sleep(300);
        await page.keyboard.press("Escape");
        await sleep(300);
        return (await drawn())[0] - time;
      });
    }
    await press("Settings");
    await sleep(600);
    const exporting = page.getByRole("button", { name: "Export" });
    const download = page.waitForEvent("download");
    costs.export = await timed(() => Promise.all([download, exporting.dispatchEvent("click")]));
    costs.memory = Math.max(costs.memory, await page.evaluate(() => window.wasm_memory.buffer.byteLength));
    costs.played = ask(["import", await (await download).path()], temporaryFolder(t)).results;
    return costs;
  });

export async function* rows() {
  const site = await serveSite(buildSite());
  const places = { Window: inWindow, Page: inPage.bind(null, site) };
  for (const [place, measure] of Object.entries(places)) {
    const costs = {};
    for (const [name, history] of Object.entries(HISTORIES)) {
      await withResources(async (t) => {
        const backup = writeHistory(join(temporaryFolder(t), "backup.json"), history);
        costs[name] = { ...(await measure(backup, history)), size: statSync(backup).size };
      });
    }
    const { played, memory, size } = costs.million;
    if (played < 1_000_000) throw new Error(`${place}: only ${played} results came through`);
    yield* compare(place, costs);
    const result = `${figure(memory / 1e6)} MB, ${figure(memory / size)} times`;
    yield [`${place}: memory for those`, `${figure(size / 1e6)} MB of backup`, result, "6 times", memory <= 6 * size];
  }
}
