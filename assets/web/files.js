// Files and the clipboard, in and out.

import { offerFeed } from "./feed.js";
import { IS_FIREFOX } from "./firefox.js";

/**
 * What the page has to tell the player, as in `src/platform/web/notice.rs`.
 * @typedef {"NewVersion"
 *   | {Copied: string}
 *   | {TooLarge: {name: string, mebibytes: number}}
 *   | {Unreadable: {name: string, cause: string}}} Notice
 */

/**
 * The ways in to the game.
 * @typedef {object} Inbox
 * @property {(event: unknown) => void} send
 * @property {(notice: Notice) => void} notify
 * @property {(name: string, bytes: Uint8Array) => void} receive
 * @property {() => void} requestFrame
 */

/** Chromium cuts a longer text in a prompt. */
const LONGEST_PROMPT = 2000;
/** As `Limit` in `src/puzzle/text.rs` has them. */
const [MOST_MEBIBYTES, MOST_FOR_BACKUP, START] = [64, 600, 256];

/**
 * @param {File | undefined} file
 * @param {Inbox} inbox
 */
async function open(file, { notify, receive }) {
  if (!file) return;
  const name = wellFormed(file.name);
  try {
    const mebibytes = (await file.slice(0, START).text()).includes('"backup"') ? MOST_FOR_BACKUP : MOST_MEBIBYTES;
    if (file.size > mebibytes * 2 ** 20) return notify({ TooLarge: { name, mebibytes } });
    receive(name, new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    notify({ Unreadable: { name, cause: error instanceof Error ? error.message : String(error) } });
  }
}

/** @param {Inbox} inbox */
export function watchFiles(inbox) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const dropped = [...(event.dataTransfer?.items ?? [])].flatMap((item) => {
      const entry = item.webkitGetAsEntry();
      return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
    });
    if (dropped.length === 0) return;
    if (dropped.length === 1 && dropped[0] instanceof File) return void open(dropped[0], inbox);
    offerFeed(dropped);
    inbox.requestFrame();
  });
  addEventListener("paste", (event) => {
    if (event.target instanceof HTMLInputElement) return;
    const text = event.clipboardData?.getData("text");
    if (text) inbox.send({ Paste: wellFormed(text) });
    else open(event.clipboardData?.files[0], inbox);
  });
}

/**
 * Half of a surrogate pair would not survive the trip through JSON.
 * @param {string} text
 */
export const wellFormed = (text) => new TextDecoder().decode(new TextEncoder().encode(text));

/**
 * The older way to copy, which needs only a gesture. A frame on another site, as on itch.io, is
 * denied the newer one. Says whether it worked.
 * @param {string} text
 */
function copyByCommand(text) {
  let isWritten = false;
  /** @param {ClipboardEvent} event */
  const write = (event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
    isWritten = event.clipboardData !== null;
  };
  addEventListener("copy", write);
  const isDone = document.execCommand("copy");
  removeEventListener("copy", write);
  return isDone && isWritten;
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Inbox} inbox
 * @returns {Record<string, import("./arcade.js").Verb>}
 */
export function fileVerbs(inbox) {
  // Without the clipboard's API, or its permission, the browser's own prompt does the job.
  const copy = async (/** @type {string} */ text) => copyByCommand(text) || navigator.clipboard.writeText(text);
  const paste = async () => navigator.clipboard.readText();
  // It outlives each choice: a browser may collect an unreferenced input while its dialog is open.
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.addEventListener("change", () => open(picker.files?.[0], inbox));
  return {
    copy(label, body) {
      const [text, done] = JSON.parse(new TextDecoder().decode(body));
      copy(text).then(
        () => inbox.notify({ Copied: done }),
        () => (text.length > LONGEST_PROMPT ? download("puzzle-arcade.txt", text) : prompt(label, text)),
      );
    },
    paste(label) {
      paste()
        // Firefox asks each time with a Paste bubble, so its refusal is the player's own.
        .catch((error) => (IS_FIREFOX && error.name === "NotAllowedError" ? null : prompt(label)))
        .then((text) => text !== null && inbox.send({ Paste: wellFormed(text) }));
    },
    download,
    pick() {
      // Choosing the same file twice must count as a change.
      picker.value = "";
      picker.click();
    },
  };
}
