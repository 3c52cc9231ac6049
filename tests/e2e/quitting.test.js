// Leaving while progress cannot be saved.

import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Browser, Desktop, scenario } from "./drivers/index.js";
import { ask } from "./support/command.js";
import { playMove, startDots } from "./support/dots.js";
import { SMALL_BOARD, winLoadedBoard } from "./support/mines.js";
import { temporaryFolder } from "./support/resources.js";
import { waitFor } from "./support/wait.js";

async function withUnsavedWin(t) {
  // A file in the way stops even root, which permissions would not.
  const obstacle = join(temporaryFolder(t), "obstacle");
  writeFileSync(obstacle, "");
  const arcade = await Desktop.open(t, { data: join(obstacle, "data"), windowManager: true });
  await arcade.perform([{ move: [5, 5] }]);
  await winLoadedBoard(arcade, SMALL_BOARD);
  return { arcade, obstacle };
}

/** The window manager then asks the window to close, as for its close button. */
const close = (arcade) => arcade.send([{ key: "alt+F4" }]);

async function assertEnds({ process }) {
  await waitFor(() => process.exitCode !== null);
  assert.equal(process.exitCode, 0);
}

test("window: the close button asks while a win is unsaved, and closes once it can be saved", async (t) => {
  const { arcade, obstacle } = await withUnsavedWin(t);
  await close(arcade);
  await arcade.press("Stay");
  await arcade.untilScreen("mines");
  rmSync(obstacle);
  await close(arcade);
  await assertEnds(arcade);
  assert.equal(ask(["stats"], arcade.data).mines.won, 1);
});

test("window: Quit asks too, and Quit anyway quits", async (t) => {
  const { arcade } = await withUnsavedWin(t);
  for (const name of ["Back", "Quit", "Quit anyway"]) await arcade.press(name);
  await assertEnds(arcade);
});

scenario("leaving the page asks only while saving fails", [Browser], async (arcade) => {
  const asked = [];
  arcade.page.on("dialog", (dialog) => dialog.dismiss().then(() => asked.push(dialog.type())));
  await startDots(arcade);
  await playMove(arcade);
  await arcade.page.reload();
  await arcade.untilScreen("dots");
  assert.deepEqual(asked, []);

  await arcade.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await playMove(arcade);
  await arcade.untilText(/not being saved/);
  await arcade.page.close({ runBeforeUnload: true });
  await waitFor(() => asked.length > 0);
  assert.deepEqual([asked, arcade.page.isClosed()], [["beforeunload"], false]);
});
