// Taking replays into Minesweeper's library.

import assert from "node:assert/strict";
import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { Desktop, WITH_MOUSE, scenario } from "./drivers/index.js";
import { temporaryFolder } from "./support/resources.js";

/** A win of two clicks. Each number gives another game. */
const replay = (number) =>
  "Width: 4\nHeight: 3\nBoard:\n*000\n0000\n000*\nEvents:\n0.00 lc (56 8)\n0.00 lr (56 8)\n" +
  `${1 + number}.00 lc (8 40)\n${1 + number}.00 lr (8 40)\n`;

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

const replays = (folder, count, name = "") =>
  Array.from({ length: count }, (_, number) => write(join(folder, `${name}${number}.rawvf`), replay(number)));

/** 230 games, one of them twice, two bad files, and others to pass over. */
function archive(t) {
  const folder = join(temporaryFolder(t), "My 扫雷");
  replays(join(folder, "2025", "May"), 230);
  write(join(folder, "again.TXT"), replay(0));
  write(join(folder, "<b>cut.rawvf"), replay(0).slice(0, -4));
  truncateSync(write(join(folder, "huge.avf"), ""), 65 * 2 ** 20);
  for (const name of ["Thumbs.db", "notes.txt", ".hidden.avf", ".trash/old.avf"]) write(join(folder, name), "Hello");
  return folder;
}

async function counts(arcade) {
  const { added, skipped, failed } = await arcade.until(({ over }) => over, 60_000);
  return [added, skipped, failed];
}

async function finish(arcade) {
  await arcade.press("Done");
  await arcade.untilScreen("mines progress");
}

async function choose(arcade, offer, paths) {
  await arcade.press("Add replays");
  await arcade.upload(paths, () => arcade.press(offer));
}

scenario("a dropped folder is taken in once, and its bad files are named", WITH_MOUSE, async (arcade, t) => {
  const folder = archive(t);
  await arcade.drop([folder]);
  assert.deepEqual(await counts(arcade), [230, 1, 2]);
  await arcade.untilText(/My 扫雷\/<b>cut\.rawvf/);
  await arcade.untilText(/cut off/);
  await arcade.untilText(/64 MiB/);
  await finish(arcade);
  await arcade.until(({ wins }) => wins === 230);
  await arcade.interrupt();
  await arcade.drop([folder]);
  assert.deepEqual(await counts(arcade), [0, 231, 2]);
});

scenario("one dropped replay is watched, and several are taken in", WITH_MOUSE, async (arcade, t) => {
  const files = replays(temporaryFolder(t), 3);
  await arcade.drop(files.slice(0, 1));
  await arcade.untilScreen("replay");
  await arcade.drop(files.slice(1));
  assert.deepEqual(await counts(arcade), [2, 0, 0]);
  await finish(arcade);
  await arcade.drop(files.slice(0, 1));
  assert.deepEqual(await counts(arcade), [1, 0, 0]);
});

scenario("files and a folder are chosen on Progress", WITH_MOUSE, async (arcade, t) => {
  const files = replays(temporaryFolder(t), 4);
  await arcade.drop(files.slice(0, 2));
  await counts(arcade);
  await finish(arcade);
  await choose(arcade, "Choose files", [...files.slice(1), write(join(temporaryFolder(t), "notes.txt"), "Hello")]);
  assert.deepEqual(await counts(arcade), [2, 1, 1]);
  await finish(arcade);
  await choose(arcade, "Choose a folder", archive(t));
  assert.deepEqual(await counts(arcade), [226, 5, 2]);
});

scenario("a list of files too long for one message arrives whole", [Desktop], async (arcade, t) => {
  await arcade.drop(replays(temporaryFolder(t), 600, "雷".repeat(70)));
  assert.deepEqual(await counts(arcade), [600, 0, 0]);
});

test("window: `arcade open` takes in a folder", async (t) => {
  const arcade = await Desktop.open(t, { args: ["open", archive(t)] });
  assert.deepEqual(await counts(arcade), [230, 1, 2]);
});
