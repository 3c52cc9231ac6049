// The IndexedDB database that holds history: one store of texts, by their keys.

const STORE = "documents";

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("puzzle-arcade", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const database = request.result;
      // A later release in another tab must be able to upgrade it.
      database.onversionchange = () => database.close();
      resolve(database);
    };
  });
}

/**
 * Gives the results of the requests once all of them are done, and any writes are on the disk.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest[]} ask
 */
async function transact(mode, ask) {
  try {
    const transaction = (await (connection ??= connect())).transaction(STORE, mode, { durability: "strict" });
    /** @type {IDBRequest[]} */
    let requests = [];
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
      try {
        requests = ask(transaction.objectStore(STORE));
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
    return requests.map((request) => request.result);
  } catch (error) {
    // A browser may drop the connection of a page in the background, so the next try opens another.
    connection = null;
    throw error;
  }
}

/**
 * @param {string[]} keys
 * @returns {Promise<(string | undefined)[]>}
 */
export const getAll = (keys) => transact("readonly", (store) => keys.map((key) => store.get(key)));

/**
 * @param {string} folder
 * @returns {Promise<string[]>}
 */
export async function keysUnder(folder) {
  const inside = () => IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`);
  const [keys] = await transact("readonly", (store) => [store.getAllKeys(inside())]);
  return keys;
}

/**
 * Makes all the changes or none.
 * @param {[string, string | null][]} changes A key's new text, or null to remove it.
 */
export const change = (changes) =>
  transact("readwrite", (store) =>
    changes.map(([key, text]) => (text === null ? store.delete(key) : store.put(text, key))),
  );
