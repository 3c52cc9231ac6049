// Loads the game, answers its calls, and gives it a frame only when it needs one.

import { feedVerbs, takeNewFeed } from "./feed.js";
import { fileVerbs, watchFiles } from "./files.js";
import { fontVerbs } from "./fonts.js";
import { openGraphics, watchGraphics } from "./graphics.js";
import { syncHistory, watchHistory } from "./history.js";
import { endsGesture, watchInput } from "./input.js";
import { fetchFile, fetchWithProgress, keepOffline } from "./loading.js";
import { hasFields, reflect, takeFocus, watchMirror } from "./mirror.js";
import { setMusicGain, soundVerbs, watchSound } from "./sound.js";
import { openStorage, storageVerbs, watchPersistence } from "./storage.js";
import { guessLanguage, words } from "./words.js";

/** @typedef {(name: string, body: Uint8Array<ArrayBuffer>) => string | Uint8Array | null | void} Verb */

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const preferences = {
  dark: matchMedia("(prefers-color-scheme: dark)"),
  reduced_motion: matchMedia("(prefers-reduced-motion: reduce)"),
  touch: matchMedia("(pointer: coarse)"),
};

/** @type {[number, unknown][]} */
const events = [];
/** @type {import("./files.js").Notice[]} */
const notices = [];
/** @type {{name: string, bytes: Uint8Array}[]} */
const files = [];
/** The files of the pack that this site ships, if any. */
let levels = {};
let storageAtRisk = false;
let running = false;
let frameRequest = 0;
let timer = 0;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} text */
function tell(text) {
  element("title").textContent = document.title = words("title");
  element("words").textContent = text;
}

/** @param {string} why */
function fail(why) {
  running = false;
  setMusicGain(0);
  canvas.hidden = element("mirror").hidden = true;
  element("message").hidden = false;
  tell(why);
  document.querySelector("progress")?.remove();
}

/** @param {string} cause */
function crash(cause) {
  console.error(cause);
  fail(words("crashed", cause));
}

