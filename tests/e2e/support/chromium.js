import { chromium } from "playwright-core";

/** Each new profile would start a process for these, which costs as much as loading the game. */
const UNUSED = [
  "SpareRendererForSitePerProcess",
  "PreloadTopChromeWebUI",
  "InitialWebUI",
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIReloadButton",
];
/** Our list replaces Playwright's, so it must also turn off what reaches for the network or holds frames back. */
const UNWANTED = [
  "MediaRouter",
  "OptimizationHints",
  "NetworkTimeServiceQuerying",
  "PreconnectToSearch",
  "PaintHolding",
];

export const CHROMIUM = process.env.ARCADE_CHROMIUM ?? "/usr/bin/chromium";
export const OPTIONS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  // Compositing in software is several times cheaper than on an emulated GPU.
  "--disable-gpu-compositing",
  `--disable-features=${[...UNUSED, ...UNWANTED]}`,
];

export const launch = () => chromium.launch({ executablePath: CHROMIUM, args: OPTIONS });

/** With a profile, storage is on the disk as a player's is. */
export const launchWithProfile = (folder, options) =>
  chromium.launchPersistentContext(folder, { executablePath: CHROMIUM, args: OPTIONS, ...options });
