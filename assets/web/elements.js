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
