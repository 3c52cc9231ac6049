// The live region, through which a screen reader hears of moves, hints and results.

/** News waits for the focus to move first, which would cut it off. */
const DELAY_MS = 120;
/** So many lines stay, to be read again. */
const KEPT = 8;

const log = /** @type {HTMLElement} */ (document.querySelector("[role=log]"));

/**
 * What lies outside a modal dialog is not read.
 * @param {Element} container
 */
export function keepAnnouncerIn(container) {
  if (log.parentElement === container) return;
  log.replaceChildren();
  container.append(log);
}

/** @param {string[]} lines */
export function announce(lines) {
  if (lines.length === 0) return;
  setTimeout(() => {
    while (log.childElementCount > Math.max(0, KEPT - lines.length)) log.firstElementChild?.remove();
    log.append(...lines.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
  }, DELAY_MS);
}
