// What a desktop window does on any system.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { scenario } from "../drivers/index.js";
import { cellsOf, loadBoard } from "./mines.js";
import { waitFor } from "./wait.js";

const TITLE = "Puzzle Arcade";
const WHEEL_RIGHT = 7;
const MANAGED = { windowManager: true };
const GERMAN = { ...MANAGED, prepare: ({ display }) => display.run("setxkbmap", "de") };

async function openEditor(arcade) {
  for (const name of ["Make", "New level"]) await arcade.press(name);
}

const untilName = (arcade, text) =>
  arcade.until(({ controls }) => controls.some(({ name, value }) => name === "Name" && value === text));

export function windowScenarios(platform) {
  const test = (name, play, options) => scenario(name, [platform], play, options);

  test("a waiting screen draws nothing, and wakes at a click", async (arcade) => {
    await arcade.perform([{ move: [5, 5] }]);
    await waitFor(async () => {
      const before = arcade.framesDrawn();
      await sleep(2000);
      return arcade.framesDrawn() === before;
    });
    await arcade.press("Settings");
    await arcade.untilScreen("settings");
  });

  test("a wheel tilted to the right shows what lies to the right", async (arcade) => {
    const before = await loadBoard(arcade, ["*".repeat(99), ...Array(98).fill(".".repeat(99))].join("\n"));
    await arcade.perform([{ move: [500, 400] }]);
    await arcade.display.run("xdotool", "click", WHEEL_RIGHT);
    const { view } = await arcade.until((seen) => seen.view.rect.x !== before.view.rect.x);
    assert.ok(view.rect.x < before.view.rect.x);
  });

  test("it has the arcade's icon", async ({ display, window }) => {
    const listing = await display.run("xprop", "-id", window.id, "-f", "_NET_WM_ICON", "32c", "=$0+", "_NET_WM_ICON");
    const pixels = readFileSync(new URL("../../../assets/desktop/icon-32.rgba", import.meta.url));
    const middleRow = Array.from({ length: 32 }, (_, x) => 0xff000000 + pixels.readUIntBE((16 * 32 + x) * 4, 3));
    assert.ok(listing.includes(middleRow.join(", ")));
  });

  test(
    "at 200% it is twice the size",
    async (arcade) => {
      assert.deepEqual([arcade.window.size, (await arcade.describe()).scale], [[2000, 1400], 2]);
    },
    { screen: "2560x1600", prepare: (arcade) => arcade.setDpi(192) },
  );

  test(
    "it fills the screen, and comes back to its own size",
    async (arcade) => {
      await arcade.perform([{ move: [5, 5] }]);
      for (const size of [[1400, 900], [1000, 700]]) {
        await arcade.key("F11");
        await waitFor(async () => isDeepStrictEqual((await arcade.display.window(TITLE)).size, size));
        await arcade.display.run("xdotool", "windowactivate", "--sync", arcade.window.id);
      }
    },
    MANAGED,
  );

  test(
    "undo and redo follow a German keyboard's letters",
    async (arcade) => {
      const untilHoles = (count) => arcade.until(({ level }) => cellsOf(level.layout ?? [], "#").length === count);
      await openEditor(arcade);
      await arcade.clickCell([0, 0]);
      await untilHoles(1);
      await arcade.key("Control+z");
      await untilHoles(0);
      await arcade.key("Control+y");
      await untilHoles(1);
    },
    GERMAN,
  );

  test(
    "a name takes dead keys, and any script by paste",
    async (arcade) => {
      await openEditor(arcade);
      for (const name of ["Tab: Finish", "Name"]) await arcade.press(name);
      for (const [keys, name] of [["C a f dead_acute e", "Café"], ["space dead_circumflex O adiaeresis", "Café Ôä"]]) {
        await arcade.send(keys.split(" ").map((key) => ({ key })));
        await untilName(arcade, name);
      }
      await arcade.paste("冰雪之心");
      await untilName(arcade, "Café Ôä冰雪之心");
    },
    GERMAN,
  );
}
