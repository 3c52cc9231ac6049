// Asking the browser to keep the site's storage.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "./drivers/index.js";
import { SMALL_BOARD, loadBoard, winLoadedBoard } from "./support/mines.js";
import { waitFor } from "./support/wait.js";

const AT_RISK = /may clear your progress/;

const answering = (isGranted) => `
  window.timesAsked = 0;
  navigator.storage.persist = async () => (window.timesAsked++, ${isGranted});
`;
const timesAsked = (arcade) => arcade.page.evaluate(() => window.timesAsked);

test("browser: it is asked once there is something to lose, and a yes needs no words", async (t) => {
  const arcade = await Browser.open(t, { prepare: answering(true) });
  await loadBoard(arcade, SMALL_BOARD);
  await arcade.until(({ saved }) => saved);
  assert.equal(await timesAsked(arcade), 0);
  await winLoadedBoard(arcade, SMALL_BOARD);
  await waitFor(async () => (await timesAsked(arcade)) === 1);

  await arcade.key("Escape");
  const { texts, notices } = await arcade.untilScreen("launcher");
  assert.deepEqual([texts.filter(({ name }) => AT_RISK.test(name)), notices], [[], []]);
});

test("browser: a no is told once, on the home", async (t) => {
  const arcade = await Browser.open(t, { prepare: answering(false) });
  await winLoadedBoard(arcade, SMALL_BOARD);
  await arcade.key("Escape");
  await arcade.untilText(AT_RISK);
  await arcade.until(({ saved }) => saved);

  const later = await arcade.newTab();
  await waitFor(async () => (await timesAsked(later)) === 1);
  for (const name of ["Settings", "Back"]) await later.press(name);
  const { texts } = await later.untilScreen("launcher");
  assert.ok(!texts.some(({ name }) => AT_RISK.test(name)));
});
