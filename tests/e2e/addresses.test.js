// The browser's Back, Forward and reload, and addresses that are typed or passed on.

import assert from "node:assert/strict";
import { Browser, scenario } from "./drivers/index.js";
import { playMove, startDots } from "./support/dots.js";
import { SMALL_BOARD, loadBoard, tileAt } from "./support/mines.js";
import { waitFor } from "./support/wait.js";

const [LAUNCHER, MAP, LEVEL] = ["", "#/dots-map", "#/dots-map/dots-level-1"];

async function untilAt(arcade, screen, address) {
  const seen = await arcade.untilScreen(screen);
  await waitFor(() => arcade.address() === address, () => `"${address}" in place of "${arcade.address()}"`);
  return seen;
}

const type = (arcade, address) => arcade.page.evaluate((hash) => (location.hash = hash), address);
const isPaused = ({ controls }) => controls.some(({ name }) => name === "Resume");

scenario("Back and Forward walk the same screens, before a reload and after it", [Browser], async (arcade) => {
  await startDots(arcade);
  const { board } = await playMove(arcade);
  for (const then of [() => {}, () => arcade.page.reload()]) {
    await then();
    assert.deepEqual((await untilAt(arcade, "dots", LEVEL)).board, board);
    await arcade.page.goBack();
    await untilAt(arcade, "dots map", MAP);
    await arcade.page.goBack();
    await untilAt(arcade, "launcher", LAUNCHER);
    await then();
    await arcade.untilScreen("launcher");
    await arcade.page.goForward();
    await untilAt(arcade, "dots map", MAP);
    await arcade.page.goForward();
    assert.deepEqual((await untilAt(arcade, "dots", LEVEL)).board, board);
  }
});

scenario("Forward undoes the game's own back button", [Browser], async (arcade) => {
  await startDots(arcade);
  await arcade.press("Back");
  await untilAt(arcade, "dots map", MAP);
  await arcade.page.goForward();
  await untilAt(arcade, "dots", LEVEL);
});

scenario("Back closes the pause menu, and only then leaves the level", [Browser], async (arcade) => {
  await startDots(arcade);
  await arcade.press("Pause");
  await arcade.until(isPaused);
  await arcade.page.goBack();
  await arcade.until((seen) => !isPaused(seen));
  await untilAt(arcade, "dots", LEVEL);
  await arcade.page.goBack();
  await untilAt(arcade, "dots map", MAP);
});

scenario("an address opens in a fresh profile, with the way back beneath it", [Browser], async (first, t) => {
  await startDots(first);
  await untilAt(first, "dots", LEVEL);
  const friend = await Browser.open(t, { link: first.page.url() });
  await untilAt(friend, "dots", LEVEL);
  await friend.page.goBack();
  await untilAt(friend, "dots map", MAP);
});

scenario("a typed address is followed as far as it leads", [Browser], async (arcade) => {
  await type(arcade, LEVEL);
  await untilAt(arcade, "dots", LEVEL);
  await type(arcade, "#/dots-map/dots-level-60");
  await untilAt(arcade, "dots map", MAP);
  await type(arcade, "#/settings");
  await untilAt(arcade, "settings", "#/settings");
  await type(arcade, "#/%E0%A4%A");
  await untilAt(arcade, "launcher", LAUNCHER);
});

scenario("a paused tab takes the moves of another, and a reload keeps them", [Browser], async (first) => {
  await loadBoard(first, SMALL_BOARD);
  await first.clickCell([0, 0], "right");
  await first.press("Pause");
  await first.until((seen) => seen.saved && isPaused(seen));

  const second = await first.newTab();
  await second.press("Continue Minesweeper");
  await second.clickCell([4, 0], "right");
  const { board } = await second.until((seen) => seen.saved && tileAt(seen, [4, 0]) === "F");

  await first.press("Resume");
  assert.deepEqual((await first.until((seen) => seen.board)).board, board);
  await first.page.reload();
  assert.deepEqual((await first.untilScreen("mines")).board, board);
});
