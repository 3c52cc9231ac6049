import { Desktop, scenario } from "./drivers/index.js";
import { Chromium } from "./drivers/other-browsers.js";
import { SMALL_BOARD, cellsOf, tileAt } from "./support/mines.js";

/** The X server's code for the place of each of these keys on a US keyboard. */
const PLACES = { w: 25, y: 29, f: 41, z: 52, slash: 61 };

/** Each with the places of its F and its Z. */
const LAYOUTS = [
  ["ru", "f", "z"],
  ["gr,us", "f", "z"],
  ["fr", "f", "w"],
  ["us(dvorak)", "y", "slash"],
];

const pressAt = (arcade, place, held = "") => arcade.perform([{ key: held + PLACES[place] }]);

async function flagOnEachLayout(arcade) {
  await arcade.click([5, 5]);
  await arcade.display.setClipboard(SMALL_BOARD);
  await arcade.key("ctrl+v");
  await arcade.until(({ board }) => board);
  await arcade.perform([{ move: (await arcade.places([[0, 0]]))[0] }]);
  for (const [layout, f] of LAYOUTS) {
    await arcade.display.run("setxkbmap", layout);
    for (const tile of "F#") {
      await pressAt(arcade, f);
      await arcade.until((seen) => tileAt(seen, [0, 0]) === tile);
    }
  }
  await arcade.press("Back");
}

async function undoOnEachLayout(arcade) {
  const untilHoles = (count) => arcade.until(({ level }) => cellsOf(level.layout ?? [], "#").length === count);
  for (const name of ["Make", "New level"]) await arcade.press(name);
  await arcade.clickCell([0, 0]);
  await untilHoles(1);
  for (const [layout, , z] of LAYOUTS) {
    await arcade.display.run("setxkbmap", layout);
    await pressAt(arcade, z, "ctrl+");
    await untilHoles(0);
    await pressAt(arcade, z, "ctrl+shift+");
    await untilHoles(1);
  }
}

async function nameInRussian(arcade) {
  await arcade.display.run("setxkbmap", "ru");
  for (const name of ["Tab: Finish", "Name"]) await arcade.press(name);
  await arcade.until(({ focus }) => focus === "Name");
  for (const place of ["z", "f"]) await pressAt(arcade, place);
  await arcade.until(({ controls }) => controls.some(({ name, value }) => name === "Name" && value === "яа"));
}

scenario("keys play on any layout, and a field takes its letters", [Desktop, Chromium], async (arcade) => {
  await flagOnEachLayout(arcade);
  await undoOnEachLayout(arcade);
  await nameInRussian(arcade);
});
