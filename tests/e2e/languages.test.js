// Chinese and other scripts, in the real window and page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser, Desktop, scenario } from "./drivers/index.js";
import { waitFor } from "./support/wait.js";

const fonts = ({ page }) =>
  page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".ttf")).length);

/** The pixels of the text with this name. */
async function pixelsOf(arcade, text) {
  const find = ({ texts }) => texts.find(({ name }) => name === text);
  const { x, y, w, h } = find(await arcade.until((seen) => !seen.moving && find(seen))).rect;
  if (arcade.page) return arcade.page.screenshot({ clip: { x, y, width: w, height: h } });
  // The window describes a frame before it shows it, so it is only sure to be up once another is built.
  await arcade.perform([{ move: [1, 1] }]);
  const crop = `${Math.round(w)}x${Math.round(h)}+${Math.round(x)}+${Math.round(y)}`;
  const options = ["-silent", "-window", arcade.window.id, "-crop", crop, "+repage", "txt:-"];
  return Buffer.from(await arcade.display.run("import", ...options));
}

test("window: it follows the system's language, and ARCADE_LANG overrides that", async (t) => {
  const system = { LANGUAGE: "zh_CN", LANG: "zh_CN.UTF-8" };
  await (await Desktop.open(t, { env: system })).untilText(/扫雷/);
  await (await Desktop.open(t, { env: { ...system, ARCADE_LANG: "en" } })).untilText(/Minesweeper/);
});

scenario("it follows the browser's language", [Browser], (arcade) => arcade.untilText(/扫雷/), { locale: "zh-CN" });

scenario("the Chinese font is fetched only for Chinese, and then kept offline", [Browser], async (arcade) => {
  const { page } = arcade;
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await arcade.press("Settings");
  await arcade.untilScreen("settings");
  assert.equal(await fonts(arcade), 0);
  const standIn = await pixelsOf(arcade, "简体中文");

  await page.goto(`${page.url().split("?")[0]}?describe&lang=zh-CN`);
  await waitFor(() => page.evaluate(async () => Boolean(await caches.match("font-zh-CN"))));
  await page.context().setOffline(true);
  await page.reload();
  await arcade.press("设置");
  await arcade.press("语言: English");
  await arcade.press("Language: Auto");
  await page.mouse.move(1, 1);
  await waitFor(async () => !standIn.equals(await pixelsOf(arcade, "简体中文")));
});

scenario("letters that no built-in font has come from the system's", [Desktop, Browser], async (arcade) => {
  const picture = async (name) => {
    await arcade.paste(JSON.stringify({ name, moves: 5, goals: { score: 90 } }));
    await arcade.untilScreen("dots");
    await arcade.press("Back");
    await arcade.untilScreen("dots-mine");
    const pixels = await pixelsOf(arcade, name);
    for (const control of [`More for ${name}`, "Delete…", "Delete"]) await arcade.press(control);
    return pixels;
  };
  const readsOneWay = async (letters) =>
    !(await picture(letters.join(""))).equals(await picture(letters.toReversed().join("")));
  // No font has these two, and empty boxes look the same in either order.
  assert.equal(await readsOneWay(["\u{10FF00}", "\u{10FF01}"]), false);
  for (const letters of ["λξ", "한글"]) assert.ok(await readsOneWay([...letters]), letters);
});
