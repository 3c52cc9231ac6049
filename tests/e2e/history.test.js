// History in the browser's IndexedDB, and its move there from `localStorage`.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Browser } from "./drivers/index.js";
import { exportBackup, importBackup } from "./support/backup.js";
import { ask, statsOfBackup } from "./support/command.js";
import { minesRows, writeHistory } from "./support/history.js";
import { SMALL_BOARD, winLoadedBoard } from "./support/mines.js";
import { temporaryFolder } from "./support/resources.js";
import { waitFor } from "./support/wait.js";

const FIXTURES = join(import.meta.dirname, "../fixtures");
const BLANK = '<link rel="icon" href="data:,">';
const HISTORY = /\/(replays|results\/full)\//;

/** A document as releases 1 and 2 sealed it. */
function sealed(data) {
  const text = JSON.stringify(data);
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  const sum = [...hash.toString(36).padStart(7, "0").slice(-7)].reverse().join("");
  return `{"format":1,"sum":"${sum}","data":${text}}`;
}

/** Full pages of so many results, with their copies. */
function pagesOf(count) {
  const rows = minesRows(count);
  const page = (_, number) => [`mines/results/full/p${number}`, sealed(rows.slice(100 * number, 100 * number + 100))];
  return Array.from({ length: count / 100 }, page).flatMap(([key, text]) => [[key, text], [`${key}.copy`, text]]);
}

function entriesOf(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".json"));
  return names.map((name) => [name.slice(0, -5), readFileSync(join(folder, name), "utf8")]);
}

