// The browser's own Back button, which skips entries that `page.goBack()` does not.

import { setTimeout as sleep } from "node:timers/promises";
import { scenario } from "./drivers/index.js";
import { Chromium } from "./drivers/other-browsers.js";
import { startDots } from "./support/dots.js";

const isPaused = ({ controls }) => controls.some(({ name }) => name === "Resume");

/** Presses Back, or Forward, once for each place: a screen's name, with a star if it is paused. */
async function travel(arcade, button, ...places) {
  for (const place of places) {
    await arcade.pressInToolbar(button);
    await arcade.until((seen) => seen.screen + (isPaused(seen) ? "*" : "") === place);
    // The page may have a step of its own to make in the history.
    await sleep(1000);
  }
}

scenario("Back closes a dialog and then each screen, however the dialog came", [Chromium], async (arcade, t) => {
  await t.test("opened by a click", async () => {
    await startDots(arcade);
    await arcade.press("Pause");
    await arcade.until(isPaused);
    await travel(arcade, "Back", "dots", "dots map", "launcher");
    await travel(arcade, "Forward", "dots map", "dots");
  });

  await t.test("closed by a click", async () => {
    for (const name of ["Pause", "Resume"]) await arcade.press(name);
    await arcade.until((seen) => !isPaused(seen));
    await sleep(1000);
    await travel(arcade, "Back", "dots map");
    await travel(arcade, "Forward", "dots");
  });

  await t.test("uncovered by Back, with no gesture", async () => {
    for (const name of ["Pause", "Settings"]) await arcade.press(name);
    await arcade.untilScreen("settings");
    await travel(arcade, "Back", "dots*", "dots", "dots map", "launcher");
  });
});
