import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Browser, Desktop, WITH_MOUSE, scenario } from "./drivers/index.js";
import { SMALL_BOARD, loadBoard } from "./support/mines.js";
import { temporaryFolder } from "./support/resources.js";
import { serveSite } from "./support/site.js";
import { waitFor } from "./support/wait.js";

scenario("a pasted game ID opens, and is copied back in its plain form", WITH_MOUSE, async (arcade) => {
  // The spaces tell what was pasted from what is copied.
  const { board } = await loadBoard(arcade, `  ${SMALL_BOARD}\r\n`);
  assert.deepEqual(board, ["#####", "#1###", "#####", "#####", "#####"]);
  await arcade.key("p");
  await arcade.press("Share or load");
  await arcade.press("Copy game ID");
  await waitFor(async () => (await arcade.clipboard()) === SMALL_BOARD);
  await arcade.untilNotice(/game ID is on the clipboard/);
});

scenario("a copy that is refused is offered by hand, and not announced", [Browser], async (arcade) => {
  await loadBoard(arcade, SMALL_BOARD);
  await arcade.page.evaluate(() => {
    document.execCommand = () => false;
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
  });
  let offered;
  arcade.page.on("dialog", (dialog) => dialog.dismiss().then(() => (offered = dialog.defaultValue())));
  await arcade.key("p");
  await arcade.press("Share or load");
  await arcade.press("Copy game ID");
  await waitFor(() => offered === SMALL_BOARD);
  await arcade.perform([{ move: [5, 5] }]);
  assert.deepEqual((await arcade.describe()).notices, []);
});

scenario(
  "in a frame on another site, which is denied the clipboard's API, Copy needs no prompt",
  [Browser],
  async (arcade) => {
    const { page } = arcade;
    const portal = temporaryFolder(arcade.t);
    const frame = `<iframe src="${page.url()}" width="700" height="550"></iframe>`;
    writeFileSync(join(portal, "index.html"), `<link rel="icon" href="data:,">${frame}`);
    await page.goto(await serveSite(portal));
    for (const name of ["Dots", "Level 1", "Pause", "Copy code"]) {
      await page.frameLocator("iframe").getByRole("button", { name, exact: true }).press("Enter");
    }
    await waitFor(async () => (await arcade.clipboard()).startsWith("pa1"));
  },
  { permissions: ["clipboard-read"] },
);

scenario("a paste that is no board is refused", WITH_MOUSE, async (arcade) => {
  await arcade.paste("5x5:1,1,u88");
  assert.equal((await arcade.untilNotice(/pasted text cannot be opened/)).screen, "launcher");
});

scenario("pasting from an empty clipboard does not hang", [Desktop], async (arcade) => {
  await arcade.perform([{ move: [5, 5] }, { key: "Control+v" }]);
  await arcade.untilNotice(/clipboard holds no text/);
  assert.equal((await loadBoard(arcade, SMALL_BOARD)).mines, 3);
});

scenario("keys let go while a slow program answers a paste work the next time", [Desktop], async (arcade) => {
  await arcade.perform([{ move: [5, 5] }]);
  const owner = await arcade.display.setClipboard("no board");
  owner.kill("SIGSTOP");
  await arcade.display
    .run("xdotool", "keydown", "ctrl+v", "sleep", 0.2, "keyup", "ctrl+v")
    .then(() => sleep(100))
    .finally(() => owner.kill("SIGCONT"));
  await arcade.untilNotice(/pasted text cannot be opened/);
  assert.equal((await loadBoard(arcade, SMALL_BOARD)).mines, 3);
});
