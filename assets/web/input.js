// Browser events as the game's `Input`, with positions in physical pixels from the canvas's corner.

import { IS_FIREFOX } from "./firefox.js";

const BUTTONS = ["Left", "Middle", "Right"];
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
/** The pixels, lines or pages in one notch of a wheel, by `deltaMode`. */
const NOTCH = [100, 3, 1];

/** @param {MouseEvent | KeyboardEvent} event */
const modifiers = (event) => ({
  shift: event.shiftKey,
  control: (event.ctrlKey || event.metaKey) && !event.altKey,
});

/**
 * Whether an input may press a button.
 * @param {unknown} input
 */
export const endsGesture = (input) => input instanceof Object && ("Up" in input || "Key" in input);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(input: unknown, time: number) => void} send
 */
export function watchInput(canvas, send) {
  /** @param {MouseEvent} pointer */
  function place({ clientX, clientY }) {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: (clientX - left) * devicePixelRatio, y: (clientY - top) * devicePixelRatio };
  }

  /**
   * Listens in place of the browser's own handling.
   * @template {keyof HTMLElementEventMap} K
   * @param {K} type
   * @param {(event: HTMLElementEventMap[K]) => unknown[]} inputs
   */
  function take(type, inputs) {
    const listener = (/** @type {HTMLElementEventMap[K]} */ event) => {
      if (event.cancelable) event.preventDefault();
      for (const input of inputs(event)) send(input, event.timeStamp);
    };
    canvas.addEventListener(type, listener, { passive: false });
  }

  for (const [type, kind] of /** @type {const} */ ([["mousedown", "Down"], ["mouseup", "Up"]])) {
    canvas.addEventListener(type, (event) => {
      // The fourth and fifth buttons are the browser's Back and Forward.
      if (event.button >= BUTTONS.length) return;
      // With Shift, Firefox opens its menu whatever the page says, so that click is its alone.
      if (IS_FIREFOX && kind === "Down" && event.button === 2 && event.shiftKey) return;
      event.preventDefault();
      const held = kind === "Down" ? [modifiers(event)] : [];
      send({ [kind]: [{ Mouse: BUTTONS[event.button] }, place(event), ...held] }, event.timeStamp);
    });
  }
  // The positions that the browser merged into one event matter to a fast, curved swipe.
  canvas.addEventListener("pointermove", (event) => {
    const merged = event.getCoalescedEvents?.() ?? [];
    const pointer = event.pointerType === "touch" ? { Finger: event.pointerId >>> 0 } : { Mouse: "Left" };
    for (const step of merged.length > 0 ? merged : [event]) {
      send({ Move: [pointer, place(step)] }, step.timeStamp);
    }
  });
  canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "touch") return;
    send({ Down: [{ Finger: event.pointerId >>> 0 }, place(event), modifiers(event)] }, event.timeStamp);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (event.pointerType === "touch") send({ Up: [{ Finger: event.pointerId >>> 0 }, place(event)] }, event.timeStamp);
  });
  // Without this, each tap would come again as a click.
  take("touchend", () => []);
  take("pointercancel", () => ["Cancel"]);
  take("mouseleave", () => ["Cancel"]);
  take("contextmenu", () => []);
  take("wheel", (event) => {
    const notch = NOTCH[event.deltaMode];
    return [{ Wheel: [place(event), { x: event.deltaX / notch, y: event.deltaY / notch }, modifiers(event)] }];
  });

  addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === COMPOSING) return;
    if (event.target instanceof HTMLInputElement && !BEYOND_FIELDS.includes(event.key)) return;
    const held = modifiers(event);
    const typed = [...event.key].length === 1;
    const letter = held.control ? event.key.toLowerCase() : event.key;
    const browsers = held.control ? !SHORTCUTS.includes(letter) : event.altKey && !typed;
    if (browsers || !(typed || event.key in KEYS)) return;
    event.preventDefault();
    if (event.repeat && ONCE_ONLY.includes(event.key)) return;
    send({ Key: [typed ? { Letter: letter } : KEYS[event.key], held] }, event.timeStamp);
  });
}
