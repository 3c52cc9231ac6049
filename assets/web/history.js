// One history entry for each screen above the home, each with its address, and one more for a
// dialog, so that the browser's Back, Forward and reload work. An address begins with "#/"; any other
// fragment is a link.
//
// If a page adds an entry with no gesture since the last Back or Forward, Chromium's Back skips all
// of that page's entries. So nothing that Back or Forward brings about may add one.

const ROOT = "#/";

/** @type {string[]} A part for each screen, as of the game's last frame. */
let shown = [];
let hasDialog = false;
/** The depth of the current entry, which a `popstate` has already replaced. */
let standing = 0;
/** @type {number | null} The depth that a jump of our own is bound for. */
let jumpingTo = null;
/** @type {number | null} The depth that Back has left since the last frame. */
let leftByBack = null;
let hasGesture = false;

/** @returns {number} */
const entryDepth = () => history.state?.depth ?? 0;

/** @param {string[]} parts */
const fragment = (parts) => (parts.length > 0 ? ROOT + parts.map(encodeURIComponent).join("/") : "");

/** @param {string[]} parts */
const addressOf = (parts) => location.pathname + location.search + fragment(parts);

/** @returns {string[]} None if it has been mistyped. */
function partsOfAddress() {
  try {
    return location.hash.slice(ROOT.length).split("/").filter(Boolean).map(decodeURIComponent);
  } catch {
    return [];
  }
}

/** @param {number} depth */
function jumpTo(depth) {
  jumpingTo = depth;
  history.go(depth - entryDepth());
}

/**
 * @param {string[]} parts
 * @param {boolean} isDialogOpen
 */
export function syncHistory(parts, isDialogOpen) {
  [shown, hasDialog] = [parts, isDialogOpen];
  if (jumpingTo !== null) return;
  const depth = entryDepth();
  // A dialog that came with no gesture goes without an entry. Back then closes it by leaving its
  // screen's entry, which is still there to step forward to.
  const wanted = parts.length + (hasDialog && (hasGesture || depth > parts.length) ? 1 : 0);
  const hasLeftOwnEntry = leftByBack === wanted;
  leftByBack = null;
  if (depth > wanted || hasLeftOwnEntry) return jumpTo(wanted);
  const own = parts.slice(0, depth);
  if (location.hash !== fragment(own)) history.replaceState({ depth }, "", addressOf(own));
  for (let next = depth + 1; next <= wanted; next++) {
    history.pushState({ depth: next }, "", addressOf(parts.slice(0, next)));
  }
  standing = wanted;
}

/** @param {(event: string | object) => void} send */
export function watchHistory(send) {
  // A link's code is soon replaced by an address, so a reload comes back to the game as it stands.
  const follow = () => {
    const isLink = location.hash !== "" && !location.hash.startsWith(ROOT);
    send(isLink ? { Link: location.hash } : { Address: partsOfAddress() });
  };
  standing = entryDepth();
  if (location.hash) follow();
  for (const type of ["pointerup", "click", "keydown"]) {
    /** @param {Event} event */
    const note = (event) => {
      // Esc is no gesture to a browser, and Alt with an arrow is Back itself.
      hasGesture ||= !(event instanceof KeyboardEvent && (event.key === "Escape" || event.altKey));
    };
    addEventListener(type, note, { capture: true });
  }
  addEventListener("popstate", () => {
    // What was typed or followed in this tab has added an entry, which stands for one more screen.
    const isNew = history.state === null && location.hash !== "";
    if (isNew) history.replaceState({ depth: standing + 1 }, "");
    const [from, isOwnJump] = [standing, !isNew && entryDepth() === jumpingTo];
    [standing, jumpingTo, hasGesture] = [entryDepth(), null, false];
    if (isOwnJump) {
      syncHistory(shown, hasDialog);
    } else if (standing === from - 1) {
      // It may only close a dialog.
      leftByBack = from;
      send("Back");
    } else {
      follow();
    }
  });
}
