import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Browser, Desktop } from "./drivers/index.js";
import { exportBackup } from "./support/backup.js";
import { ask, statsOfBackup } from "./support/command.js";
import { SMALL_BOARD, loadBoard, winLoadedBoard } from "./support/mines.js";
import { temporaryFolder } from "./support/resources.js";

const BANNER = "Progress is not being saved";
const hasBanner = ({ texts }) => texts.some(({ name }) => name === BANNER);

async function assertPlayGoesOn(arcade, cause) {
  await loadBoard(arcade, SMALL_BOARD);
  await arcade.untilNotice(cause);
  await winLoadedBoard(arcade, SMALL_BOARD);
  assert.equal((await arcade.until(hasBanner)).status, "won");
}

const untilSavingAgain = (arcade) => arcade.until((seen) => seen.saved && !hasBanner(seen));

test("window: play goes on with an unwritable data folder, and is saved once it can be", async (t) => {
  // A file in the way stops even root, which permissions would not.
  const obstacle = join(temporaryFolder(t), "obstacle");
  writeFileSync(obstacle, "");
  const arcade = await Desktop.open(t, { data: join(obstacle, "data") });
  await assertPlayGoesOn(arcade, /not being saved/);

  rmSync(obstacle);
  await untilSavingAgain(arcade);
  assert.equal(ask(["stats"], arcade.data).mines.won, 1);
});

test("browser: play goes on with storage denied", async (t) => {
  const prepare = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  await assertPlayGoesOn(await Browser.open(t, { prepare }), /denies storage/);
});

test("browser: play goes on with storage full, and is saved once there is room", async (t) => {
  const arcade = await Browser.open(t);
  await arcade.page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler-${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await assertPlayGoesOn(arcade, /storage is full/);

  await arcade.page.evaluate(() =>
    Object.keys(localStorage).forEach((key) => key.startsWith("filler-") && localStorage.removeItem(key)),
  );
  await untilSavingAgain(arcade);
  await arcade.interrupt();
  assert.deepEqual(statsOfBackup(t, await exportBackup(arcade)).mines, { played: 1, won: 1 });
});
