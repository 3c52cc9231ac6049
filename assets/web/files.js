// Files and the clipboard, in and out.

/** @typedef {(event: unknown) => void} Send */
/** @typedef {(name: string, bytes: Uint8Array) => void} Receive */

const LARGEST = 64 * 1024 * 1024;

/**
 * @param {File | undefined} file
 * @param {Send} send
 * @param {Receive} receive
 */
async function open(file, send, receive) {
  if (!file) return;
  const name = wellFormed(file.name);
  try {
    if (file.size > LARGEST) throw new Error("too large: a record or a backup is at most 64 MiB");
    receive(name, new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    send({ Notice: `${name} cannot be opened: ${error instanceof Error ? error.message : error}` });
  }
}

/**
 * @param {Send} send
 * @param {Receive} receive
 */
export function watchFiles(send, receive) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0], send, receive);
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text) send({ Paste: wellFormed(text) });
    else open(event.clipboardData?.files[0], send, receive);
  });
}

/**
 * Half of a surrogate pair would not survive the trip through JSON.
 * @param {string} text
 */
const wellFormed = (text) => new TextDecoder().decode(new TextEncoder().encode(text));

/**
 * @param {Send} send
 * @param {Receive} receive
 * @returns {Record<string, import("./arcade.js").Verb>}
 */
export function fileVerbs(send, receive) {
  // Without the clipboard's API, or its permission, the browser's own prompt does the job.
  const copy = async (/** @type {string} */ text) => navigator.clipboard.writeText(text);
  const paste = async () => navigator.clipboard.readText();
  // It outlives each choice: a browser may collect an unreferenced input while its dialog is open.
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.addEventListener("change", () => open(picker.files?.[0], send, receive));
  return {
    copy(_, body) {
      const text = new TextDecoder().decode(body);
      copy(text).catch(() => prompt("Copy this:", text));
    },
    paste() {
      paste()
        .catch(() => prompt("Paste it here:"))
        .then((text) => text !== null && send({ Paste: wellFormed(text) }));
    },
    prompt(label, body) {
      // Later, because the dialog would stop the game in the middle of a frame.
      setTimeout(() => {
        const answer = prompt(label, new TextDecoder().decode(body));
        if (answer !== null) send({ Answer: [label, wellFormed(answer)] });
      });
    },
    download(name, body) {
      const href = URL.createObjectURL(new Blob([body], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    pick() {
      // Choosing the same file twice must count as a change.
      picker.value = "";
      picker.click();
    },
  };
}
