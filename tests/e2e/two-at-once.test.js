import assert from "node:assert/strict";
import { Browser, Desktop, scenario } from "./drivers/index.js";
import { exportBackup } from "./support/backup.js";
import { ask, statsOfBackup } from "./support/command.js";
import { SMALL_BOARD, clearBoard, loadBoard } from "./support/mines.js";

/** Both have read the saved data before either writes its result. */
async function winInBoth(pair) {
  const { grid } = ask(["mines", "inspect", SMALL_BOARD]);
  for (const arcade of pair) {
    await loadBoard(arcade, SMALL_BOARD);
    // Starting afresh makes this a game of its own, and not the other's continued.
    await arcade.key("F2");
    await arcade.until(({ saved }) => saved);
  }
  for (const arcade of pair) {
    await clearBoard(arcade, grid);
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
