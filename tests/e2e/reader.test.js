// The page as a screen reader meets it. Nothing here looks at the canvas or at the game's description.

import assert from "node:assert/strict";
import axe from "axe-core";
import { scenario } from "./drivers/index.js";
import { Reader, cellsIn } from "./drivers/reader.js";
import { longestPath } from "./support/dots.js";
import { SMALL_BOARD } from "./support/mines.js";
import { seededRandom } from "./support/random.js";

const touch = (a, b) => Math.max(Math.abs(a.at[0] - b.at[0]), Math.abs(a.at[1] - b.at[1])) === 1;

/** What a single number decides: a cell, and the key for it. */
function plainMove(cells) {
  for (const cell of cells) {
    const mines = Number(cell.says.match(/^number (\d)/)?.[1]);
    const around = (word) => cells.filter((other) => touch(cell, other) && other.says.startsWith(word));
    const [covered, flags] = [around("covered"), around("flag")];
    if (covered.length > 0 && flags.length === mines) return [cell.at, "Enter"];
    if (covered.length > 0 && flags.length + covered.length === mines) return [covered[0].at, "f"];
  }
}

/** A game's first hint has a price, to which `consent` agrees. */
async function askForHint(reader, consent) {
  await reader.keys("h");
  if (await reader.page.getByRole("dialog").count()) {
    await reader.press(consent);
    await reader.takeInBoard();
  }
}

/** Asks until a hint names a safe cell. */
async function hintedMove(reader) {
  for (let asked = 0; asked < 40; asked++) {
    await askForHint(reader, "Go ahead");
    const safe = (await reader.cells()).find(({ says }) => /^covered.*, safe$/.test(says));
    if (safe) return [safe.at, "Enter"];
  }
  assert.fail(`no hint names a safe cell in ${JSON.stringify(await reader.cells())}`);
}

scenario("Minesweeper is won by its numbers, and by hints where one number will not do", [Reader], async (reader) => {
  await reader.press("Play Minesweeper");
  await reader.takeInBoard();
  assert.equal(await reader.focus(), "row 5, column 5, covered");
  await reader.keys("Enter");
  await reader.hear(/^Opened/);
  while (!(await reader.find("button", "Play again").count())) {
    const [cell, key] = plainMove(await reader.cells()) ?? (await hintedMove(reader));
    await reader.walkTo(cell);
    await reader.keys(key);
    await reader.hear(key === "f" ? /^Now: flag\. Mines left: \d\.$/ : /^Opened/);
  }
  await reader.hear(/^Cleared in/);
  assert.equal((await reader.cells()).filter(({ says }) => says === "flag").length, 10);
});

async function colours(reader) {
  const rows = [];
  for (const { at, says } of await reader.cells()) (rows[at[1]] ??= [])[at[0]] = / dot/.test(says) ? says[0] : "#";
  return rows;
}

scenario("Dots is won by its colours, with each cell activated and no key", [Reader], async (reader) => {
  const random = seededRandom(1);
  await reader.press("Dots", "Level 1");
  const moves = await reader.page.getByRole("paragraph").getByText(/^\d+ moves left$/).textContent();
  await reader.page.getByRole("paragraph").getByText(/^\w+: 0 of [\d,]+$/).first().waitFor();
  for (let left = parseInt(moves) - 1; await reader.find("grid", "Board").count(); left--) {
    const path = longestPath(await colours(reader), random);
    for (const cell of path) await reader.activate(reader.cell(cell));
    assert.match(await reader.focus(), new RegExp(`dot ${path.length} of the path$`));
    await reader.activate(reader.cell(path.at(-1)));
    await reader.hear(new RegExp(`^Cleared ${path.length} dots\\. ${left} moves? left, \\w+: [\\d,]+ of`));
  }
  await reader.hear(/^\d stars?$/);
  assert.equal(await reader.focus(), "Next: 2 · The Long Way");
  await reader.keys("Enter");
  await reader.hear(/^2 · /);
});

