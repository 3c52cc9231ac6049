// Letters that the game's fonts lack, drawn from the browser's; and a language's own font, kept offline.

const MEASURING_SIZE = 100;
const pen = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d", { willReadFrequently: true })
);

/** @param {number} size */
const fontOf = (size) => `bold ${size}px sans-serif`;

/**
 * Its place from the pen, and how much of each pixel it covers.
 * @param {string} letter
 * @param {number} size
 */
function drawLetter(letter, size) {
  pen.font = fontOf(size);
  const ink = pen.measureText(letter);
  const [left, top] = [Math.ceil(ink.actualBoundingBoxLeft) + 1, Math.ceil(ink.actualBoundingBoxAscent) + 1];
  const width = Math.max(1, left + Math.ceil(ink.actualBoundingBoxRight) + 1);
  const height = Math.max(1, top + Math.ceil(ink.actualBoundingBoxDescent) + 1);
  // A new size clears the canvas, and its font too.
  Object.assign(pen.canvas, { width, height });
  pen.font = fontOf(size);
  pen.fillText(letter, left, top);
  const coverage = pen.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 3);
  return [[-left, -top, width, height], [...coverage]];
}

/**
 * This version's font. Offline, an earlier version's will do.
 * @param {string} tag
 */
async function loadFont(tag) {
  const url = new URL(`fonts/${tag}.ttf`, import.meta.url).href;
  const key = new URL(`../font-${tag}`, import.meta.url);
  const cache = await globalThis.caches?.open("puzzle-arcade fonts").catch(() => undefined);
  const kept = await cache?.match(key);
  if (kept?.url === url) return kept;
  const fresh = await fetch(url).catch(() => undefined);
  if (!fresh?.ok) return kept;
  await cache?.put(key, fresh.clone()).catch(() => {});
  return fresh;
}

/**
 * @param {() => void} requestFrame
 * @returns {Record<string, import("./arcade.js").Verb>}
 */
export function fontVerbs(requestFrame) {
  /** @type {Uint8Array[]} */
  const arrived = [];
  /** @param {string} tag */
  async function fetchFont(tag) {
    const response = await loadFont(tag);
    if (!response) return;
    arrived.push(new Uint8Array(await response.arrayBuffer()));
    requestFrame();
  }
  return {
    measureLetter(letter) {
      pen.font = fontOf(MEASURING_SIZE);
      return String(pen.measureText(letter).width / MEASURING_SIZE);
    },
    drawLetter: (letter, size) => JSON.stringify(drawLetter(letter, Number(new TextDecoder().decode(size)))),
    // Without it, the browser's letters stay.
    fetchFont: (tag) => void fetchFont(tag).catch(() => {}),
    font: () => arrived.shift(),
  };
}
