// Browser events as the game's `Input`, with positions in physical pixels from the canvas's corner.
//
// The elements of mirror.js lie over the canvas, where a screen reader's finger can find them. So a
// press begins on either, and the canvas then captures it.

import { IS_FIREFOX } from "./firefox.js";
import { modifiers, watchKeys } from "./keys.js";

const BUTTONS = ["Left", "Middle", "Right"];
/** A stylus's side button and its eraser, in `buttons`. */
const PEN_BUTTONS = 2 | 32;
/** The pixels, lines or pages in one notch of a wheel, by `deltaMode`. */
const NOTCH = [100, 3, 1];

/**
 * Whether an input may press a button.
 * @param {unknown} input
 */
export const endsGesture = (input) => input instanceof Object && ("Up" in input || "Key" in input);

/**
 * The field that is being typed in is the browser's to handle.
 * @param {Event} event
 */
const isInField = ({ target }) => target instanceof HTMLInputElement && target === document.activeElement;

/** @param {Event} event */
function keepFromBrowser(event) {
  if (event.cancelable) event.preventDefault();
}

/**
 * A stylus is a finger, or with its button held, the mouse's right button.
 * @param {PointerEvent} event
 */
const contactOf = ({ pointerType, pointerId, buttons }) =>
  pointerType === "pen" && buttons & PEN_BUTTONS ? { Mouse: "Right" } : { Finger: pointerId >>> 0 };

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(input: unknown, time: number) => void} send
 * @param {() => void} takeFocus
 */
export function watchInput(canvas, send, takeFocus) {
  const { body } = document;
  /** @type {Map<number, object>} Each finger and stylus that is down, as the game knows it. */
  const contacts = new Map();
  /** @type {Set<number>} */
  const heldButtons = new Set();
  /** @type {number | null} The mouse's id, unless something else made the latest press. */
  let mouse = null;
  let isReleasing = false;

  /** @param {MouseEvent} pointer */
  function place({ clientX, clientY }) {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: (clientX - left) * devicePixelRatio, y: (clientY - top) * devicePixelRatio };
  }

  /** @param {{x: number, y: number}} at */
  const isOutside = ({ x, y }) => x < 0 || y < 0 || x >= canvas.width || y >= canvas.height;

  /**
   * Only a pointer that is really down can be captured. That tells it from the press which a browser
   * makes up for a screen reader, whose click is for mirror.js.
   * @param {PointerEvent} event
   */
  function capture({ pointerId }) {
    try {
      canvas.setPointerCapture(pointerId);
    } catch {
      // There is no such pointer.
    }
    return canvas.hasPointerCapture(pointerId);
  }

  /**
   * @param {object} pointer
   * @param {MouseEvent} event
   */
  function release(pointer, event) {
    send({ Up: [pointer, place(event)] }, event.timeStamp);
    isReleasing = true;
    setTimeout(() => (isReleasing = false));
  }
  // WebKit gives the click of a captured press to the element where it began, which would act twice.
  body.addEventListener("click", (event) => isReleasing && event.stopPropagation(), { capture: true });

  body.addEventListener("pointerdown", (event) => {
    mouse = null;
    heldButtons.clear();
    if (isInField(event) || !(capture(event) || event.target === canvas)) return;
    if (event.pointerType === "mouse") {
      // Only the mouse's own events tell of a second button.
      mouse = event.pointerId;
      return;
    }
    event.preventDefault();
    takeFocus();
    contacts.set(event.pointerId, contactOf(event));
    send({ Down: [contactOf(event), place(event), modifiers(event)] }, event.timeStamp);
  });
  body.addEventListener("pointerup", (event) => {
    const contact = contacts.get(event.pointerId);
    contacts.delete(event.pointerId);
    if (contact) release(contact, event);
  });
  body.addEventListener("pointercancel", (event) => {
    contacts.delete(event.pointerId);
    send("Cancel", event.timeStamp);
  });
  // The positions that the browser merged into one event matter to a fast, curved swipe.
  body.addEventListener("pointermove", (event) => {
    const contact = contacts.get(event.pointerId);
    if (!contact && event.pointerType === "touch") return;
    const merged = event.getCoalescedEvents?.() ?? [];
    for (const step of merged.length > 0 ? merged : [event]) {
      // A captured mouse leaves the page with no event of its own.
      const hasLeft = !contact && isOutside(place(step));
      send(hasLeft ? "Cancel" : { Move: [contact ?? { Mouse: "Left" }, place(step)] }, step.timeStamp);
    }
  });
  body.addEventListener("mouseleave", (event) => {
    // WebKit also sends one as a capture ends, just before the release.
    if (contacts.size + heldButtons.size === 0) send("Cancel", event.timeStamp);
  });

  body.addEventListener("mousedown", (event) => {
    if (mouse === null || !(canvas.hasPointerCapture(mouse) || event.target === canvas)) return;
    // The fourth and fifth buttons are the browser's Back and Forward.
    if (event.button >= BUTTONS.length) return;
    // With Shift, Firefox opens its menu whatever the page says, so that click is its alone.
    if (IS_FIREFOX && event.button === 2 && event.shiftKey) return;
    event.preventDefault();
    takeFocus();
    heldButtons.add(event.button);
    send({ Down: [{ Mouse: BUTTONS[event.button] }, place(event), modifiers(event)] }, event.timeStamp);
  });
  body.addEventListener("mouseup", (event) => {
    if (!heldButtons.delete(event.button)) return;
    event.preventDefault();
    release({ Mouse: BUTTONS[event.button] }, event);
  });

  // Without this, each tap would come again as a click. A touch ends at the element where it began,
  // even if that has left the page.
  body.addEventListener("touchstart", (event) => {
    if (!isInField(event)) event.target?.addEventListener("touchend", keepFromBrowser, { once: true });
  });
  body.addEventListener("contextmenu", (event) => isInField(event) || keepFromBrowser(event));
  /** @param {WheelEvent} event */
  function turnWheel(event) {
    keepFromBrowser(event);
    const notch = NOTCH[event.deltaMode];
    const notches = { x: event.deltaX / notch, y: event.deltaY / notch };
    send({ Wheel: [place(event), notches, modifiers(event)] }, event.timeStamp);
  }
  body.addEventListener("wheel", turnWheel, { passive: false });
  watchKeys(send);
}
