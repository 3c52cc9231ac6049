// The page's own few words, for before the game has loaded and after it has stopped.
// The Chinese is model-translated.

import { storageVerbs } from "./storage.js";

const ENGLISH = {
  title: "Puzzle Arcade",
  loading: "Loading…",
  notLoaded: "The arcade could not be loaded (CAUSE).",
  noWebGl: "The arcade needs WebGL, which this browser lacks or has turned off.",
  crashed: "The arcade has stopped (CAUSE). Reload the page to go on from your last move.",
  graphicsLost: "The browser took the graphics away. The arcade goes on when they are back, or when you reload.",
};

/** @type {Record<string, typeof ENGLISH>} */
const WORDS = {
  en: ENGLISH,
  "zh-CN": {
    title: "Puzzle Arcade",
    loading: "正在加载……",
    notLoaded: "游戏无法加载（CAUSE）。",
    noWebGl: "游戏需要 WebGL，但这个浏览器不支持或已将它关闭。",
    crashed: "游戏已停止（CAUSE）。刷新页面即可从你的上一步继续。",
    graphicsLost: "浏览器收回了图形资源。资源恢复或刷新页面后，游戏会继续。",
  },
};

/** @returns {unknown} */
function languageInSettings() {
  try {
    return JSON.parse(String(storageVerbs.read("arcade/settings", new Uint8Array()))).data.value.language;
  } catch {
    return null;
  }
}

/** Sets the page's language as the game will. From its first frame on, the game sets it. */
export function guessLanguage() {
  const base = (/** @type {unknown} */ tag) => String(tag).toLowerCase().split(/[-_]/)[0];
  const wanted = [new URLSearchParams(location.search).get("lang"), languageInSettings(), ...navigator.languages];
  const spoken = wanted.map((tag) => Object.keys(WORDS).find((own) => base(own) === base(tag)));
  document.documentElement.lang = spoken.find(Boolean) ?? "en";
}

/**
 * @param {keyof typeof ENGLISH} name
 * @param {string} [cause]
 */
export function words(name, cause = "") {
  return (WORDS[document.documentElement.lang] ?? ENGLISH)[name].replace("CAUSE", () => cause);
}
