import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Browser, Desktop, scenario } from "./drivers/index.js";
import { ask } from "./support/command.js";
import { longestPath, playSolution } from "./support/dots.js";
import { temporaryFolder } from "./support/resources.js";
import { serveSite } from "./support/site.js";
import { PATIENCE_MS, waitFor } from "./support/wait.js";

/** The bots play in slices of frames, of which a busy machine gives few. */
const BALANCING_MS = 10 * PATIENCE_MS;

const inRepository = (path) => new URL(`../../${path}`, import.meta.url).pathname;
const fixture = (name) => readFileSync(inRepository(`tests/fixtures/v1/${name}`), "utf8").trim().split("\n");

scenario("a level is painted, balanced, sent as a link and won in a fresh profile", [Browser], async (author, t) => {
  for (const name of ["Make", "New level"]) await author.press(name);
  await author.trace([[0, 0], [1, 0]]);
  await author.press("Red dot");
  await author.trace([[2, 3], [4, 3]]);
  for (const name of ["Tab: Finish", "Name"]) await author.press(name);
  await author.page.keyboard.type("My Level <b>");
  await author.press("Easy");
  await author.until(({ controls }) => controls.some(({ name }) => name === "Use it"), BALANCING_MS);
  for (const name of ["Use it", "Copy link"]) await author.press(name);
  const link = await waitFor(async () => (await author.clipboard()).includes("#pa1") && author.clipboard());
  const file = await author.download(() => author.press("Save as a file"));

  const friend = await Browser.open(t, { link: `${link}.` });
  assert.match((await friend.untilText(/^My Level <b>$/)).board.join(" "), /^##.{24}RRR/);
  assert.equal((await playSolution(friend, file)).status, "won");
  await friend.press("Done");
  await friend.untilText(/3 stars/);
  assert.equal(friend.address(), "#/dots-mine");
});

scenario("a link opens in a tab that is already playing, and a cut one is explained", [Browser], async (arcade) => {
  const [board] = fixture("codes.txt");
  await arcade.page.evaluate((code) => (location.hash = code), board.slice(0, -3));
  assert.equal((await arcade.untilNotice(/cut off/)).screen, "launcher");
  await arcade.page.evaluate((code) => (location.hash = code), board);
  await arcade.untilScreen("mines");
  await arcade.page.goBack();
  await arcade.untilScreen("launcher");
});

scenario("a dropped level file is played", [Browser], async (arcade) => {
  await arcade.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "level.json"));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, fixture("level.json").join("\n"));
  await arcade.untilScreen("dots");
});

test("window: `arcade open` takes a link", async (t) => {
  const arcade = await Desktop.open(t, { args: ["open", `https://example.org/#${fixture("codes.txt")[2]}`] });
  await arcade.untilScreen("dots");
});

test("browser: a pack is built into a site of its own, and played", async (t) => {
  const [site, pack] = [temporaryFolder(t), temporaryFolder(t)];
  const script = inRepository("scripts/build-web");
  const build = () => execFileSync(script, ["--levels", pack, "--out", site], { stdio: "pipe" });
  const level = join(pack, "1-only.json");
  writeFileSync(level, "{}");
  assert.throws(build, /1-only\.json: moves/);
  writeFileSync(level, JSON.stringify({ name: "Only", moves: 9, goals: { red: 6 }, seeds: ["a"] }));
  writeFileSync(join(pack, "pack.json"), JSON.stringify({ title: "Tiny Pack" }));
  build();

  const arcade = await Browser.open(t, { link: await serveSite(site) });
  await arcade.untilText(/^Tiny Pack$/);
  await arcade.press("Level 1");
  assert.equal((await playSolution(arcade, level)).status, "won");
  for (const name of ["Back", "Back"]) await arcade.press(name);
  await arcade.untilText(/^1 · Only$/);
});

for (const { date, mines, dots } of fixture("dailies.jsonl").slice(0, 7).map((line) => JSON.parse(line))) {
  test(`browser: the dailies of ${date} are the pinned ones`, async (t) => {
    // Late in the evening there, when it is already the next day in UTC.
    const prepare = `Date.now = () => Date.parse("${date}T22:30-10:00")`;
    const arcade = await Browser.open(t, { prepare, timezoneId: "Pacific/Honolulu" });
    await arcade.press("Today's Minesweeper");
    await arcade.clickCell([0, 0], "right");
    await arcade.press("Back");
    await arcade.press("Play Dots");
    const file = join(temporaryFolder(t), "daily.json");
    writeFileSync(file, JSON.stringify(dots));
    const { board } = await arcade.untilScreen("dots");
    assert.deepEqual(board, ask(["dots", "play", file]).board);
    // A touch of a dot begins the game, and so saves it.
    await arcade.clickCell(longestPath(board)[0]);
    await arcade.press("Back");
    await arcade.until(({ saved }) => saved);
    const setups = [...(await arcade.documents("mines")), ...(await arcade.documents("dots"))];
    assert.deepEqual(setups.flatMap(({ data }) => data.setup?.layout ?? data.setup?.level ?? []), [mines, dots]);
  });
}
