// One history entry for each screen above the launcher, each with its address, so that the
// browser's Back, Forward and reload work. An address begins with "#/"; any other fragment is a link.

const ROOT = "#/";

/** @type {string[]} A part for each screen, as of the game's last frame. */
let shown = [];
/** A jump of our own is under way, and its `popstate` is not the player's. */
let jumping = false;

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

/** @param {string[]} parts */
export function syncHistory(parts) {
  shown = parts;
  if (jumping) return;
  const depth = entryDepth();
  if (depth > parts.length) {
    jumping = true;
    history.go(parts.length - depth);
    return;
  }
  const own = parts.slice(0, depth);
  if (location.hash !== fragment(own)) history.replaceState({ depth }, "", addressOf(own));
  for (let next = depth + 1; next <= parts.length; next++) {
    history.pushState({ depth: next }, "", addressOf(parts.slice(0, next)));
  }
}

/** @param {(event: string | object) => void} send */
export function watchHistory(send) {
  // A link's code is soon replaced by an address, so a reload comes back to the game as it stands.
  const follow = () => {
    const isLink = location.hash !== "" && !location.hash.startsWith(ROOT);
    send(isLink ? { Link: location.hash } : { Address: partsOfAddress() });
  };
  if (location.hash) follow();
  addEventListener("popstate", () => {
    if (jumping) {
      jumping = false;
      syncHistory(shown);
    } else if (history.state === null && location.hash) {
      // What was typed or followed in this tab has added an entry, which stands for one more screen.
      history.replaceState({ depth: shown.length + 1 }, "");
      follow();
    } else if (entryDepth() === shown.length - 1) {
      // It may only close a dialog.
      send("Back");
      shown = shown.slice(0, -1);
    } else {
      follow();
    }
  });
}
