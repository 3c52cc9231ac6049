// The schemas in levels/, beside the loaders.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { ask } from "./support/command.js";
import { temporaryFolder } from "./support/resources.js";

const LEVELS = new URL("../../levels/", import.meta.url).pathname;
const read = (name) => JSON.parse(readFileSync(join(LEVELS, name), "utf8"));
const fitsSchema = new Ajv().compile(read("schema.json"));

test("every campaign level fits the schema", () => {
  const names = readdirSync(join(LEVELS, "dots")).filter((name) => /^\d+-/.test(name));
  assert.ok(names.length >= 100);
  for (const name of names) {
    assert.ok(fitsSchema(read(`dots/${name}`)), name);
  }
});

test("every built-in Minesweeper riddle fits its schema", () => {
  const fits = new Ajv().compile(read("mines-schema.json"));
  const names = readdirSync(join(LEVELS, "mines")).filter((name) => /^\d+-/.test(name));
  assert.ok(names.length >= 60);
  for (const name of names) {
    assert.ok(fits(read(`mines/${name}`)), name);
  }
});

test("the schema and the loader agree on each key's values", (t) => {
  const file = join(temporaryFolder(t), "level.json");
  const loads = (level) => {
    writeFileSync(file, JSON.stringify(level));
    try {
      return ask(["dots", "check", file]).ok;
    } catch {
      return false;
    }
  };
  const cases = {
    format: [1, 2, 3, 0, 4],
    scene: ["sea", "pond", "moon", 1],
    width: [3, 16, 2, 17],
    height: [3, 16, 2, 17, 4.5],
    layout: [["RYG", "BP#", "AF."], ["*39", "...", "..."], ["...", "..."], ["..2", "...", "..."], "..."],
    ice: [Array(9).fill("123......"), Array(9).fill("4........")],
    flowers: [Array(9).fill("*........"), Array(9).fill("1........")],
    fireflies: [Array(9).fill("*........"), "*"],
    frog: [[0, 8], [0], [0, -1], [16, 0], "0,0"],
    prism_at: [4, 256, 3, 257],
    colors: [2, 5, 1, 6, ["red", "purple"], ["red"], ["red", "red"], ["red", "pink"]],
    moves: [1, 9999, 0, 10000, undefined],
    seconds: [1, 9999, 0, 10000],
    goals: [{ red: 1, anchors: 1e9 }, {}, { score: 0 }, { score: 1e9 + 1 }, { fire: 1 }, { pink: 1 }, undefined],
    stars: [[0, 3], [1], [1, 2, 3], [-1, 2]],
    loops: [true, "yes"],
    diagonals: [false, 1],
    seeds: [["a"], "a", [[]]],
    name: ["A", []],
    tip: ["A", {}],
    $schema: ["../schema.json"],
    mvoes: [1],
  };
  for (const [key, values] of Object.entries(cases)) {
    for (const value of values) {
      const level = JSON.parse(JSON.stringify({ moves: 20, goals: { score: 1 }, [key]: value }));
      assert.equal(fitsSchema(level), loads(level), JSON.stringify(level));
    }
  }
});