function frame() {
  cancelAnimationFrame(frameRequest);
  frameRequest = 0;
  if (!running) return;
  try {
    const width = Math.max(1, Math.round(canvas.getBoundingClientRect().width * devicePixelRatio));
    const height = Math.max(1, Math.round(canvas.getBoundingClientRect().height * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      wasm_exports.resize(width, height);
    }
    wasm_exports.frame();
  } catch (error) {
    // A panic has told its cause already, and what it throws says only "unreachable".
    if (running) crash(String(error));
    throw error;
  }
}

function requestFrame() {
  frameRequest ||= requestAnimationFrame(frame);
}

/**
 * @param {unknown} event
 * @param {number} [time]
 */
function send(event, time = performance.now()) {
  events.push([time, event]);
  requestFrame();
}

/**
 * For what may open a picker or write to the clipboard: WebKit passes a gesture's leave to do so
 * only to a frame that was asked for during it.
 * @param {unknown} event
 * @param {number} [time]
 */
function sendGesture(event, time) {
  cancelAnimationFrame(frameRequest);
  frameRequest = 0;
  send(event, time);
}

function system() {
  const matches = Object.entries(preferences).map(([name, query]) => [name, query.matches]);
  const full = document.fullscreenEnabled ? document.fullscreenElement !== null : null;
  return { ...Object.fromEntries(matches), full_screen: full, storage_at_risk: storageAtRisk };
}

function measure() {
  const padding = getComputedStyle(element("safe-area"));
  const sides = [padding.paddingTop, padding.paddingRight, padding.paddingBottom, padding.paddingLeft];
  const insets = sides.map((side) => (parseFloat(side) || 0) * devicePixelRatio);
  return { width: canvas.width, height: canvas.height, density: devicePixelRatio, insets };
}

const present = () => ({
  now: performance.now(),
  date: Math.max(0, Math.floor(Date.now() / 1000)),
  utc_offset: Math.round(-60 * new Date().getTimezoneOffset()),
  window: measure(),
});

const inbox = { send, notify, receive, requestFrame };

/** @type {Record<string, Verb>} */
const verbs = {
  ...storageVerbs,
  ...soundVerbs,
  ...fileVerbs(inbox),
  ...feedVerbs(requestFrame),
  ...fontVerbs(requestFrame),
  start: () =>
    JSON.stringify({
      seed: crypto.getRandomValues(new Uint32Array(4)).join(),
      system: system(),
      site: location.origin + location.pathname,
      framed: window.top !== window,
      levels: Object.entries(levels),
      describe: new URLSearchParams(location.search).has("describe"),
      languages: navigator.languages,
      language: new URLSearchParams(location.search).get("lang") || null,
      present: present(),
    }),
  news: () =>
    JSON.stringify({
      present: present(),
      events: events.splice(0),
      notices: notices.splice(0),
      files: files.map((file) => file.name),
      feed: takeNewFeed(),
    }),
  enterFullScreen: () => void document.documentElement.requestFullscreen().catch(() => {}),
  leaveFullScreen: () => void document.exitFullscreen().catch(() => {}),
  now: () => String(performance.now()),
  file: () => files.shift()?.bytes,
  drawn(_, body) {
    const { wake, address, has_dialog, background, is_unsaved } = JSON.parse(decoder.decode(body));
    element("message").hidden = true;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
    syncHistory(address, has_dialog);
    // Only while it is needed, since a page that has this listener may not be kept for Back.
    window.onbeforeunload = is_unsaved ? (event) => event.preventDefault() : null;
    clearTimeout(timer);
    if (wake === null) return;
    if (wake <= performance.now()) requestFrame();
    else timer = setTimeout(requestFrame, wake - performance.now());
  },
  describe(_, body) {
    window.arcade = JSON.parse(decoder.decode(body));
  },
  reflect,
  fail: crash,
};

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function receive(name, bytes) {
  files.push({ name, bytes });
  requestFrame();
}

/** @param {import("./files.js").Notice} notice */
function notify(notice) {
  notices.push(notice);
  requestFrame();
}

/** The two imports of `src/platform/web/page.rs`. */
function bridge() {
  /** @type {Uint8Array} */
  let answer = new Uint8Array();
  /** @type {(start: number, length: number) => Uint8Array<ArrayBuffer>} */
  const copy = (start, length) => new Uint8Array(wasm_memory.buffer, start, length).slice();
  return {
    /** @param {number[]} spans The start and the length of the verb, the name and the body. */
    arcade_call(...spans) {
      const [verb, name, body] = [0, 2, 4].map((at) => copy(spans[at], spans[at + 1]));
      try {
        const result = verbs[decoder.decode(verb)](decoder.decode(name), body);
        if (result === null || result === undefined) return -1;
        answer = typeof result === "string" ? encoder.encode(result) : result;
        return answer.length;
      } catch (error) {
        answer = encoder.encode(error instanceof Error ? error.message : String(error));
        return -2 - answer.length;
      }
    },
    /** @param {number} into */
    arcade_answer(into) {
      new Uint8Array(wasm_memory.buffer, into, answer.length).set(answer);
    },
  };
}

function watchPage() {
  watchInput(canvas, (input, time) => (endsGesture(input) ? sendGesture : send)({ Input: input }, time), takeFocus);
  watchMirror(sendGesture);
  // A phone brings out its keyboard only for a field that gets the focus during the tap itself.
  addEventListener("touchend", () => hasFields() && frame());
  watchHistory(send);
  watchFiles(inbox);
  watchSound();
  watchPersistence(() => {
    storageAtRisk = true;
    send({ System: system() });
  });
  // A hidden page gets no frames, so the pause and its save cannot wait for one.
  const pause = () => {
    send({ Input: "FocusLost" });
    queueMicrotask(frame);
  };
  addEventListener("blur", pause);
  addEventListener("pagehide", pause);
  document.addEventListener("visibilitychange", () => (document.hidden ? pause() : requestFrame()));
  for (const query of Object.values(preferences)) {
    query.addEventListener("change", () => send({ System: system() }));
  }
  document.addEventListener("fullscreenchange", () => send({ System: system() }));
  new ResizeObserver(requestFrame).observe(canvas);
  addEventListener("resize", requestFrame);
  addEventListener("storage", () => send("StorageChanged"));
  addEventListener("focus", requestFrame);
  // Moving to a screen of another density resizes nothing.
  const watchDensity = () => {
    requestFrame();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
  };
  watchDensity();
  watchGraphics(canvas, () => {
    send({ Input: "FocusLost" });
    frame();
    fail(words("graphicsLost"));
  });
}

async function load() {
  guessLanguage();
  tell(words("loading"));
  if (!openGraphics(canvas)) return fail(words("noWebGl"));
  const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
  const storage = openStorage(() => send("StorageChanged"));
  const [program, pack] = await Promise.all([fetchWithProgress("arcade.wasm", bar), fetchFile("levels.json"), storage]);
  levels = await pack.json();
  // gl.js keeps the graphics. Its own loop and input handlers lose events, so they never start.
  const replaced = { run_animation_loop() {}, sapp_schedule_update() {}, sapp_set_cursor_grab() {} };
  const env = { ...importObject.env, ...replaced, ...bridge() };
  const { instance } = await WebAssembly.instantiate(program, { env });
  wasm_exports = /** @type {typeof wasm_exports} */ (/** @type {unknown} */ (instance.exports));
  wasm_memory = wasm_exports.memory;
  wasm_exports.main();
  running = true;
  watchPage();
  takeFocus();
  keepOffline(() => notify("NewVersion"));
}

load().catch((error) => fail(words("notLoaded", error.message)));
