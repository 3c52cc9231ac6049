// How the page behaves as a page. The driver serves it from a sub-folder and watches its console.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Browser, Phone, scenario } from "./drivers/index.js";
import { SMALL_BOARD, cellsOf, loadBoard } from "./support/mines.js";
import { waitFor } from "./support/wait.js";

scenario("there is no context menu", [Browser], async (arcade) => {
  await arcade.page.evaluate(() => addEventListener("contextmenu", (event) => (window.menuEvent = event)));
  await arcade.click([5, 5], "right");
  assert.equal(await arcade.page.evaluate(() => window.menuEvent.defaultPrevented), true);
});

scenario("the page neither scrolls nor zooms", [Browser, Phone], async (arcade) => {
  await arcade.perform([{ move: [5, 500] }, { down: "left" }, { move: [5, 300] }, { move: [5, 50] }, { up: "left" }]);
  await arcade.click([5, 5]);
  await arcade.click([5, 5]);
  await arcade.perform([{ wheel: 5 }, { key: "PageDown" }]);
  const page = await arcade.page.evaluate(() => ({
    scrolled: [scrollX, visualViewport.pageTop],
    overflow: [document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight],
    zoom: visualViewport.scale,
  }));
  assert.deepEqual(page, { scrolled: [0, 0], overflow: [0, 0], zoom: 1 });
});

scenario("a canvas that CSS has moved and shrunk takes a press at the right cell", [Browser, Phone], async (arcade) => {
  const before = await loadBoard(arcade, SMALL_BOARD);
  await arcade.page.addStyleTag({ content: "canvas { inset: 130px auto auto 50px; width: 85%; height: 75% }" });
  await arcade.until(({ view, moving }) => !moving && view.viewport.h !== before.view.viewport.h);
  const [[x, y]] = await arcade.places([[1, 0]]);
  await arcade.click([x + 50 / arcade.scale, y + 130 / arcade.scale]);
  const { board } = await arcade.until((seen) => seen.board.join() !== before.board.join());
  assert.deepEqual(cellsOf(board, "1"), [[1, 0], [1, 1]]);
});

scenario("a page at rest draws when another tab saves, and when it gets the focus", [Browser], async (arcade) => {
  const other = await arcade.newTab();
  for (const wake of [
    () => other.page.evaluate(() => localStorage.setItem("puzzle-arcade/levels/new", "{}")),
    () => arcade.page.evaluate(() => dispatchEvent(new Event("focus"))),
  ]) {
    await arcade.until(({ moving }) => !moving);
    await arcade.page.evaluate(() => delete window.arcade);
    await sleep(300);
    assert.equal(await arcade.page.evaluate(() => window.arcade), undefined);
    await wake();
    await arcade.untilScreen("launcher");
  }
});

scenario("a crash shows its cause", [Browser], async (arcade) => {
  await arcade.page.evaluate(() => {
    // Rust panics in the middle of the next frame, when it is asked for more memory than there can be.
    WebGLRenderingContext.prototype.clear = () => window.wasm_exports.allocate_vec_u8(-1);
  });
  await arcade.perform([{ move: [5, 5] }]);
  const words = await arcade.page.getByRole("status").innerText();
  assert.match(words, /The arcade has stopped \(panicked at .*\.rs:\d+.*capacity overflow\)\. Reload/s);
  await waitFor(() => arcade.errors.length === 2);
  assert.match(arcade.errors.splice(0).join(), /capacity overflow.*unreachable/s);
});

const bufferSize = (arcade) =>
  arcade.page.evaluate(() => {
    const { drawingBufferWidth, drawingBufferHeight } = document.querySelector("canvas").getContext("webgl");
    return [drawingBufferWidth, drawingBufferHeight];
  });

