import { setTimeout as sleep } from "node:timers/promises";
import { waitFor } from "../support/wait.js";
import { Browser } from "./browser.js";

/** A little beyond what the game asks of Enter on a board that has just appeared. */
const LISTENING_MS = 520;
const CELL = /^row (\d+), column (\d+), (.*)$/;

/** Someone who knows the page only by its roles and names, and works it as a screen reader does. */
export class Reader {
  static label = "reader";

  static async open(t, options) {
    const browser = await Browser.open(t, { reducedMotion: "reduce", ...options });
    const reader = Object.assign(new this(), { browser, page: browser.page });
    await reader.page.exposeFunction("hear", (line) => reader.#heard.push(line));
    await reader.page.getByRole("log").evaluate((log) => {
      const lines = (changes) => changes.flatMap(({ addedNodes }) => [...addedNodes]);
      const listen = (changes) => lines(changes).forEach((line) => window.hear(line.textContent));
      new MutationObserver(listen).observe(log, { childList: true });
    });
    return reader;
  }

  #heard = [];

  /** Waits for the live region to say this, and forgets all that it said until then. */
  async hear(pattern) {
    const explain = () => `${pattern} in ${JSON.stringify(this.#heard)}`;
    const line = await waitFor(() => this.#heard.find((said) => pattern.test(said)), explain);
    this.#heard.splice(0, this.#heard.indexOf(line) + 1);
    return line;
  }

  find(role, name) {
    return this.page.getByRole(role, { name, exact: true });
  }

  /** A reader's click goes straight to the element, with no pointer. */
  async activate(element) {
    await element.dispatchEvent("click");
    await this.browser.nextFrame();
  }

  async press(...names) {
    for (const name of names) await this.activate(this.find("button", name).or(this.find("radio", name)));
  }

  async keys(...keys) {
    await this.browser.perform(keys.map((key) => ({ key })));
  }

  /** The name of the element that has the focus. */
  focus() {
    const nameOf = (element) => element.getAttribute("aria-label") ?? element.textContent;
    return this.page.locator(":focus").evaluate(nameOf);
  }

  async takeInBoard() {
    await this.find("grid", "Board").waitFor();
    await sleep(LISTENING_MS);
  }

  cell([x, y]) {
    return this.page.getByRole("gridcell", { name: `row ${y + 1}, column ${x + 1},` });
  }

  /** Each as `{at: [x, y], says}`. */
  async cells() {
    return cellsIn(await this.page.getByRole("gridcell").allTextContents());
  }

  /** By the arrow keys, from the cell that has the focus. */
  async walkTo([x, y]) {
    const [{ at }] = cellsIn([await this.focus()]);
    const arrows = (by, less, more) => Array(Math.abs(by)).fill(by < 0 ? less : more);
    await this.keys(...arrows(x - at[0], "ArrowLeft", "ArrowRight"), ...arrows(y - at[1], "ArrowUp", "ArrowDown"));
  }
}

export function cellsIn(names) {
  return names.map((name) => name.match(CELL)).map(([, row, column, says]) => ({ at: [column - 1, row - 1], says }));
}
