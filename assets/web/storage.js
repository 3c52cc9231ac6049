// The game's `Storage`: history goes by `archive.js`, and all else is in `localStorage`.

import * as archive from "./archive.js";
import * as local from "./local.js";

/** Their history is listed before the game has loaded, so it cannot be asked for their names. */
const GAMES = ["mines", "mines-riddle", "dots"];
/** The keys of finished games and of own levels. A newcomer has neither. */
const PROGRESS = /^(levels|[\w-]+\/results)\//;
/** With less room than this, in bytes, the player is told. It is some weeks of heavy play. */
const LOW = 30_000_000;
/** A start waits no longer for a database that does not answer. */
const PATIENCE_MS = 3000;
const MEASURING_MS = 30_000;

let hasAskedToPersist = false;
let onRefusal = () => {};
let onChange = () => {};
let isLow = false;
let measuredAt = -Infinity;

/** Firefox puts the question to the player, so it waits until there is something to lose. */
async function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // A page that is not served securely has no `navigator.storage`.
  const isKept = await navigator.storage?.persist().catch(() => false);
  if (!isKept) onRefusal();
}

/** @param {() => void} refused Called if there is progress, and the browser may clear it. */
export function watchPersistence(refused) {
  onRefusal = refused;
  try {
    if (local.keys().some((key) => PROGRESS.test(key))) askToPersist();
  } catch {
    // Storage that is denied holds nothing to lose, and the game has a notice for it.
  }
}

async function measureRoom() {
  measuredAt = performance.now();
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate()) ?? {};
  const wasLow = isLow;
  isLow = quota - usage < LOW || local.used() > 0.8 * local.ROOM;
  if (isLow !== wasLow) onChange();
}

/** With one, the game can start before the database has answered. */
function hasSummary() {
  try {
    return local.keys().some((key) => key.includes("/results/summary/"));
  } catch {
    return false;
  }
}

/**
 * Gets storage ready for the game to start.
 * @param {() => void} changed Called when what the game can read has changed.
 */
export function openStorage(changed) {
  onChange = changed;
  const opened = archive.openHistory(GAMES.map((game) => `${game}/results/full`), changed);
  const measured = opened.then(measureRoom).catch(() => {});
  if (hasSummary()) return null;
  return Promise.race([measured, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** @param {string} key */
const placeOf = (key) => (archive.isHistory(key) ? archive : local);

/** @type {(write: (key: string, text: string) => void, key: string, body: Uint8Array) => void} */
function save(write, key, body) {
  write(key, new TextDecoder().decode(body));
  if (PROGRESS.test(key)) askToPersist();
}

/** @type {Record<string, import("./arcade.js").Verb>} */
export const storageVerbs = {
  read: (key) => placeOf(key).read(key),
  write: (key, body) => save(placeOf(key).write, key, body),
  create: (key, body) => save(archive.isHistory(key) ? archive.create : local.write, key, body),
  settle: archive.settle,
  remove(key) {
    placeOf(key).remove(key);
    if (isLow) measuredAt = -Infinity;
  },
  list(folder) {
    const start = `${folder}/`;
    const all = [...local.keys(), ...(archive.isHistory(folder) ? archive.list(folder) : [])];
    const inside = all.filter((key) => key.startsWith(start));
    return JSON.stringify(inside.map((key) => key.slice(start.length)).filter((name) => !name.includes("/")));
  },
  isLow() {
    if (performance.now() > measuredAt + MEASURING_MS) measureRoom().catch(() => {});
    return String(isLow);
  },
};
