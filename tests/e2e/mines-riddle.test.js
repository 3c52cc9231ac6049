import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { EVERYWHERE, scenario } from "./drivers/index.js";

const RIDDLE = { grid: "hex", layout: ["*o..", "_.*-"], rows: [0], zones: ["..aa", "...b"] };

scenario("a riddle of hexagons keeps its slip over a crash, and is won by its proofs", EVERYWHERE, async (arcade) => {
  await arcade.press("Minesweeper riddles");
  await arcade.paste(JSON.stringify(RIDDLE));
  await arcade.untilScreen("mines riddle");
  await arcade.clickCell([2, 1]);
  await arcade.untilText(/does not follow/);
  await arcade.until(({ saved }) => saved);
  await arcade.interrupt();
  await arcade.press("In progress");
  const { controls } = await arcade.untilScreen("in-progress");
  await arcade.press(controls.find(({ name }) => name.startsWith("Continue")).name);
  await arcade.until(({ slips }) => slips === 1);
  for (const cell of [[3, 1], [2, 0], [3, 0], [1, 1]]) {
    await sleep(300);
    await arcade.clickCell(cell);
  }
  const { slips, stars } = await arcade.until(({ status }) => status === "won");
  assert.deepEqual([slips, stars], [1, 2]);
});
