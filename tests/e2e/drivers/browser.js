import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import { launch } from "../support/chromium.js";
import { atEnd, temporaryFolder } from "../support/resources.js";
import { serveSite } from "../support/site.js";
import { PATIENCE_MS } from "../support/wait.js";
import { Driver } from "./driver.js";
import { withLists } from "./tree.js";

const NOTCH_PIXELS = 100;

// One browser serves a whole file of tests; each test has a profile of its own.
let browser;
let site;
after(async () => (await browser)?.close());

/** The site in Chromium, with a mouse. Any console error fails the test. */
export class Browser extends Driver {
  static label = "browser";
  static device = { viewport: { width: 800, height: 600 } };

  /**
   * `prepare` runs in the page before the game does, and `link` is the address to open.
   * Other options are Playwright's, for the context.
   */
  static async open(t, { prepare, link, ...options } = {}) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await (await (browser ??= launch())).newContext({ ...this.device, permissions, ...options });
    atEnd(t, () => context.close());
    context.setDefaultTimeout(PATIENCE_MS);
    // Chromium's own answer depends on heuristics, and a refusal brings a notice.
    await context.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => true));
    if (prepare) await context.addInitScript(prepare);
    return new this(t, await context.newPage()).#load(link);
  }

  scale = 1;

  constructor(t, page) {
    super();
    Object.assign(this, { t, page });
    // Interception starts some time after the first listener, so a later one could miss its dialog.
    page.on("filechooser", () => {});
    const errors = [];
    /** A test that expects an error takes it from here. */
    this.errors = errors;
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    atEnd(t, () => assert.deepEqual(errors, []));
  }

  async #load(link) {
    await this.page.goto(Object.assign(new URL(link ?? (await (site ??= serveSite()))), { search: "describe" }).href);
    this.scale = (await this.until(Boolean)).scale / (await this.page.evaluate(() => devicePixelRatio));
    return this;
  }

  /** Another tab, with the same storage. */
  async newTab() {
    return new this.constructor(this.t, await this.page.context().newPage()).#load();
  }

  /** The fragment in the address bar. */
  address() {
    return new URL(this.page.url()).hash;
  }

  async describe() {
    // As one string, which crosses far faster than an object.
    return withLists(JSON.parse(await this.page.evaluate(() => JSON.stringify(window.arcade ?? null))));
  }

  async send(steps) {
    const { mouse, keyboard } = this.page;
    for (const { move, down, up, wheel, key } of steps) {
      if (move) await mouse.move(move[0] * this.scale, move[1] * this.scale);
      else if (down) await mouse.down({ button: down });
      else if (up) await mouse.up({ button: up });
      else if (wheel) await mouse.wheel(0, wheel * NOTCH_PIXELS);
      else await keyboard.press(key);
    }
  }

  async perform(steps) {
    await this.send(steps);
    await this.nextFrame();
  }

  /** The game has asked for its frame earlier, so it is drawn first. */
  nextFrame() {
    return this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Drags out of the page, lets go there, and comes back. */
  async leave() {
    const { view } = await this.describe();
    await this.perform([{ move: [-20, -20] }, { up: "left" }, { move: [view.rect.x + 2, view.rect.y + 2] }]);
  }

  /** A headless page never loses the focus to another window, but it does to a frame. */
  async loseFocus() {
    await this.page.evaluate(() => document.body.appendChild(document.createElement("iframe")).contentWindow.focus());
    await this.release();
    await this.page.evaluate(() => document.querySelector("iframe").remove());
  }

  /** `sending` is input still on its way. */
  async interrupt(sending) {
    await Promise.all([this.page.goto(Object.assign(new URL(this.page.url()), { hash: "" }).href), sending]);
    await this.untilScreen("launcher");
  }

  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.key("Control+v");
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async upload(path, trigger) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), trigger()]);
    await chooser.setFiles(path);
  }

  /** Drops files and folders on the page, as from a file manager. */
  async drop(files) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 50, y: 50, data });
    }
  }

  async download(trigger) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), trigger()]);
    const path = join(temporaryFolder(this.t), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async documents(folder) {
    const entries = await this.page.evaluate(() => Object.entries(localStorage));
    return entries
      .filter(([key]) => key.startsWith(`puzzle-arcade/${folder}/`) && !key.endsWith(".copy"))
      .map(([, text]) => JSON.parse(text));
  }
}
