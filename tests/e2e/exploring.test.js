// A finger that explores with a screen reader, which asks the browser what a pointer would hit.

import assert from "node:assert/strict";
import { Browser, Phone, scenario } from "./drivers/index.js";
import { longestPath, startDots } from "./support/dots.js";
import { SMALL_BOARD, loadBoard } from "./support/mines.js";

const foundAt = ({ page, scale }, [x, y]) =>
  page.evaluate((at) => document.elementFromPoint(...at).textContent, [x * scale, y * scale]);

async function assertButtonsAreFound(arcade) {
  const { controls } = await arcade.until(({ moving }) => !moving);
  for (const { name, rect } of controls.filter(({ role, clip }) => role === "button" && !clip)) {
    assert.equal(await foundAt(arcade, [rect.x + rect.w / 2, rect.y + rect.h / 2]), name);
  }
}

scenario("cells and buttons are found where they are drawn", [Phone], async (arcade) => {
  await assertButtonsAreFound(arcade);
  await loadBoard(arcade, SMALL_BOARD);
  const [place] = await arcade.places([[3, 0]]);
  assert.equal(await foundAt(arcade, place), "row 1, column 4, covered");
  await assertButtonsAreFound(arcade);
});

scenario("what is panned or scrolled out of sight hides no button", [Phone], async (arcade) => {
  await arcade.press("Dots");
  await arcade.untilScreen("dots map");
  await assertButtonsAreFound(arcade);
  await loadBoard(arcade, ["*".repeat(60), ...Array(59).fill(".".repeat(60))].join("\n"));
  await assertButtonsAreFound(arcade);
});

scenario("the press that a browser makes up for a reader acts once", [Browser], async (arcade) => {
  const path = longestPath((await startDots(arcade)).board);
  await arcade.takeIn();
  for (const [x, y] of path) {
    const cell = arcade.page.getByRole("gridcell", { name: `row ${y + 1}, column ${x + 1},` });
    const box = await cell.boundingBox();
    const mouse = { pointerId: 1, pointerType: "mouse", clientX: box.x + 5, clientY: box.y + 5 };
    for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
      await cell.dispatchEvent(type, mouse);
    }
  }
  assert.deepEqual((await arcade.until((seen) => seen.path.length === path.length)).path, path);
});
