// Many files, or folders of them, for `src/platform/web/feed.rs`. They are listed first, and then
// read a few at a time as the game takes them.

/**
 * A file that has been found. A folder that cannot be listed is one that fails to open.
 * @typedef {{name: string, is_named: boolean, open: () => Promise<File>}} Found
 */

/**
 * A file that is being read, until it has its bytes or a fault.
 * @typedef {object} Reading
 * @property {Found} found
 * @property {number} size
 * @property {Uint8Array} [bytes]
 * @property {"TooLarge" | {Unreadable: string}} [fault]
 */

/** How many files, and about how many bytes, are read before they are wanted. */
const [FILES_AHEAD, BYTES_AHEAD] = [32, 16 * 2 ** 20];

/** @param {unknown} error */
const unreadable = (error) => ({ Unreadable: error instanceof Error ? error.message : String(error) });

/** @param {string} name */
const isHidden = (name) => name.startsWith(".");

class Feed {
  /** @type {Found[]} */
  found = [];
  /** @type {Reading[]} */
  ahead = [];
  taken = 0;
  isListed = false;
  isEnded = false;
  onRoom = () => {};

  /** @param {(File | FileSystemEntry)[]} brought */
  constructor(brought) {
    this.brought = brought;
  }

  /** @param {string[]} endings Those of the files to take from a folder. */
  async list(endings) {
    const isWanted = (/** @type {string} */ name) => endings.some((it) => name.toLowerCase().endsWith(`.${it}`));
    for (const item of this.brought) {
      if (!(item instanceof File)) {
        await this.listFolder(/** @type {FileSystemDirectoryEntry} */ (item), isWanted);
        continue;
      }
      // A folder that was chosen comes as all of its files, each with its path.
      const path = item.webkitRelativePath;
      if (path === "" || (isWanted(path) && !path.split("/").slice(1).some(isHidden))) {
        this.found.push({ name: path || item.name, is_named: path === "", open: async () => item });
      }
    }
    this.isListed = true;
  }

  /**
   * @param {FileSystemDirectoryEntry} folder
   * @param {(name: string) => boolean} isWanted
   */
  async listFolder(folder, isWanted) {
    /** @type {(entry: FileSystemEntry, open: Found["open"]) => void} */
    const add = (entry, open) => void this.found.push({ name: entry.fullPath.slice(1), is_named: false, open });
    const reader = folder.createReader();
    try {
      while (!this.isEnded) {
        /** @type {FileSystemEntry[]} */
        const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
        if (entries.length === 0) return;
        for (const entry of entries.filter(({ name }) => !isHidden(name))) {
          const file = /** @type {FileSystemFileEntry} */ (entry);
          if (entry.isDirectory) await this.listFolder(/** @type {FileSystemDirectoryEntry} */ (entry), isWanted);
          else if (isWanted(entry.name)) add(entry, () => new Promise((resolve, reject) => file.file(resolve, reject)));
        }
      }
    } catch (error) {
      add(folder, () => Promise.reject(error));
    }
  }

  /** @param {number} mostBytes In one file. */
  async read(mostBytes) {
    this.found.sort((a, b) => (a.name < b.name ? -1 : 1));
    for (let start = 0; start < this.found.length && !this.isEnded; start += FILES_AHEAD) {
      // An answer comes only between frames, so many are asked for at once.
      const group = this.found.slice(start, start + FILES_AHEAD);
      const files = await Promise.all(group.map((found) => found.open().catch(unreadable)));
      for (const [index, file] of files.entries()) {
        while (this.isFull()) await new Promise((resolve) => (this.onRoom = () => resolve(null)));
        /** @type {Reading} */
        const reading = { found: group[index], size: 0 };
        this.ahead.push(reading);
        if (!(file instanceof File)) reading.fault = file;
        else if (file.size > mostBytes) reading.fault = "TooLarge";
        else fill(reading, file);
      }
    }
  }

  isFull() {
    return this.ahead.length >= FILES_AHEAD || this.ahead.reduce((sum, { size }) => sum + size, 0) > BYTES_AHEAD;
  }

  /** As `Next` in `src/platform/web/feed.rs`. */
  next() {
    if (this.isListed && this.taken === this.found.length) return "End";
    const [first] = this.ahead;
    if (!first?.bytes && !first?.fault) return "Waiting";
    // Half of a surrogate pair would not survive the trip through JSON.
    const name = new TextDecoder().decode(new TextEncoder().encode(first.found.name));
    return { File: { name, is_named: first.found.is_named, fault: first.fault } };
  }

  take() {
    this.taken += 1;
    this.onRoom();
    return this.ahead.shift()?.bytes;
  }
}

/**
 * @param {Reading} reading
 * @param {File} file
 */
async function fill(reading, file) {
  reading.size = file.size;
  try {
    reading.bytes = new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    reading.fault = unreadable(error);
  }
}

/** @type {Map<string, Feed>} Those that the game has started, by their numbers. */
const feeds = new Map();
/** @type {Feed | null} One that the game has yet to hear of. */
let offered = null;
let count = 0;

/** @param {(File | FileSystemEntry)[]} brought Files, and the entries of folders. */
export function offerFeed(brought) {
  offered = new Feed(brought);
}

/** The number of a feed that has just been offered, if there is one. */
export function takeNewFeed() {
  if (!offered) return null;
  feeds.set(String(++count), offered);
  offered = null;
  return count;
}

/**
 * @param {() => void} requestFrame
 * @returns {Record<string, import("./arcade.js").Verb>}
 */
export function feedVerbs(requestFrame) {
  const feed = (/** @type {string} */ number) => /** @type {Feed} */ (feeds.get(number));
  // It outlives each choice: a browser may collect an unreferenced input while its dialog is open.
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  picker.addEventListener("change", () => {
    offerFeed([...(picker.files ?? [])]);
    requestFrame();
  });
  return {
    pickMany(what) {
      Object.assign(picker, { value: "", webkitdirectory: what === "folder" }).click();
    },
    startFeed(number, body) {
      const [[endings, mostBytes], started] = [JSON.parse(new TextDecoder().decode(body)), feed(number)];
      started.list(endings).then(() => started.read(mostBytes));
    },
    feedLeft: (number) => String(feed(number).found.length - feed(number).taken),
    feedNext: (number) => JSON.stringify(feed(number).next()),
    feedTake: (number) => feed(number).take(),
    endFeed(number) {
      feed(number).isEnded = true;
      feeds.delete(number);
    },
  };
}
