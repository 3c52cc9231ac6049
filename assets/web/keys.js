// The keyboard's events as the game's `Input`.

/** @type {Record<string, string>} */
const KEYS = {
  Escape: "Escape",
  Enter: "Enter",
  Tab: "Tab",
  Backspace: "Backspace",
  Delete: "Delete",
  Home: "Home",
  End: "End",
  PageUp: "PageUp",
  PageDown: "PageDown",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ArrowUp: "Up",
  ArrowDown: "Down",
  F1: "F1",
  F2: "F2",
};
const ONCE_ONLY = ["Escape", "Enter", " ", "F1", "F2"];
/** With Ctrl, every other key is the browser's. Pasting arrives as an event of its own. */
const SHORTCUTS = ["a", "o", "y", "z"];
/** In a field, every other key is for its text. */
const BEYOND_FIELDS = ["Escape", "Enter", "Tab", "ArrowUp", "ArrowDown", "F1", "F2"];
/** The `keyCode` of a key that an input method has taken. Safari has no other sign of the last one. */
const COMPOSING = 229;
/** What a US keyboard types at the places whose `code` does not end in it. */
const PUNCTUATION = new Map([["Comma", ","], ["Period", "."], ["Minus", "-"], ["Equal", "="]]);
const OTHER_SCRIPT = /[^ -\u02ff\u1e00-\u1eff]/;

/** @param {MouseEvent | KeyboardEvent} event */
export const modifiers = (event) => ({
  shift: event.shiftKey,
  control: (event.ctrlKey || event.metaKey) && !event.altKey,
});

/**
 * A Latin layout keeps its own letters, wherever it has them. Another script has none, so its keys
 * count by their place. `src/platform/desktop/letters.rs` has the same rule.
 * @param {KeyboardEvent} event
 */
function keyForCommand({ key, code }) {
  const place = code.match(/^(?:Key|Digit)(.)$/)?.[1].toLowerCase() ?? PUNCTUATION.get(code);
  // Greek and Hebrew have punctuation in the place of Q.
  const isForeign = OTHER_SCRIPT.test(key) || (place === "q" && [";", "/"].includes(key));
  return place && isForeign ? place : key;
}

/** @param {(input: unknown, time: number) => void} send */
export function watchKeys(send) {
  addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === COMPOSING) return;
    if (event.target instanceof HTMLInputElement && !BEYOND_FIELDS.includes(event.key)) return;
    const [key, held] = [keyForCommand(event), modifiers(event)];
    const typed = [...key].length === 1;
    const letter = held.control ? key.toLowerCase() : key;
    const browsers = held.control ? !SHORTCUTS.includes(letter) : event.altKey && !typed;
    if (browsers || !(typed || key in KEYS)) return;
    event.preventDefault();
    if (event.repeat && ONCE_ONLY.includes(key)) return;
    send({ Key: [typed ? { Letter: letter } : KEYS[key], held] }, event.timeStamp);
  });
}
