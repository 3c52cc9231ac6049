// History, which is replays, full pages of results and their index. It is kept in IndexedDB.
//
// IndexedDB answers only later, and a tab can close at any moment. So history is first written to
// `localStorage` like all else, and removed from there only once the database has it. What an earlier
// release left in `localStorage` moves the same way. No such document ever changes, so it does no harm
// if two tabs move one, or if a crash leaves it in both places.

import * as database from "./database.js";
import * as local from "./local.js";

/** Present once the database holds history, which a failure to open it then hides. */
const MOVED = "arcade/history-moved";
/** How long fetched texts are held after the last read, and how soon a failure is tried again. */
const PAUSE_MS = 5000;

/** @param {string} key A key, or a folder. */
export const isHistory = (key) => /^[\w-]+\/(replays|results\/(full|index))(\/|$)/.test(key);

/** @param {string} key */
const folderOf = (key) => key.slice(0, key.lastIndexOf("/"));

/** @type {Map<string, string | null | Error>} What has been fetched or written. Null is for nothing. */
const texts = new Map();
/** @type {Map<string, Set<string>>} For each folder, the keys that are known to be in it. */
const index = new Map();
/** @type {Map<string, true | Error>} The folders whose keys have all been fetched. */
const listed = new Map();
/** @type {{keys: Set<string>, folders: Set<string>}} What the game has asked for, and waits for. */
const wanted = { keys: new Set(), folders: new Set() };
/** @type {Map<string, string | null>} Imports and removals that the database has yet to take. */
const unsaved = new Map();
/** @type {Error | null} Why the last import was not kept. */
let failure = null;
let isUsable = true;
let isSaving = false;
let work = Promise.resolve();
let isScheduled = false;
let releaseTimer = 0;
let onChange = () => {};
const otherTabs = new BroadcastChannel("puzzle-arcade/history");

/** @param {string} folder */
function keysOf(folder) {
  const keys = index.get(folder) ?? new Set();
  index.set(folder, keys);
  return keys;
}

/**
 * @param {string} key
 * @param {boolean} isThere
 */
function note(key, isThere) {
  texts.delete(key);
  keysOf(folderOf(key))[isThere ? "add" : "delete"](key);
}

/** A database that cannot be read counts as empty, unless history is known to be in it. */
function unreadable(/** @type {unknown} */ error) {
  isUsable = false;
  return local.read(MOVED) === null ? null : local.failure(error);
}

async function fetchWanted() {
  const [folders, keys] = [[...wanted.folders], [...wanted.keys]];
  for (const folder of folders) {
    const found = await database.keysUnder(folder).catch(unreadable);
    for (const key of Array.isArray(found) ? found : []) if (unsaved.get(key) !== null) keysOf(folder).add(key);
    listed.set(folder, found instanceof Error ? found : true);
    wanted.folders.delete(folder);
  }
  const found = keys.length === 0 ? [] : await database.getAll(keys).catch(unreadable);
  keys.forEach((key, place) => {
    if (!texts.has(key)) texts.set(key, Array.isArray(found) ? (found[place] ?? null) : found);
    wanted.keys.delete(key);
  });
}

/** @param {[string, string | null][]} changes */
async function commit(changes) {
  await database.change(changes);
  isUsable = true;
  otherTabs.postMessage(changes.map(([key, text]) => [key, text !== null]));
}

async function saveUnsaved() {
  const changes = [...unsaved];
  if (changes.length === 0) return;
  isSaving = true;
  unsaved.clear();
  try {
    await commit(changes);
    if (changes.some(([, text]) => text !== null)) markMoved();
  } catch (error) {
    const created = changes.filter(([, text]) => text !== null);
    for (const [key] of created) note(key, false);
    if (created.length > 0) failure = local.failure(error);
  }
  isSaving = false;
}

function markMoved() {
  try {
    local.write(MOVED, "true");
  } catch {
    // The next move tries again.
  }
}

