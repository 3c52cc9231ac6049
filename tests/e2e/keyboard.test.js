// No pointer is used in this file.

import assert from "node:assert/strict";
import { WITH_MOUSE, scenario } from "./drivers/index.js";
import { askAll } from "./support/command.js";
import { cellsOf, savedLayout, tileAt } from "./support/mines.js";

async function choose(arcade, ...names) {
  for (const name of names) {
    await arcade.focus(name);
    await arcade.key("Enter");
  }
}

/** Leads the cursor from cell to cell. It starts in the middle. */
function cursorOn(arcade, board) {
  let at = [board[0].length >> 1, board.length >> 1];
  const arrows = (by, less, more) => Array(Math.abs(by)).fill({ key: by < 0 ? less : more });
  return async (to, ...then) => {
    const way = [...arrows(to[0] - at[0], "ArrowLeft", "ArrowRight"), ...arrows(to[1] - at[1], "ArrowUp", "ArrowDown")];
    at = to;
    await arcade.takeIn();
    await arcade.perform([...way, ...then.map((key) => ({ key }))]);
  };
}

scenario("Minesweeper is flagged and won by keyboard", WITH_MOUSE, async (arcade) => {
  await choose(arcade, "Play Minesweeper");
  const moveTo = cursorOn(arcade, (await arcade.untilScreen("mines")).board);
  await moveTo([3, 3], "Enter");
  await arcade.until(({ status }) => status !== "ready");
  const grid = await savedLayout(arcade);
  const [mine] = cellsOf(grid, "*");
  await moveTo(mine, "f");
  await arcade.until((seen) => tileAt(seen, mine) === "F");
  for (const cell of cellsOf(grid, ".")) {
    if (tileAt(await arcade.describe(), cell) === "#") await moveTo(cell, "Enter");
  }
  await arcade.until(({ status }) => status === "won");
  await choose(arcade, "Play again");
  await arcade.until(({ status }) => status === "ready");
});

scenario("Dots is won by keyboard", WITH_MOUSE, async (arcade) => {
  await choose(arcade, "Dots", "Level 1");
  const moveTo = cursorOn(arcade, (await arcade.untilScreen("dots")).board);
  for (const { path } of askAll(["dots", "solve", "1"])) {
    for (const [step, cell] of path.entries()) {
      await moveTo(cell, ...(step === 0 || step === path.length - 1 ? ["Enter"] : []));
    }
  }
  await choose(arcade, "Next: 2 · The Long Way");
  await arcade.untilText(/^2 · /);
});

scenario("the settings, the help and the editor are worked by keyboard", WITH_MOUSE, async (arcade) => {
  await choose(arcade, "Settings");
  await arcade.focus("Volume");
  await arcade.key("ArrowLeft");
  await arcade.untilText(/^Volume: 60%$/);
  await arcade.key("Escape");
  await choose(arcade, "Make", "New level", "Anchor", "Board");
  assert.equal((await arcade.until(({ level }) => level.layout)).level.layout[3], "...A...");
  await choose(arcade, "Test");
  await arcade.key("F1");
  await arcade.untilScreen("dots-help");
});
