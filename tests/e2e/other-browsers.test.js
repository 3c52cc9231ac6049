// Firefox and WebKit. Each is slow to start, so one visit serves all of its tests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Firefox, WebKit } from "./drivers/other-browsers.js";
import { askAll } from "./support/command.js";
import { cellsOf, clearBoard, savedLayout, startMines, tileAt } from "./support/mines.js";
import { startDots } from "./support/dots.js";
import { waitFor } from "./support/wait.js";

async function reloadAndCompare(arcade) {
  const { board } = await arcade.until(({ saved }) => saved);
  await arcade.reload();
  const { controls } = await arcade.until(({ status }) => status === "playing");
  if (controls.some(({ name }) => name === "Resume")) await arcade.press("Resume");
  assert.deepEqual((await arcade.until((seen) => seen.board)).board, board);
}

async function winMinesweeper(arcade) {
  await startMines(arcade);
  const layout = await savedLayout(arcade);
  const [mine] = cellsOf(layout, "*");
  await arcade.clickCell(mine, "right");
  await arcade.until((seen) => tileAt(seen, mine) === "F");
  await reloadAndCompare(arcade);
  await clearBoard(arcade, layout);
}

async function copyWithRestlessPointer(arcade) {
  for (const name of ["Menu", "Share or load"]) await arcade.press(name);
  const isCopy = ({ name }) => name === "Copy link";
  const { controls } = await arcade.until((seen) => !seen.moving && seen.controls.some(isCopy));
  const { rect } = controls.find(isCopy);
  const middle = [rect.x + rect.w / 2, rect.y + rect.h / 2];
  await arcade.takeIn(middle);
  await arcade.perform([{ move: middle }, { down: "left" }]);
  await arcade.display.run("xdotool", "mousemove_relative", 2, 0, "mouseup", 1);
  await arcade.untilNotice(/link is on the clipboard/);
  await waitFor(async () => (await arcade.clipboard()).includes("/#pa1"));
}

async function winDots(arcade) {
  await startDots(arcade);
  for (const [made, { path }] of askAll(["dots", "solve", "1"]).entries()) {
    if (made === 1) await reloadAndCompare(arcade);
    await arcade.trace(path);
    await arcade.until(({ moves }) => moves === made + 1);
  }
  await arcade.until(({ status, saved }) => status === "won" && saved);
}

for (const browser of [Firefox, WebKit]) {
  test(`${browser.label}: a game of each kind is saved, resumed and won, and a link is copied`, async (t) => {
    const arcade = await browser.open(t);
    await winDots(arcade);
    for (const name of ["Back", "Back"]) await arcade.press(name);
    await winMinesweeper(arcade);
    await copyWithRestlessPointer(arcade);
  });
}
