import assert from "node:assert/strict";
import { Desktop, scenario } from "./drivers/index.js";
import { SMALL_BOARD, loadBoard } from "./support/mines.js";

scenario(
  "a system with no file chooser is told the other ways in",
  [Desktop],
  async (arcade) => {
    await arcade.perform([{ move: [5, 5] }, { key: "Control+o" }]);
    await arcade.untilNotice(/No file was chosen.*paste its text/);
    assert.equal((await loadBoard(arcade, SMALL_BOARD)).mines, 3);
  },
  { env: { PATH: "/nowhere" } },
);

scenario("a choice that is no ordinary file is refused", [Desktop], async (arcade) => {
  await arcade.upload(arcade.downloads, () => arcade.perform([{ move: [5, 5] }, { key: "Control+o" }]));
  await arcade.untilNotice(/Downloads cannot be opened\. It is not an ordinary file/);
});
