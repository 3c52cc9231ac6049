import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { BINARY } from "../support/command.js";
import { atEnd, temporaryFolder } from "../support/resources.js";
import { waitFor } from "../support/wait.js";
import { Display } from "./display.js";
import { Driver } from "./driver.js";
import { withLists } from "./tree.js";

const BUTTONS = { left: 1, middle: 2, right: 3 };
const OUTSIDE = [1399, 899];
const STAND_INS = join(import.meta.dirname, "../support/stand-ins");

/** The real program in a real window, worked through xdotool. */
export class Desktop extends Driver {
  static label = "window";

  /**
   * `data` is the data folder, and `env` adds to the environment. `loseFocus` needs `windowManager`.
   * `prepare` is given the driver before the program starts.
   */
  static async open(t, { args = [], data, env, windowManager = false, screen, prepare } = {}) {
    const home = temporaryFolder(t);
    const arcade = new this(await Display.open(t, { windowManager, screen }), home, data ?? join(home, "data"));
    atEnd(t, () => assert.doesNotMatch(arcade.process.errors, /panicked/));
    await prepare?.(arcade);
    await arcade.#start(args, env);
    return arcade;
  }

  #scale = 1;

  constructor(display, home, data) {
    super();
    Object.assign(this, { display, home, data });
    this.description = join(home, "description.json");
    this.downloads = join(home, "Downloads");
    mkdirSync(this.downloads);
  }

  launch(args, env) {
    return this.display.start(BINARY, args, env);
  }

  kill() {
    return this.process.stop("SIGKILL");
  }

  /** Sets the system's scale, where 96 is 100%. Call it before the program starts. */
  async setDpi(dpi) {
    const settings = "RESOURCE_MANAGER";
    await this.display.run("xprop", "-root", "-f", settings, "8s", "-set", settings, `Xft.dpi: ${dpi}`);
  }

  framesDrawn() {
    return statSync(join(this.home, "frames")).size;
  }

  async #start(args, env) {
    rmSync(this.description, { force: true });
    this.process = this.launch(args, {
      HOME: this.home,
      ARCADE_DATA_DIR: this.data,
      ARCADE_DESCRIBE: this.description,
      ARCADE_FRAMES: join(this.home, "frames"),
      // With a new home each time, every start would compile its shaders again.
      XDG_CACHE_HOME: process.env.XDG_CACHE_HOME ?? join(process.env.HOME ?? this.home, ".cache"),
      // With no portal to ask, the file chooser is zenity.
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      PATH: STAND_INS + delimiter + process.env.PATH,
      ...env,
    });
    const first = await waitFor(() => this.describe(), () => `the first frame: ${this.process.errors}`);
    this.#scale = first.scale;
    this.window = await this.display.window("Puzzle Arcade");
  }

  async describe() {
    return existsSync(this.description) ? withLists(JSON.parse(readFileSync(this.description, "utf8"))) : undefined;
  }

  #command({ move, down, up, wheel, key }) {
    if (move) return ["mousemove", ...move.map((at, axis) => Math.round(this.window.origin[axis] + at * this.#scale))];
    if (down) return ["mousedown", BUTTONS[down]];
    if (up) return ["mouseup", BUTTONS[up]];
    if (wheel) return ["click", "--delay", 0, "--repeat", Math.abs(wheel), wheel > 0 ? 5 : 4];
    return ["key", key.replace("Control", "ctrl").replace("Enter", "Return").replace("Arrow", "")];
  }

  send(steps) {
    return this.display.run("xdotool", ...steps.flatMap((step) => this.#command(step)));
  }

  /** Each step, and each notch of the wheel, reaches the game as at least one input. */
  async perform(steps) {
    const before = await this.describe();
    const expected = steps.reduce((sum, { wheel = 1 }) => sum + Math.abs(wheel), before.inputs);
    await this.send(steps);
    await this.until(({ inputs }) => inputs >= expected || this.process.exitCode !== null);
  }

  /** Drags out of the window, lets go there, and comes back. */
  async leave() {
    const { inputs, view } = await this.describe();
    await this.display.run("xdotool", "mousemove", ...OUTSIDE);
    await this.until((seen) => seen.inputs > inputs);
    await this.send([{ up: "left" }]);
    await this.perform([{ move: [view.rect.x + 2, view.rect.y + 2] }]);
  }

  /** Another program takes the focus, and any held button is then let go. */
  async loseFocus() {
    const { inputs } = await this.describe();
    this.display.start("xmessage", ["-title", "Other", "-geometry", "60x40+0+0", "Hello"]);
    await this.display.run("xdotool", "windowactivate", "--sync", (await this.display.window("Other")).id);
    await this.until((seen) => seen.inputs > inputs);
    await this.send([{ up: "left" }]);
    await this.display.run("xdotool", "windowactivate", "--sync", this.window.id);
  }

  /** `sending` is input still on its way, which must not reach the next window. */
  async interrupt(sending) {
    await this.kill();
    await sending;
    await this.#start([]);
  }

  async paste(text) {
    await this.display.setClipboard(text);
    await this.key("Control+v");
  }

  clipboard() {
    return this.display.clipboard();
  }

  async upload(path, trigger) {
    writeFileSync(join(this.home, "choice"), [path].flat().join("|"));
    await trigger();
  }

  /** Drags files and folders onto the window from a GTK program, as from a file manager. */
  async drop(paths) {
    const [program, list] = ["file-manager", "dragged"].map((name) => join(this.home, name));
    const libraries = ["gtk-3", "gobject-2.0", "glib-2.0", "gdk-3"].map((name) => `-l:lib${name}.so.0`);
    await this.display.run("gcc", "-o", program, join(STAND_INS, "file-manager.c"), ...libraries);
    writeFileSync(list, paths.map((path) => `${pathToFileURL(path)}\r\n`).join(""));
    const manager = this.display.start(program, [list], { NO_AT_BRIDGE: "1" });
    const [x, y] = (await this.display.window("Files")).origin;
    await this.display.run("xdotool", "mousemove", x + 10, y + 10, "mousedown", 1);
    // The drag is kept moving until the arcade has agreed to it.
    let [said, wiggle] = ["", 0];
    manager.stdout.on("data", (chunk) => (said += chunk));
    await waitFor(() => this.send([{ move: [50 + (++wiggle % 9), 50] }]).then(() => said.includes("accepted")));
    await this.send([{ up: "left" }]);
    await waitFor(() => manager.exitCode === 0, () => `the end of the drag: ${manager.errors}`);
  }

  async download(trigger) {
    const before = readdirSync(this.downloads);
    await trigger();
    const isNew = (name) => !name.startsWith(".") && !before.includes(name);
    return join(this.downloads, await waitFor(() => readdirSync(this.downloads).find(isNew)));
  }

  async documents(folder) {
    return readdirSync(join(this.data, folder), { recursive: true })
      .filter((name) => name.endsWith(".json") && !name.endsWith(".copy.json"))
      .map((name) => JSON.parse(readFileSync(join(this.data, folder, name), "utf8")));
  }
}
