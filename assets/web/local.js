// The game's keys in `localStorage`. An error's message is the name of the browser's exception.

const PREFIX = "puzzle-arcade/";
/** How many characters a browser gives an origin, at the least. */
export const ROOM = 5_000_000;

/** @param {unknown} error */
export const failure = (error) => new Error(error instanceof Error ? error.name : "Error", { cause: error });

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T}
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    throw failure(error);
  }
}

/** @returns {string[]} */
export function keys() {
  const own = withStorage(Object.keys).filter((key) => key.startsWith(PREFIX));
  return own.map((key) => key.slice(PREFIX.length));
}

/** @param {string} key */
export const read = (key) => withStorage((storage) => storage.getItem(PREFIX + key));

/** @type {(key: string, text: string) => void} */
export const write = (key, text) => withStorage((storage) => storage.setItem(PREFIX + key, text));

/** @param {string} key */
export const remove = (key) => withStorage((storage) => storage.removeItem(PREFIX + key));

/** The characters in use, by other projects on this origin too. */
export const used = () =>
  withStorage((storage) => Object.entries(storage).reduce((sum, [key, text]) => sum + key.length + text.length, 0));

/** @param {(key: string, text: string | null) => void} changed Called for each change by another tab. */
export function watch(changed) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX)) changed(key.slice(PREFIX.length), newValue);
  });
}
