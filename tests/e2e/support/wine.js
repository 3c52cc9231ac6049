// The Windows programs, and a Wine of their own to run in.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PATIENCE_MS } from "./wait.js";

const FOLDER = process.env.ARCADE_WINDOWS;
if (!FOLDER) throw new Error("ARCADE_WINDOWS is not set: it is the folder that the Windows zip was unpacked into");

export const FOR_A_SHELL = join(FOLDER, "arcade.exe");
export const FOR_A_DOUBLE_CLICK = join(FOLDER, "Puzzle Arcade.exe");

const prefix = mkdtempSync(join(tmpdir(), "arcade-wine-"));
/** The overrides keep Wine from fetching .NET and a browser, and from adding to the user's menus. */
export const WINE = {
  WINEPREFIX: prefix,
  WINEDEBUG: "-all",
  WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=",
  LC_ALL: "C.UTF-8",
};
const env = { ...process.env, ...WINE, DISPLAY: "" };

/** Ends every program of this Wine at once, as a power cut would. The next may then have another display. */
export function stopWine() {
  for (const option of ["--kill", "--wait"]) spawnSync("wineserver", [option], { env });
}

/** Keeps Wine up until `stopWine`. Or else each program starts it anew, and its output ends only with Wine. */
export function keepWine() {
  execFileSync("wineserver", ["--persistent"], { env, stdio: "ignore" });
  execFileSync("wineboot", { env, stdio: "ignore" });
}

/** Runs a Windows program to its end, with no display. */
export function runInWine(args, options = {}) {
  const usual = { encoding: "utf8", timeout: PATIENCE_MS };
  return spawnSync("wine", args, { ...usual, ...options, env: { ...env, ...options.env } });
}

process.on("exit", () => {
  stopWine();
  rmSync(prefix, { recursive: true, force: true });
});
execFileSync("wineboot", ["--init"], { env, stdio: "ignore" });
const library = join(prefix, "drive_c/windows/system32/bcryptprimitives.dll");
const source = join(import.meta.dirname, "stand-ins/bcryptprimitives.c");
execFileSync("x86_64-w64-mingw32-gcc", ["-shared", "-o", library, source]);
stopWine();
