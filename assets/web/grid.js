// A board as an ARIA grid. Of a large one, only the rows and columns around the cursor are there.

import { arrange, clipToSight, setAttributes, setText } from "./elements.js";

/**
 * As `AriaGrid` in `src/ui/runtime/mirror.rs`. A cell is its column and its row, from 0.
 * @typedef {object} Grid
 * @property {number} width
 * @property {number} height
 * @property {"square" | "hex"} tiling
 * @property {[number, number]} first
 * @property {[number, number]} cursor
 * @property {string[][]} rows
 * @property {boolean} read_only
 */

/** A cell's side in the style sheet. The grid is scaled, so that a zoom lays nothing out. */
const SIDE = 32;

/**
 * @param {string} role
 * @param {Record<string, number>} attributes
 */
function make(role, attributes) {
  const element = document.createElement("div");
  setAttributes(element, { role, ...attributes });
  return element;
}

/**
 * Gives the cursor's cell.
 * @param {HTMLElement} element
 * @param {Grid} grid
 * @param {import("./mirror.js").Part} part
 */
export function showGrid(element, { width, height, tiling, first: [left, top], cursor, rows, read_only }, part) {
  setAttributes(element, { "aria-colcount": width, "aria-rowcount": height, "aria-readonly": read_only || null });
  element.dataset.tiling = tiling;
  const scale = part.rect.w / rows[0].length / SIDE;
  element.style.transform = `translate(${part.rect.x}px, ${part.rect.y}px) scale(${scale})`;
  clipToSight(element, part, scale);
  const columnKeys = rows[0].map((_, x) => left + x);
  const rowKeys = rows.map((_, y) => top + y);
  const lines = arrange(element, rowKeys, (y) => make("row", { "aria-rowindex": top + y + 1 }));
  const cells = lines.map((line, y) => {
    const own = arrange(line, columnKeys, (x) => make("gridcell", { "aria-colindex": left + x + 1, tabindex: -1 }));
    own.forEach((cell, x) => setText(cell, rows[y][x]));
    return own;
  });
  const current = cells[cursor[1] - top][cursor[0] - left];
  const previous = element.querySelector("[tabindex='0']");
  if (previous !== current) {
    previous?.setAttribute("tabindex", "-1");
    current.tabIndex = 0;
  }
  return current;
}

/**
 * Null for an element that is no cell.
 * @param {Element} element
 */
export function cellAt(element) {
  const indices = [element.getAttribute("aria-colindex"), element.parentElement?.getAttribute("aria-rowindex")];
  return indices.every(Boolean) ? indices.map((index) => Number(index) - 1) : null;
}
