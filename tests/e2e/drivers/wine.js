import assert from "node:assert/strict";
import { atEnd } from "../support/resources.js";
import { FOR_A_DOUBLE_CLICK, WINE, runInWine, stopWine } from "../support/wine.js";
import { Desktop } from "./desktop.js";

function storeDpi(dpi) {
  const key = String.raw`HKCU\Control Panel\Desktop`;
  const command = ["reg", "add", key, "/v", "LogPixels", "/t", "REG_DWORD", "/d", `${dpi}`, "/f"];
  assert.equal(runInWine(command, { stdio: "ignore" }).status, 0);
  stopWine();
}

/** The Windows build under Wine, worked through xdotool. */
export class Wine extends Desktop {
  static label = "wine";

  command = [FOR_A_DOUBLE_CLICK];

  launch(args, env) {
    const started = this.display.start("wine", [...this.command, ...args], { ...env, ...WINE });
    atEnd(this.display.t, stopWine);
    return started;
  }

  /** Windows merges the moves that come within one frame, so each waits for the last. */
  async perform(steps) {
    if (!steps.every(({ move }) => move)) return super.perform(steps);
    for (const step of steps) await super.perform([step]);
  }

  kill() {
    stopWine();
    return super.kill();
  }

  setDpi(dpi) {
    storeDpi(dpi);
    atEnd(this.display.t, () => storeDpi(96));
  }
}
