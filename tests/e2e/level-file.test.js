import assert from "node:assert/strict";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Desktop } from "./drivers/index.js";
import { temporaryFolder } from "./support/resources.js";

test("window: a level file reloads when saved, and a bad save is explained", async (t) => {
  const file = join(temporaryFolder(t), "draft.json");
  const save = (level) => writeFileSync(file, JSON.stringify({ moves: 5, goals: { score: 900 }, ...level }));
  const [first, second] = [["RRR", "GBG", "BGB"], ["YYYY", "GBGB", "BGBG"]];

  save({ name: "First", layout: first });
  const arcade = await Desktop.open(t, { args: ["dots", "--level", file] });
  assert.deepEqual((await arcade.untilText(/^First$/)).board, first);

  save({ layout: second, movse: 5 });
  assert.deepEqual((await arcade.untilNotice(/draft\.json.*movse.*moves/)).board, first);

  save({ name: "Second", layout: second });
  const { board, notices } = await arcade.untilText(/^Second$/);
  assert.deepEqual([board, notices], [second, []]);
});

test("window: a level named like a save's second copy is listed, and outlasts its namesake", async (t) => {
  const data = temporaryFolder(t);
  const levels = join(data, "levels");
  mkdirSync(levels);
  for (const [file, name] of [["c.json", "Plain"], ["c.copy.json", "Twin"]]) {
    writeFileSync(join(levels, file), JSON.stringify({ name, moves: 5, goals: { score: 900 } }));
  }
  const arcade = await Desktop.open(t, { data });
  for (const name of ["Make", "More for Plain", "Delete…", "Delete"]) await arcade.press(name);
  const { texts } = await arcade.until((seen) => seen.saved && !seen.texts.some(({ name }) => /Plain/.test(name)));
  assert.ok(texts.some(({ name }) => name === "Twin"));
  assert.deepEqual(readdirSync(levels), ["c.copy.json"]);
});
