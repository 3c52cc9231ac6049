import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { startProcess } from "../support/resources.js";
import { PATIENCE_MS, waitFor } from "../support/wait.js";

/** An X server of a test's own, and the programs on it. */
export class Display {
  static async open(t, { windowManager, screen = "1400x900" }) {
    // With -displayfd the server finds a free number, and prints it when it is ready.
    const args = ["-displayfd", "1", "-screen", "0", `${screen}x24`, "-nolisten", "tcp", "-noreset"];
    const server = startProcess(t, "Xvfb", args);
    let number = "";
    server.stdout.on("data", (chunk) => (number += chunk));
    await waitFor(() => number.endsWith("\n"), () => `Xvfb: ${server.errors}`);
    const display = new Display(t, `:${number.trim()}`);
    if (windowManager) await display.#manage();
    return display;
  }

  constructor(t, name) {
    this.t = t;
    this.env = { ...process.env, DISPLAY: name };
  }

  async #manage() {
    // A window that appears while openbox is still starting can be missed for good.
    this.start("openbox", ["--sm-disable", "--startup", "xprop -root -f READY 8s -set READY yes"]);
    await waitFor(async () => (await this.run("xprop", "-root", "READY")).includes("yes"));
  }

  start(program, args, env) {
    return startProcess(this.t, program, args, { env: { ...this.env, ...env } });
  }

  async run(program, ...args) {
    const { stdout } = await promisify(execFile)(program, args.map(String), { env: this.env, timeout: PATIENCE_MS });
    return stdout;
  }

  /** The id of the window with this title, and where its content begins, and its size. */
  async window(title) {
    const visible = (about) => about.includes("IsViewable") && about;
    const about = await waitFor(() => this.run("xwininfo", "-name", title).then(visible, () => null));
    const origin = ["X", "Y"].map((axis) => Number(about.match(`Absolute upper-left ${axis}: +(\\S+)`)[1]));
    const size = ["Width", "Height"].map((side) => Number(about.match(`${side}: (\\d+)`)[1]));
    return { id: about.match(/Window id: (\S+)/)[1], origin, size };
  }

  clipboard() {
    return this.run("xclip", "-selection", "clipboard", "-out").catch(() => "");
  }

  /** Gives the process that holds the text. */
  async setClipboard(text) {
    const owner = this.start("xclip", ["-selection", "clipboard", "-quiet"]);
    owner.stdin.end(text);
    await waitFor(async () => (await this.clipboard()) === text);
    return owner;
  }
}