/** Moves history from `localStorage` to the database. If that fails, it stays where it is. */
async function moveToDatabase() {
  const keys = local.keys().filter(isHistory);
  /** @type {[string, string | null][]} */
  const all = keys.map((key) => [key, local.read(key)]);
  const moved = all.filter(([, text]) => text !== null);
  if (moved.length === 0) return;
  await commit(moved);
  for (const [key, text] of moved) {
    if (local.read(key) !== text && unsaved.get(key) === null) continue;
    note(key, true);
    texts.set(key, text);
    if (local.read(key) === text) local.remove(key);
  }
  markMoved();
}

/** Lets go of the texts, which for an export are all of history. */
function releaseLater() {
  clearTimeout(releaseTimer);
  releaseTimer = setTimeout(() => {
    if (isScheduled || isSaving || wanted.keys.size > 0) return releaseLater();
    texts.clear();
    for (const [folder, state] of listed) if (state !== true) listed.delete(folder);
  }, PAUSE_MS);
}

/** Does what waits, once the frame that asked for it is over, and then tells the game. */
function schedule() {
  if (isScheduled) return work;
  isScheduled = true;
  work = work.then(async () => {
    isScheduled = false;
    clearTimeout(releaseTimer);
    const isAwaited = wanted.keys.size + wanted.folders.size + unsaved.size > 0;
    await saveUnsaved();
    await fetchWanted().catch(() => {});
    if (isAwaited) onChange();
    await moveToDatabase().catch(() => {});
    releaseLater();
  });
  return work;
}

/**
 * @param {Set<string>} waiting
 * @param {string} name
 * @returns {never}
 */
function fetchLater(waiting, name) {
  waiting.add(name);
  schedule();
  throw new Error("Pending");
}

/** @param {string} key */
export function read(key) {
  const text = local.read(key) ?? texts.get(key);
  if (text instanceof Error) throw text;
  if (text !== undefined) return text;
  const isAbsent = listed.get(folderOf(key)) === true && !keysOf(folderOf(key)).has(key);
  return isAbsent ? null : fetchLater(wanted.keys, key);
}

/**
 * @param {string} folder
 * @returns {string[]} Its keys, but for any that are still only in `localStorage`.
 */
export function list(folder) {
  const state = listed.get(folder) ?? fetchLater(wanted.folders, folder);
  if (state !== true) throw state;
  return [...keysOf(folder)];
}

/**
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  // The index is only a cache, and too large to pass through `localStorage`.
  if (key.includes("/results/index/")) return isUsable ? create(key, text) : undefined;
  try {
    local.write(key, text);
  } catch (error) {
    // A very long replay must not hold up the saves that come after it.
    if (isUsable && key.includes("/replays/") && text.length > local.ROOM / 10) return create(key, text);
    throw error;
  } finally {
    schedule();
  }
  note(key, true);
  unsaved.delete(key);
}

/**
 * For an import, which is far more than `localStorage` could hold on its way.
 * @param {string} key
 * @param {string} text
 * @returns {void}
 */
export function create(key, text) {
  if (!isUsable) return write(key, text);
  note(key, true);
  texts.set(key, text);
  unsaved.set(key, text);
  schedule();
}

/** Throws until what was created has been kept, and if it never will be. */
export function settle() {
  if (isSaving || unsaved.size > 0) throw new Error("Pending");
  const error = failure;
  failure = null;
  if (error) throw error;
}

/** @param {string} key */
export function remove(key) {
  local.remove(key);
  note(key, false);
  texts.set(key, null);
  unsaved.set(key, null);
  schedule();
}

/**
 * Moves what `localStorage` holds, and lists the folders that a start needs.
 * @param {string[]} folders
 * @param {() => void} changed Called when more has been fetched, or another tab has saved history.
 */
export function openHistory(folders, changed) {
  onChange = changed;
  otherTabs.onmessage = ({ data }) => {
    for (const [key, isThere] of data) note(key, isThere);
    changed();
  };
  // Another tab's document is known here before it leaves `localStorage`.
  local.watch((key, text) => text !== null && isHistory(key) && note(key, true));
  for (const folder of folders) wanted.folders.add(folder);
  return schedule();
}
