// The game's `Storage`, in `localStorage`. An error's message is the name of the browser's exception.

const PREFIX = "puzzle-arcade/";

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

/** @type {Record<string, import("./arcade.js").Verb>} */
export const storageVerbs = {
  read: (key) => withStorage((storage) => storage.getItem(PREFIX + key)),
  write: (key, body) => withStorage((storage) => storage.setItem(PREFIX + key, new TextDecoder().decode(body))),
  remove: (key) => withStorage((storage) => storage.removeItem(PREFIX + key)),
  list(folder) {
    const start = `${PREFIX}${folder}/`;
    const inside = withStorage(Object.keys).filter((key) => key.startsWith(start));
    return JSON.stringify(inside.map((key) => key.slice(start.length)).filter((name) => !name.includes("/")));
  },
};
