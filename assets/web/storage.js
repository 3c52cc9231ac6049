// The game's `Storage`, in `localStorage`. An error's message is the name of the browser's exception.

const PREFIX = "puzzle-arcade/";
/** The keys of finished games and of own levels. A newcomer has neither. */
const PROGRESS = /^(levels|\w+\/results)\//;

let hasAskedToPersist = false;
let onRefusal = () => {};

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T}
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    throw new Error(error instanceof Error ? error.name : "Error", { cause: error });
  }
}

/** @returns {string[]} */
function keys() {
  const own = withStorage(Object.keys).filter((key) => key.startsWith(PREFIX));
  return own.map((key) => key.slice(PREFIX.length));
}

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
    if (keys().some((key) => PROGRESS.test(key))) askToPersist();
  } catch {
    // Storage that is denied holds nothing to lose, and the game has a notice for it.
  }
}

/** @type {Record<string, import("./arcade.js").Verb>} */
export const storageVerbs = {
  read: (key) => withStorage((storage) => storage.getItem(PREFIX + key)),
  write(key, body) {
    withStorage((storage) => storage.setItem(PREFIX + key, new TextDecoder().decode(body)));
    if (PROGRESS.test(key)) askToPersist();
  },
  remove: (key) => withStorage((storage) => storage.removeItem(PREFIX + key)),
  list(folder) {
    const start = `${folder}/`;
    const inside = keys().filter((key) => key.startsWith(start));
    return JSON.stringify(inside.map((key) => key.slice(start.length)).filter((name) => !name.includes("/")));
  },
};
