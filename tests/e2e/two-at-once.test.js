import assert from "node:assert/strict";
import { Browser, Desktop, scenario } from "./drivers/index.js";
import { exportBackup } from "./support/backup.js";
import { ask, statsOfBackup } from "./support/command.js";
import { SMALL_BOARD, clearBoard, loadBoard } from "./support/mines.js";

/** One each, since two windows on one board play one game. */
const BOARDS = [SMALL_BOARD, "5x5:1,1,u8800080"];

/** Both have read the saved data before either writes its result. */
async function winInBoth(pair) {
  for (const [index, arcade] of pair.entries()) {
    await loadBoard(arcade, BOARDS[index]);
    await arcade.until(({ saved }) => saved);
  }
  for (const [index, arcade] of pair.entries()) {
    await clearBoard(arcade, ask(["mines", "inspect", BOARDS[index]]).grid);
    await arcade.until(({ saved }) => saved);
  }
}

scenario("two windows keep both results", [Desktop], async (first, t) => {
  await winInBoth([first, await Desktop.open(t, { data: first.data })]);
  assert.deepEqual(ask(["stats"], first.data).mines, { played: 2, won: 2 });
});

scenario("two tabs keep both results", [Browser], async (first, t) => {
  await winInBoth([first, await first.newTab()]);
  const third = await first.newTab();
  assert.deepEqual(statsOfBackup(t, await exportBackup(third)).mines, { played: 2, won: 2 });
});
