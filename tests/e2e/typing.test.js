// Text goes through a real editable element, and so arrives as the browser composes it.

import assert from "node:assert/strict";
import { Browser, Phone, scenario } from "./drivers/index.js";

const valueOf = ({ controls }, field) => controls.find(({ name }) => name === field)?.value;
const untilValue = (arcade, field, value) => arcade.until((seen) => valueOf(seen, field) === value);
const typed = (arcade) => arcade.page.evaluate(() => document.querySelector("input:focus")?.value);

async function enterField(arcade, tab, field) {
  for (const name of ["Make", "New level", `Tab: ${tab}`, field]) await arcade.press(name);
  return arcade.page.context().newCDPSession(arcade.page);
}

const compose = (session, text) =>
  session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });

scenario("a name is composed with an input method and a dead key", [Browser, Phone], async (arcade) => {
  const session = await enterField(arcade, "Finish", "Name");
  for (const [drafts, text] of [[["b", "bing", "bing xue"], "冰雪"], [["´"], "é"]]) {
    for (const draft of drafts) {
      await compose(session, draft);
      await arcade.nextFrame();
    }
    await session.send("Input.insertText", { text });
  }
  await untilValue(arcade, "Name", "冰雪é");
  await arcade.perform(["ArrowLeft", "Backspace", "h", "Enter"].map((key) => ({ key })));
  await untilValue(arcade, "Name", "冰hé");
  assert.equal(await typed(arcade), undefined);
  await arcade.key("Control+z");
  await arcade.until(({ level }) => level.name === "Untitled");
});

scenario("the Enter that ends a composition stays in the field", [Browser], async (arcade) => {
  const session = await enterField(arcade, "Finish", "Tip");
  await compose(session, "にほん");
  await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await session.send("Input.insertText", { text: "日本" });
  await untilValue(arcade, "Tip", "日本");
  assert.equal(await typed(arcade), "日本");
});

scenario("a number takes full-width digits, and refuses a letter", [Browser], async (arcade) => {
  const session = await enterField(arcade, "Rules", "Moves");
  await session.send("Input.insertText", { text: "４２" });
  await untilValue(arcade, "Moves", "42");
  await arcade.key("x");
  await arcade.untilNotice(/Moves takes a whole number/);
  assert.equal(await typed(arcade), "42");
});

scenario("a paste goes into the field once, as far as it fits", [Browser], async (arcade) => {
  await enterField(arcade, "Finish", "Name");
  await arcade.paste("Ab");
  await untilValue(arcade, "Name", "Ab");
  await arcade.paste("c".repeat(500));
  const seen = await arcade.untilNotice(/Name takes at most/);
  assert.equal(await typed(arcade), valueOf(seen, "Name"));
});

scenario("a field has the focus before the tap on it ends, which brings out the keyboard", [Phone], async (arcade) => {
  await arcade.page.evaluate(() => {
    addEventListener("touchend", () => (window.tapped = document.activeElement.ariaLabel));
  });
  await enterField(arcade, "Finish", "Name");
  assert.equal(await arcade.page.evaluate(() => window.tapped), "Name");
});