/** Leaves the game, and puts only these in the origin's storage, as an earlier release would have. */
async function plant(arcade, entries, { fill = false } = {}) {
  const site = Object.assign(new URL(arcade.page.url()), { hash: "" }).href;
  const blank = new URL("/blank", site).href;
  await arcade.page.route(blank, (route) => route.fulfill({ contentType: "text/html", body: BLANK }), { times: 1 });
  await arcade.page.goto(blank);
  const put = async ([all, isFull]) => {
    await new Promise((resolve) => (indexedDB.deleteDatabase("puzzle-arcade").onsuccess = resolve));
    localStorage.clear();
    for (const [key, text] of all) localStorage.setItem(`puzzle-arcade/${key}`, text);
    for (let size = isFull ? 2 ** 20 : 0; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler-${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  };
  await arcade.page.evaluate(put, [entries, fill]);
  return site;
}

async function visit(arcade, site) {
  await arcade.page.goto(site);
  await arcade.untilScreen("launcher");
}

async function untilMoved(arcade) {
  const keys = () => arcade.page.evaluate(() => Object.keys(localStorage));
  await waitFor(async () => !(await keys()).some((key) => HISTORY.test(key)));
}

const backupOf = async (arcade) => JSON.parse(readFileSync(await exportBackup(arcade), "utf8"));

test("browser: what each release stored opens whole, and its history moves to the database", async (t) => {
  const arcade = await Browser.open(t);
  for (const release of ["v1", "v2"]) {
    await visit(arcade, await plant(arcade, entriesOf(join(FIXTURES, release, "data"))));
    await untilMoved(arcade);
    await arcade.interrupt();
    const [now, then] = [await backupOf(arcade), JSON.parse(readFileSync(join(FIXTURES, release, "backup.json")))];
    for (const game of ["mines", "dots"]) {
      for (const key of ["results", "replays", "games"]) assert.deepEqual(now[game][key], then[game][key]);
    }
  }
});

test("browser: a full localStorage moves while two tabs start, and play is saved again", async (t) => {
  const arcade = await Browser.open(t);
  const site = await plant(arcade, pagesOf(36_000), { fill: true });
  const [other] = await Promise.all([arcade.newTab(), visit(arcade, site)]);
  await untilMoved(arcade);
  await winLoadedBoard(arcade, SMALL_BOARD);
  assert.deepEqual((await arcade.until(({ saved }) => saved)).notices, []);
  await arcade.page.close();
  assert.equal(statsOfBackup(t, await exportBackup(other)).mines.played, 36_001);
});

/** Runs in the page: from the write with this number on, nothing reaches storage, as after a crash. */
function crashAtWrite() {
  let left = Number(new URLSearchParams(location.search).get("crash") ?? Infinity);
  const writes = [[Storage, "setItem"], [Storage, "removeItem"], [IDBObjectStore, "put"], [IDBObjectStore, "delete"]];
  for (const [{ prototype }, name] of writes) {
    const write = prototype[name];
    prototype[name] = function (...parts) {
      window.hasCrashed ||= left-- <= 0;
      if (window.hasCrashed) throw new DOMException("The power is off.", "UnknownError");
      return write.apply(this, parts);
    };
  }
}

test("browser: the move loses nothing, at whichever write it is cut off", async (t) => {
  const arcade = await Browser.open(t, { prepare: crashAtWrite });
  const replays = entriesOf(join(FIXTURES, "v2/data")).filter(([key]) => /\/(replays|results)\//.test(key));
  for (let write = 0, hasCrashed = true; hasCrashed; write++) {
    const site = await plant(arcade, [...pagesOf(100), ...replays], { fill: true });
    await visit(arcade, `${site}&crash=${write}`);
    hasCrashed = await arcade.page.evaluate(() => window.hasCrashed);
    assert.ok(hasCrashed || write >= 10, `only ${write} writes were tried`);
    await visit(arcade, site);
    const { mines, dots } = await backupOf(arcade);
    assert.deepEqual([mines.results, Object.keys(dots.replays).length], [minesRows(100), 1], `write ${write}`);
  }
});

test("browser: more history than localStorage holds is imported, watched and exported", async (t) => {
  const arcade = await Browser.open(t);
  const other = await arcade.newTab();
  await importBackup(arcade, writeHistory(join(temporaryFolder(t), "backup.json"), { results: 40_000, days: 3 }));
  await arcade.untilNotice(/40,006 results, 1,213 replays/);
  await other.untilText(/3-day streak/);
  await arcade.interrupt();
  for (const name of ["Progress", "Board and player", "Expert · classic"]) await arcade.press(name);
  await arcade.press("Games: Best times");
  await arcade.until(({ wins }) => wins === 1213);
  for (const name of ["60.000 s", "Replay"]) await arcade.press(name);
  await arcade.untilScreen("replay");
  const data = temporaryFolder(t);
  assert.equal(ask(["import", await exportBackup(other)], data).replays, 1213);
  assert.equal(ask(["stats"], data).mines.played, 40_003);
});

test("browser: an import that the database will not take changes nothing, and says so", async (t) => {
  const prepare = () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("There is no room.", "QuotaExceededError");
    };
  };
  const arcade = await Browser.open(t, { prepare });
  await importBackup(arcade, writeHistory(join(temporaryFolder(t), "backup.json"), { results: 300, levels: 1 }));
  await arcade.untilNotice(/storage is full/);
  await arcade.interrupt();
  const { mines, levels } = await backupOf(arcade);
  assert.deepEqual([mines.results, levels], [[], []]);
});

test("browser: without IndexedDB, history stays in localStorage", async (t) => {
  const prepare = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Not in this mode.", "SecurityError");
    };
  };
  const arcade = await Browser.open(t, { prepare });
  await winLoadedBoard(arcade, SMALL_BOARD);
  await arcade.interrupt();
  assert.equal(Object.keys((await backupOf(arcade)).mines.replays).length, 1);
});

test("browser: the player is told when storage runs low", async (t) => {
  const prepare = () => (navigator.storage.estimate = async () => ({ quota: 50e6, usage: 45e6 }));
  await (await Browser.open(t, { prepare })).untilNotice(/running low/);
});
