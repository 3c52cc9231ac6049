import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser, Desktop } from "./drivers/index.js";
import { exportBackup, importBackup } from "./support/backup.js";
import { statsOfBackup } from "./support/command.js";
import { playMove, startDots } from "./support/dots.js";
import { SMALL_BOARD, winLoadedBoard } from "./support/mines.js";

for (const [from, to] of [[Desktop, Browser], [Browser, Desktop]]) {
  test(`a backup carries results and a game in progress from the ${from.label} to the ${to.label}`, async (t) => {
    const source = await from.open(t);
    await winLoadedBoard(source, SMALL_BOARD);
    await source.key("Escape");
    await startDots(source);
    const { board } = await playMove(source);
    await source.key("Escape");
    await source.key("Escape");
    const backup = await exportBackup(source);

    const target = await to.open(t);
    await importBackup(target, backup);
    await importBackup(target, backup);
    assert.deepEqual(statsOfBackup(t, await exportBackup(target)).mines, { played: 1, won: 1 });
    await target.press("Continue Dots");
    assert.deepEqual((await target.untilScreen("dots")).board, board);
  });
}
