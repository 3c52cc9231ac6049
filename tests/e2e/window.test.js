import assert from "node:assert/strict";
import { Desktop, scenario } from "./drivers/index.js";
import { SMALL_BOARD, loadBoard } from "./support/mines.js";
import { windowScenarios } from "./support/window.js";

windowScenarios(Desktop);

scenario("a copy lists its forms, as Wayland's bridge asks", [Desktop], async (arcade) => {
  await loadBoard(arcade, SMALL_BOARD);
  await arcade.key("p");
  for (const name of ["Share or load", "Copy game ID"]) await arcade.press(name);
  await arcade.untilNotice(/on the clipboard/);
  const forms = await arcade.display.run("xclip", "-selection", "clipboard", "-out", "-target", "TARGETS");
  assert.match(forms, /text\/plain;charset=utf-8/);
});
