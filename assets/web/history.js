// One history entry for each screen above the launcher, so that the browser's Back goes up one.

/** How deep the game was at its last frame. */
let gameDepth = 0;
/** A jump of our own is under way, and its `popstate` is not the player's. */
let jumping = false;

/** @returns {number} */
const entryDepth = () => history.state?.depth ?? 0;

/** @param {number} depth */
export function syncHistory(depth) {
  gameDepth = depth;
  if (jumping) return;
  if (entryDepth() > depth) {
    jumping = true;
    history.go(depth - entryDepth());
  }
  for (let next = entryDepth() + 1; next <= depth; next++) history.pushState({ depth: next }, "");
}

/**
 * @param {() => void} back
 * @param {(link: string) => void} follow
 */
export function watchHistory(back, follow) {
  // The fragment is taken off, so that a reload comes back to the player's game and not the link's.
  const takeLink = (/** @type {number} */ depth) => {
    follow(location.hash);
    history.replaceState({ depth }, "", location.pathname + location.search);
  };
  if (location.hash) takeLink(0);
  addEventListener("popstate", () => {
    if (location.hash) {
      // A link in the same tab has added an entry, which stands for one more screen.
      takeLink(gameDepth + 1);
      return;
    }
    if (!jumping) {
      for (; gameDepth > entryDepth(); gameDepth--) back();
    }
    jumping = false;
    syncHistory(gameDepth);
  });
}
