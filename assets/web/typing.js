// A field is a real `input`, so that input methods, dead keys and a phone's keyboard work.
// While it has the focus it is shown over the drawn field, and the game is told each new text.

import { wellFormed } from "./files.js";

/** @type {WeakSet<HTMLInputElement>} */
const composing = new WeakSet();

/** @param {(text: string) => void} edited */
export function makeField(edited) {
  const field = Object.assign(document.createElement("input"), { autocomplete: "off", enterKeyHint: "done" });
  // An input method may give full-width digits.
  const tell = () => edited(wellFormed(field.inputMode === "numeric" ? field.value.normalize("NFKC") : field.value));
  field.addEventListener("input", tell);
  field.addEventListener("compositionstart", () => composing.add(field));
  field.addEventListener("compositionend", () => {
    composing.delete(field);
    tell();
  });
  return field;
}

/**
 * Shows what the game has made of the text.
 * @param {HTMLInputElement} field
 * @param {import("./mirror.js").Part} part
 */
export function settleField(field, { value }) {
  // Setting the value would end a composition.
  if (field.value !== value && !composing.has(field)) field.value = value;
}

/**
 * @param {HTMLInputElement} field
 * @param {import("./mirror.js").Part} part
 */
export function enterField(field, { after_caret }) {
  field.focus();
  if (after_caret === null) return field.select();
  const letters = [...field.value];
  const caret = letters.slice(0, letters.length - after_caret).join("").length;
  field.setSelectionRange(caret, caret);
}
