import assert from "node:assert/strict";
import { Phone, WITH_MOUSE, scenario } from "./drivers/index.js";
import { SMALL_BOARD, loadBoard, tileAt } from "./support/mines.js";

const MINE = [0, 0];
const NUMBER = [1, 1];
const SAFE = [1, 0];

const untilTile = (arcade, cell, tile) => arcade.until((seen) => seen.board && tileAt(seen, cell) === tile);

const bothButtons = (first, second) => async (arcade) => {
  await arcade.hold([NUMBER]);
  await arcade.perform([{ down: "right" }, { up: first }, { up: second }]);
};

scenario("a right click flags, and every kind of chord opens the rest", WITH_MOUSE, async (arcade) => {
  const chords = {
    "a click": () => arcade.clickCell(NUMBER),
    "the middle button": () => arcade.clickCell(NUMBER, "middle"),
    "both buttons, left up first": bothButtons("left", "right"),
    "both buttons, right up first": bothButtons("right", "left"),
  };
  await loadBoard(arcade, SMALL_BOARD);
  for (const [name, chord] of Object.entries(chords)) {
    await chord(arcade);
    assert.equal(tileAt(await arcade.describe(), SAFE), "#", `${name} does nothing without the flag`);
    await arcade.clickCell(MINE, "right");
    await untilTile(arcade, MINE, "F");
    await chord(arcade);
    await untilTile(arcade, SAFE, "1");
    await arcade.key("F2");
    await untilTile(arcade, SAFE, "#");
  }
});

scenario("a press follows the pointer, and opens where it is let go", WITH_MOUSE, async (arcade) => {
  await loadBoard(arcade, SMALL_BOARD);
  await arcade.trace([MINE, SAFE]);
  assert.equal(tileAt(await untilTile(arcade, SAFE, "1"), MINE), "#");
});

scenario("a long press flags, and a tap on a number chords", [Phone], async (arcade) => {
  await loadBoard(arcade, SMALL_BOARD);
  await arcade.hold([MINE]);
  await untilTile(arcade, MINE, "F");
  await arcade.release();
  await arcade.clickCell(NUMBER);
  assert.equal(tileAt(await untilTile(arcade, SAFE, "1"), MINE), "F");
});

scenario("the switch makes a tap flag", [Phone], async (arcade) => {
  await loadBoard(arcade, SMALL_BOARD);
  await arcade.clickCell(SAFE);
  await arcade.press("Tap to: Flag");
  await arcade.clickCell(MINE);
  assert.equal((await untilTile(arcade, MINE, "F")).status, "playing");
});