/** The most pixels in a row that it takes to get from one flat colour to the next. */
function widestEdge(screenshot, { x, y, width }) {
  const crop = ["png:-", "-crop", `${width}x1+${x}+${y}`, "-depth", "8", "gray:-"];
  const shades = [...execFileSync("convert", crop, { input: screenshot })];
  const blended = shades.map((shade, at) => ((shade - shades[at - 1]) * (shades[at + 1] - shade) > 0 ? "~" : " "));
  assert.ok(new Set(shades).size > 1, "the row is blank");
  return Math.max(...blended.join("").split(" ").map((run) => run.length));
}

for (const ratio of [1, 1.5, 3]) {
  test(`browser: the canvas is sharp at a pixel ratio of ${ratio}, and follows a resize`, async (t) => {
    const arcade = await Browser.open(t, { viewport: { width: 400, height: 600 }, deviceScaleFactor: ratio });
    await arcade.press("Play Minesweeper");
    const { view, scale } = await arcade.until((seen) => seen.view && !seen.moving);
    assert.deepEqual(await bufferSize(arcade), [400 * ratio, 600 * ratio]);
    const [x, y, width] = [view.rect.x, view.rect.y + view.cell / 2, view.rect.w].map((at) => Math.round(at * scale));
    assert.ok(widestEdge(await arcade.page.screenshot(), { x, y, width }) <= 1);

    await arcade.page.setViewportSize({ width: 600, height: 400 });
    await arcade.until((seen) => seen.view.viewport.w !== view.viewport.w);
    assert.deepEqual(await bufferSize(arcade), [600 * ratio, 400 * ratio]);
  });
}

scenario("a game goes on when lost graphics come back", [Browser], async (arcade) => {
  await loadBoard(arcade, SMALL_BOARD);
  await arcade.clickCell([1, 0]);
  const { board } = await arcade.until((seen) => seen.board[0][1] === "1");
  const graphics = await arcade.page.evaluateHandle(() =>
    document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context"),
  );
  await graphics.evaluate((extension) => extension.loseContext());
  await arcade.page.getByRole("status").getByText(/took the graphics away/).waitFor();
  await Promise.all([arcade.page.waitForEvent("load"), graphics.evaluate((extension) => extension.restoreContext())]);
  assert.deepEqual((await arcade.untilScreen("mines")).board, board);
  await arcade.clickCell([4, 0], "right");
  await arcade.until((seen) => seen.board[0][4] === "F");
});

scenario(
  "in a frame, a level is shared by its code and not by the frame's address",
  [Browser],
  async (arcade) => {
    const { page } = arcade;
    const outer = new URL("/portal", page.url()).href;
    const body = `<link rel="icon" href="data:,"><iframe src="${page.url()}" width="700" height="550"></iframe>`;
    await page.route(outer, (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto(outer);
    for (const name of ["Dots", "Level 1", "Pause", "Copy code"]) {
      await page.frameLocator("iframe").getByRole("button", { name, exact: true }).press("Enter");
    }
    await waitFor(async () => (await arcade.clipboard()).startsWith("pa1"));
  },
);

scenario(
  "the page has the game's language, and so have its own words before the game starts",
  [Browser],
  async (arcade) => {
    const { page } = arcade;
    const language = () => page.locator("html").getAttribute("lang");
    const wordsWithoutWebGl = async (search) => {
      const tab = await page.context().newPage();
      await tab.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
      await tab.goto(Object.assign(new URL(page.url()), { search }).href);
      return tab.getByRole("status").getByText(/WebGL/).innerText();
    };
    assert.equal(await language(), "zh-CN");
    assert.match(await wordsWithoutWebGl(""), /^游戏需要/);
    await arcade.press("设置");
    await arcade.press("语言: English");
    await arcade.until(({ saved }) => saved);
    assert.equal(await language(), "en");
    assert.match(await wordsWithoutWebGl(""), /^The arcade needs/);
    assert.match(await wordsWithoutWebGl("lang=zh"), /^游戏需要/);
  },
  { locale: "zh-TW" },
);