scenario("a riddle is solved by keys from what its hints say", [Reader], async (reader) => {
  await reader.press("Dots riddles", "Riddle 1");
  await reader.takeInBoard();
  while (await reader.find("grid", "Board").count()) {
    await askForHint(reader, "Show me");
    await reader.hear(/in reach/);
    await reader.keys("h");
    const [first, ...rest] = cellsIn((await reader.hear(/^On the board: /)).slice(14).split("; "));
    await reader.walkTo(first.at);
    await reader.keys("Enter");
    for (const { at } of rest) await reader.walkTo(at);
    await reader.keys("Enter");
    await reader.hear(/^Cleared/);
  }
  await reader.hear(/^Solved/);
});

scenario("the page's focus and the game's agree, and elements outlast a change", [Reader], async (reader) => {
  await reader.press("Settings");
  const slider = await reader.find("slider", "Volume").elementHandle();
  await slider.focus();
  await reader.keys("ArrowLeft");
  assert.deepEqual(await slider.evaluate((it) => [it.ariaValueText, it.matches(":focus")]), ["60%", true]);
  await reader.keys("Tab");
  assert.notEqual(await reader.focus(), "Volume");
  await reader.keys("Shift+Tab");
  assert.equal(await reader.focus(), "Volume");

  const dark = reader.find("radiogroup", "Theme").getByRole("radio", { name: "Dark" });
  await reader.activate(dark);
  assert.ok(await dark.isChecked());
  const toggle = reader.page.getByRole("switch").first();
  const wasOn = await toggle.isChecked();
  await toggle.press("Space");
  await reader.browser.nextFrame();
  assert.equal(await toggle.isChecked(), !wasOn);
});

scenario("the largest board is walked with a thousand cells in the page", [Reader], async (reader) => {
  await reader.browser.paste(["*".repeat(255), ...Array(254).fill(".".repeat(255))].join("\n"));
  await reader.takeInBoard();
  await reader.cell([127, 128]).focus();
  await reader.keys(...Array(8).fill("Shift+ArrowRight"), "f");
  assert.equal(await reader.focus(), "row 129, column 168, flag");
  assert.equal(await reader.find("grid", "Board").getAttribute("aria-colcount"), "255");
  assert.equal((await reader.cells()).length, 32 * 32);
});

/** Each step is the buttons to press, from the screen before. */
const TOUR = [
  [],
  ["Settings"],
  ["Back", "Progress"],
  ["Back", "Calendar"],
  ["Back", "Play Minesweeper"],
  ["Change board"],
  ["Back", "Menu"],
  ["How to play"],
  ["Back", "Close", "Back", "Learn"],
  ["Reading a number"],
  ["Back", "Back", "Dots"],
  ["Level 1"],
  ["Back", "Back", "Dots riddles", "Riddle 1"],
  ["Back", "Endless riddles"],
  ["Back", "Back", "Free play"],
  ["Back", "Make"],
  ["New level"],
  ["Rules"],
  ["Goals"],
  ["Finish"],
];

async function assertNoSeriousFinding({ page }, where) {
  const { violations, passes } = await page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], where);
  assert.ok(passes.some(({ id }) => id === "aria-roles"), `nothing was checked at ${where}`);
}

scenario("axe finds nothing serious on the main screens", [Reader], async (reader) => {
  await reader.page.evaluate(axe.source);
  for (const names of TOUR) {
    await reader.press(...names);
    await assertNoSeriousFinding(reader, names.join(" > "));
  }
  await reader.browser.paste(SMALL_BOARD);
  await reader.activate(reader.cell([0, 0]));
  await reader.hear(/^A mine went off/);
  await assertNoSeriousFinding(reader, "a lost game");
  await reader.press("Review");
  await assertNoSeriousFinding(reader, "its review");
});
