// The game's screen as unseen elements over the canvas, for screen readers and for typing.
// They are changed in place, so that a reader keeps its position, and the focus is the game's.

import { announce, keepAnnouncerIn } from "./announcer.js";
import { arrange, clipToSight, setAttributes, setText } from "./elements.js";
import { cellAt, showGrid } from "./grid.js";
import { enterField, makeField, settleField } from "./typing.js";
import { words } from "./words.js";

/** @typedef {{x: number, y: number, w: number, h: number}} Rect */

/**
 * As `Element` in `src/ui/runtime/mirror.rs`.
 * @typedef {object} Part
 * @property {string | null} id
 * @property {string} role
 * @property {string} name
 * @property {string} value
 * @property {boolean} disabled
 * @property {boolean} chosen
 * @property {boolean} focused
 * @property {Rect} rect
 * @property {Rect | null} clip
 * @property {number | null} share
 * @property {boolean} digits
 * @property {number | null} after_caret
 * @property {import("./grid.js").Grid | null} grid
 * @property {Part[]} children
 */

/**
 * As `MirrorStyle` in `src/platform/web/mirror.rs`.
 * @typedef {{language: string, scale: number, text_size: number, ink: string, card: string, rim: string}} MirrorStyle
 */

const CONTAINERS = ["group", "radiogroup", "dialog", "table", "row"];
const CONTROLS = ["button", "switch", "radio", "slider"];

const root = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {WeakMap<Element, Part>} */
const parts = new WeakMap();
/** The element that has the game's focus. */
let holder = root;
/** @type {(event: unknown) => void} */
let send = () => {};

/** @param {Part} part */
function make({ role, id }) {
  if (role === "textbox") return makeField((text) => send({ Answer: [id, text] }));
  const element = document.createElement({ paragraph: "p", heading: "h1" }[role] ?? "div");
  if (element instanceof HTMLDivElement) element.setAttribute("role", role);
  if (CONTAINERS.includes(role)) element.className = "container";
  if (CONTROLS.includes(role)) element.tabIndex = 0;
  return element;
}

/**
 * @param {Part} part
 * @returns {Record<string, string | number | boolean | null>}
 */
function attributesOf({ role, name, value, chosen, share, digits }) {
  switch (role) {
    case "paragraph":
    case "heading":
    case "row":
    case "columnheader":
    case "cell":
      return {};
    case "button":
      return { "aria-description": value || null, "aria-pressed": chosen || null };
    case "switch":
    case "radio":
      return { "aria-checked": chosen };
    case "slider":
      return { "aria-label": name, "aria-valuenow": Math.round(100 * (share ?? 0)), "aria-valuetext": value || null };
    case "textbox":
      return { "aria-label": name, inputmode: digits ? "numeric" : null };
    default:
      return { "aria-label": name, "aria-modal": role === "dialog" || null };
  }
}

/**
 * @param {HTMLElement} element
 * @param {Part} part
 */
function update(element, part) {
  const { role, name, rect, grid } = part;
  parts.set(element, part);
  setAttributes(element, { ...attributesOf(part), "aria-disabled": part.disabled || null });
  element.classList.toggle("placed", rect.w > 0 && !CONTAINERS.includes(role));
  const focusable = grid ? showGrid(element, grid, part) : element;
  if (part.focused) holder = focusable;
  if (grid) return;
  const [left, top, width, height] = [rect.x, rect.y, rect.w, rect.h].map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
  if (CONTAINERS.includes(role)) return show(element, part.children);
  clipToSight(element, part);
  if (!element.hasAttribute("aria-label")) setText(element, name);
}

/**
 * A control is known by its id, and anything else by its place among its like.
 * @param {HTMLElement} parent
 * @param {Part[]} children
 */
function show(parent, children) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  const keys = children.map(({ role, id }) => {
    const kind = `${role} ${id}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return `${kind} ${counts.get(kind)}`;
  });
  arrange(parent, keys, (at) => make(children[at])).forEach((element, at) => update(element, children[at]));
}

/** The first heading is the screen's title. */
function rankHeadings() {
  root.querySelectorAll("h1").forEach((heading, at) => setAttributes(heading, { "aria-level": at > 0 ? 2 : null }));
}

/** @param {MirrorStyle} look */
function dress({ language, scale, text_size, ink, card, rim }) {
  setAttributes(document.documentElement, { lang: language });
  if (document.title !== words("title")) document.title = words("title");
  const variables = { zoom: scale / devicePixelRatio, "text-size": `${text_size}px`, ink, card, rim };
  for (const [name, value] of Object.entries(variables)) root.style.setProperty(`--${name}`, String(value));
}

/** Gives the page's focus to whatever has the game's. */
export function takeFocus() {
  if (document.activeElement === holder && document.hasFocus()) return;
  const part = parts.get(holder);
  if (part && holder instanceof HTMLInputElement) enterField(holder, part);
  else holder.focus({ preventScroll: true });
}

export const hasFields = () => root.querySelector("input") !== null;

/** @type {import("./arcade.js").Verb} */
export function reflect(_, body) {
  /** @type {[{elements: Part[] | null, news: string[]}, MirrorStyle]} */
  const [{ elements, news }, look] = JSON.parse(new TextDecoder().decode(body));
  const hadFocus = document.hasFocus();
  dress(look);
  if (elements) {
    holder = root;
    show(root, elements);
    rankHeadings();
    keepAnnouncerIn(root.querySelector("[role=dialog]") ?? root);
  }
  for (const field of root.querySelectorAll("input")) settleField(field, /** @type {Part} */ (parts.get(field)));
  // A page around this one keeps the focus if it has it.
  if (hadFocus) takeFocus();
  announce(news);
}

/**
 * The control and the cell that an element is, as `Access` in `src/ui/input/mod.rs` takes them.
 * @param {EventTarget | null} target
 */
function placeOf(target) {
  if (!(target instanceof Element)) return null;
  const id = parts.get(target.closest("[role=grid]") ?? target)?.id;
  return id && target.matches("[tabindex], input") ? [id, cellAt(target)] : null;
}

/** @param {(event: unknown) => void} sendToGame */
export function watchMirror(sendToGame) {
  send = sendToGame;
  root.addEventListener("focusin", ({ target }) => {
    const place = placeOf(target);
    if (place && target !== holder) send({ Access: { Focus: place } });
  });
  // input.js keeps back the click of a real press, so this one is a screen reader's.
  root.addEventListener("click", ({ target }) => {
    const place = placeOf(target);
    if (place && !(target instanceof HTMLInputElement)) send({ Access: { Press: place } });
  });
}
