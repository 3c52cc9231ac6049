// The longest frame in which the page judges a move or finds a hint, in Minesweeper's riddles.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { launch } from "../../tests/e2e/support/chromium.js";
import { figure } from "./measure.mjs";
import { buildSite, open, paste } from "./page.mjs";

const RIDDLES = "levels/mines";
const TARGET_MS = 100;

/**
 * Runs in the page. It follows the hints to the end, and slips on a mine before each.
 * @param {string[]} layout
 */
async function solve(layout) {
  const all = (role) => [...document.querySelectorAll(`#mirror [role=${role}]`)];
  const named = (role, name) => all(role).find((it) => (it.ariaLabel ?? it.textContent).endsWith(name));
  const cells = () => all("row").flatMap((row, y) => [...row.children].map((cell, x) => ({ cell, x, y })));
  const reading = (pattern) => cells().filter(({ cell }) => pattern.test(cell.textContent));
  const longest = { hint: 0, move: 0 };
  const press = async (element, kind) => {
    const before = [window.framesDrawn, window.framesTook];
    element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    while (window.framesDrawn === before[0]) await new Promise(requestAnimationFrame);
    if (kind) longest[kind] = Math.max(longest[kind], window.framesTook - before[1]);
  };
  const isMine = ({ x, y }) => layout[y]?.[x] === "*";
  while (reading(/, covered/).some((it) => !isMine(it))) {
    const mine = reading(/, covered/).findLast(isMine);
    if (mine) await press(mine.cell, "move").then(() => press(named("button", "I see")));
    await press(named("button", "Hint"), "hint");
    while (named("button", "Tell me more")) await press(named("button", "Tell me more"));
    const [mines, safe] = [reading(/, covered.*, mine$/), reading(/, covered.*, safe$/)];
    for (const [tool, proven] of [["Flag", mines], ["Open", safe]]) {
      if (mines.length > 0) await press(named("radio", tool));
      for (const { cell } of proven) if (cell.isConnected) await press(cell, "move");
    }
  }
  return longest;
}

export async function* rows() {
  buildSite();
  const browser = await launch();
  const page = await open(browser, "reduce");
  await page.setViewportSize({ width: 360, height: 640 });
  const results = [];
  for (const name of readdirSync(RIDDLES).filter((own) => /^\d+-/.test(own))) {
    const text = readFileSync(join(RIDDLES, name), "utf8");
    const riddle = JSON.parse(text);
    await page.evaluate(paste, text);
    await page.getByRole("heading", { name: riddle.name }).waitFor();
    results.push(await page.evaluate(solve, riddle.layout));
  }
  await browser.close();
  for (const [kind, measure] of [["move", "judges a move"], ["hint", "finds a hint"]]) {
    const ms = Math.max(...results.map((longest) => longest[kind]));
    yield [`The longest frame that ${measure}`, "", `${figure(ms)} ms`, `${TARGET_MS} ms`, ms <= TARGET_MS];
  }
}
