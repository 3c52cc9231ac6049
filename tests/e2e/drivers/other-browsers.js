import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHROMIUM, OPTIONS } from "../support/chromium.js";
import { serveProbedSite } from "../support/probe.js";
import { atEnd, temporaryFolder } from "../support/resources.js";
import { PATIENCE_MS, waitFor } from "../support/wait.js";
import { Display } from "./display.js";
import { Driver } from "./driver.js";
import { withLists } from "./tree.js";

const BUTTONS = { left: 1, middle: 2, right: 3 };
/** A browser's first start, on a machine that is busy. */
const STARTING_MS = 4 * PATIENCE_MS;

/** The site in a browser's real window, worked through xdotool. Any error, alert or prompt fails the test. */
class Windowed extends Driver {
  static async open(t) {
    const [home, site] = [temporaryFolder(t), await serveProbedSite(t)];
    const display = await Display.open(t, { windowManager: true });
    const [program, ...args] = this.command(home);
    const folders = Object.fromEntries(["CONFIG", "DATA", "CACHE"].map((kind) => [`XDG_${kind}_HOME`, home]));
    const env = { HOME: home, ...folders, LANG: "C.UTF-8", DBUS_SESSION_BUS_ADDRESS: "disabled:", NO_AT_BRIDGE: "1" };
    const browser = display.start(program, [...args, site.address], env);
    browser.stdout.resume();
    const arcade = Object.assign(new this(), { display, site });
    atEnd(t, () => assert.deepEqual(site.latest?.trouble, []));
    await waitFor(() => site.latest?.description, () => `the first frame: ${browser.errors}`, STARTING_MS);
    await arcade.#findPage();
    return arcade;
  }

  /** Where the page begins on the screen. */
  #origin;

  /** The pointer goes to and fro until the page, whose window may still be moving, agrees twice on where it is. */
  async #findPage() {
    let turn = 0;
    await waitFor(async () => {
      const at = [400 + (turn++ % 2) * 20, 400];
      const before = this.site.latest.pointer?.join();
      await this.display.run("xdotool", "mousemove", ...at);
      const moved = () => this.site.latest.pointer?.join() !== before && this.site.latest.pointer;
      const pointer = await waitFor(moved, undefined, 2000).catch(() => null);
      const earlier = this.#origin;
      this.#origin = pointer?.map((within, axis) => at[axis] - within);
      return earlier && earlier.join() === this.#origin?.join();
    });
  }

  async describe() {
    return withLists(this.site.latest.description);
  }

  async #move(to) {
    const within = to.map((at) => Math.round(at * this.site.latest.description.scale));
    await this.display.run("xdotool", "mousemove", ...within.map((at, axis) => at + this.#origin[axis]));
    await this.until(() => within.every((at, axis) => Math.abs(at - this.site.latest.pointer[axis]) < 1));
  }

  /** A step at a time, since a browser merges moves that come together. */
  async perform(steps) {
    for (const { move, down, up, key } of steps) {
      if (move) {
        await this.#move(move);
        continue;
      }
      const { presses } = this.site.latest;
      const command = key ? ["key", key] : [down ? "mousedown" : "mouseup", BUTTONS[down ?? up]];
      await this.display.run("xdotool", ...command);
      await this.until(() => this.site.latest.presses > presses);
    }
  }

  /** Clicks outside the page, at an offset from its corner. */
  async clickBeside(offset) {
    await this.display.run("xdotool", "mousemove", ...offset.map((by, axis) => by + this.#origin[axis]), "click", 1);
  }

  async reload() {
    const { loaded, trouble } = this.site.latest;
    assert.deepEqual(trouble, []);
    await this.display.run("xdotool", "key", "F5");
    await waitFor(() => this.site.latest.loaded > loaded && this.site.latest.description);
    await this.#findPage();
  }

  clipboard() {
    return this.display.clipboard();
  }

  async documents(folder) {
    return Object.entries(this.site.latest.storage)
      .filter(([key]) => key.startsWith(`puzzle-arcade/${folder}/`) && !key.endsWith(".copy"))
      .map(([, text]) => JSON.parse(text));
  }
}

/** It stays on this machine, and greets nobody. */
const FIREFOX_PREFERENCES = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.update.enabled": false,
  "app.normandy.enabled": false,
  "extensions.update.enabled": false,
  "dom.push.connection.enabled": false,
  "toolkit.telemetry.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "termsofuse.bypassNotification": true,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "security.sandbox.warn_unprivileged_namespaces": false,
  // There is no graphics card.
  "webgl.force-enabled": true,
};

export class Firefox extends Windowed {
  static label = "Firefox";

  static command(profile) {
    const line = (preference) => `user_pref(${preference.map((part) => JSON.stringify(part))});\n`;
    writeFileSync(join(profile, "user.js"), Object.entries(FIREFOX_PREFERENCES).map(line).join(""));
    return ["firefox-esr", "--no-remote", "--profile", profile, "--width", "800", "--height", "700"];
  }
}

/** With no remote control, whose every question counts as a gesture, and whose Back skips no entry. */
export class Chromium extends Windowed {
  static label = "Chromium";

  static command(profile) {
    const quiet = ["--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
    const local = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
    const asRoot = process.getuid() === 0 ? ["--no-sandbox", "--test-type"] : [];
    return [CHROMIUM, ...OPTIONS, ...quiet, ...local, ...asRoot, `--user-data-dir=${profile}`, "--window-size=800,700"];
  }

  /** Presses Back or Forward. Their keys would reach the page first, and so be gestures. */
  pressInToolbar(name) {
    return this.clickBeside([{ Back: 22, Forward: 58 }[name], -24]);
  }
}

export class WebKit extends Windowed {
  static label = "WebKit";

  static command() {
    const found = execFileSync("find", ["/usr/lib", "-maxdepth", "3", "-name", "MiniBrowser"], { encoding: "utf8" });
    assert.ok(found, "WebKit's MiniBrowser is not installed");
    return [found.split("\n")[0], "--geometry=800x700"];
  }
}
