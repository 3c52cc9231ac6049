// The two programs of the Windows zip, started from a shell and by a double click.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { Display } from "../drivers/display.js";
import { scenario } from "../drivers/index.js";
import { Wine } from "../drivers/wine.js";
import { ask } from "../support/command.js";
import { atEnd, temporaryFolder } from "../support/resources.js";
import { waitFor } from "../support/wait.js";
import { FOR_A_DOUBLE_CLICK, FOR_A_SHELL, WINE, keepWine, runInWine, stopWine } from "../support/wine.js";

const CONSOLE = /"conhost\.exe" "conhost\.exe"\) +\d{3,}x/;

const inShell = (t, line, input) => {
  const env = { WINEPATH: dirname(FOR_A_SHELL), ARCADE_DATA_DIR: temporaryFolder(t) };
  return runInWine(["cmd", "/c", line], { cwd: temporaryFolder(t), env, input });
};
/** As Explorer starts it: with no console to inherit. */
const doubleClick = (program) => ["start", "/wait", "/unix", program];
/** The listing fails if a window closes meanwhile, so it is tried again. */
const windowsOn = (display) => waitFor(() => display.run("xwininfo", "-root", "-tree").catch(() => null));

describe("wine: arcade.exe in a shell", () => {
  before(keepWine);
  after(stopWine);

  test("it reads what is typed and prints the game", (t) => {
    const moves = inShell(t, "arcade dots solve 1").stdout;
    const { status, stdout } = inShell(t, "arcade dots play 1 --json", moves.replaceAll("\n", "\r\n"));
    assert.deepEqual([status, JSON.parse(stdout.trim().split("\n").at(-1)).status], [0, "won"]);
  });

  test("it gives the same daily puzzles as on Linux", (t) => {
    const { stdout } = inShell(t, "arcade daily --date 2026-01-31 --json");
    assert.deepEqual(JSON.parse(stdout.trim().split("\n").at(-1)), ask(["daily", "--date", "2026-01-31"]));
  });

  test("it keeps its errors and its exit codes", (t) => {
    const [failed, misused] = [inShell(t, "arcade replay missing.json"), inShell(t, "arcade --nonsense")];
    assert.deepEqual([failed.status, failed.stdout, misused.status, misused.stdout], [1, "", 2, ""]);
    assert.match(failed.stderr, /missing\.json/);
    assert.match(misused.stderr, /--nonsense/);
  });
});

test("wine: a game in the terminal keeps the console that it is given", async (t) => {
  const display = await Display.open(t, { windowManager: false });
  display.start("wine", [...doubleClick(FOR_A_SHELL), "mines", "play"], WINE);
  atEnd(t, stopWine);
  await waitFor(async () => CONSOLE.test(await windowsOn(display)));
});

test("wine: with too old an OpenGL, a double click brings a dialog", async (t) => {
  const display = await Display.open(t, { windowManager: false });
  display.start("wine", doubleClick(FOR_A_DOUBLE_CLICK), { ...WINE, MESA_GL_VERSION_OVERRIDE: "1.1" });
  atEnd(t, stopWine);
  const shown = await display.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Puzzle Arcade$");
  const height = (await display.run("xwininfo", "-id", shown.trim())).match(/Height: (\d+)/)[1];
  assert.ok(height < 200, "the window that appeared is the game's");
});

for (const program of [FOR_A_DOUBLE_CLICK, FOR_A_SHELL]) {
  scenario(
    `a double click on ${program.split("/").at(-1)} leaves no console`,
    [Wine],
    async (arcade) => {
      await arcade.press("Settings");
      await arcade.untilScreen("settings");
      await waitFor(async () => !CONSOLE.test(await windowsOn(arcade.display)));
    },
    { prepare: (arcade) => (arcade.command = doubleClick(program)) },
  );
}

test("Puzzle Arcade.exe is marked to get no console at all, and both files carry the icon", () => {
  const icon = readFileSync(join(import.meta.dirname, "../../../assets/desktop/icon.ico"));
  const [length, start] = [icon.readUInt32LE(14), icon.readUInt32LE(18)];
  for (const [program, mark] of [[FOR_A_DOUBLE_CLICK, /Windows GUI/], [FOR_A_SHELL, /Windows CUI/]]) {
    const headers = execFileSync("x86_64-w64-mingw32-objdump", ["-p", program], { encoding: "utf8", maxBuffer: 1e8 });
    assert.match(headers.match(/^Subsystem.*/m)[0], mark);
    assert.ok(readFileSync(program).includes(icon.subarray(start, start + length)));
  }
});
