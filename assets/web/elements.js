// Changing elements no more than they need, since a screen reader may speak of each change.

/** @type {WeakMap<Element, Map<string | number, HTMLElement>>} */
const arranged = new WeakMap();

/**
 * Gives `parent` a child for each key, in order, and keeps those that it has for them already.
 * @param {Element} parent
 * @param {(string | number)[]} keys
 * @param {(at: number) => HTMLElement} make
 */
export function arrange(parent, keys, make) {
  const earlier = arranged.get(parent) ?? new Map();
  const children = new Map(keys.map((key, at) => [key, /** @type {HTMLElement} */ (earlier.get(key) ?? make(at))]));
  arranged.set(parent, children);
  for (const [key, child] of earlier) {
    if (!children.has(key)) child.remove();
  }
  let next = parent.firstElementChild;
  for (const child of children.values()) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
  return [...children.values()];
}

/**
 * @param {Element} element
 * @param {Record<string, string | number | boolean | null>} attributes Null takes one away.
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Cuts off what is scrolled out of sight, so that it is not found in front of what is drawn there.
 * @param {HTMLElement} element
 * @param {import("./mirror.js").Part} part
 * @param {number} [scale] By how much the element is enlarged.
 */
export function clipToSight(element, { rect, clip }, scale = 1) {
  const { x, y, w, h } = clip ?? rect;
  const cuts = [y - rect.y, rect.x + rect.w - x - w, rect.y + rect.h - y - h, x - rect.x];
  const inset = cuts.map((cut) => `${Math.max(0, cut) / scale}px`).join(" ");
  element.style.clipPath = cuts.some((cut) => cut > 0.5) ? `inset(${inset})` : "";
}
