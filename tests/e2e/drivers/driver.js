import { setTimeout as sleep } from "node:timers/promises";
import { waitFor } from "../support/wait.js";

// A little beyond what the game asks of a press.
const MOMENT_MS = 220;
const DOUBLE_CLICK_MS = 520;
const SAME_SPOT = 30;

/**
 * What a player can do and see, on any platform. Positions are in the description's own units.
 *
 * A platform supplies:
 * - `describe()`: the latest frame's description, if there is one yet;
 * - `send(steps)`: real input, each step `{move: [x, y]}`, `{down: button}`, `{up: button}`,
 *   `{wheel: notches}` or `{key: "Control+v"}`; and `perform(steps)`, which also waits for its frame;
 * - `leave()`, `loseFocus()` and `interrupt()`, which ends the program unasked and starts it again;
 * - `paste(text)`, `clipboard()`, `upload(path, trigger)` and `download(trigger)`;
 * - `documents(folder)`: what is saved there, without the second copies.
 */
export class Driver {
  /** Gives the first description that `condition` accepts. */
  until(condition, patience) {
    let seen;
    const names = (placed) => placed?.map(({ name }) => name);
    const brief = () => JSON.stringify({ ...seen, controls: names(seen?.controls), texts: names(seen?.texts) });
    const probe = async () => (seen = await this.describe()) && condition(seen) && seen;
    return waitFor(probe, () => `${condition} in ${brief()}`, patience);
  }

  untilScreen(name) {
    return this.until(({ screen }) => screen === name);
  }

  untilText(pattern) {
    return this.until(({ texts }) => texts.some(({ name }) => pattern.test(name)));
  }

  untilNotice(pattern) {
    return this.until(({ notices }) => notices.some((notice) => pattern.test(notice)));
  }

  #lastPress;

  /** Takes a moment to see what has just appeared at a point, or to see the board, as a person does. */
  async takeIn(at) {
    const isThere = ({ role, rect: { x, y, w, h } }) =>
      at ? at[0] >= x && at[0] <= x + w && at[1] >= y && at[1] <= y + h : role === "board";
    const youngest = Math.min(...(await this.describe()).controls.filter(isThere).map(({ age }) => age));
    const last = this.#lastPress;
    const mayEcho = !at || (last && Math.hypot(at[0] - last[0], at[1] - last[1]) < SAME_SPOT);
    this.#lastPress = at;
    const wait = (mayEcho ? DOUBLE_CLICK_MS : MOMENT_MS) - youngest;
    if (wait > 0) await sleep(wait);
  }

  async key(key) {
    if (key === "Enter") await this.takeIn();
    return this.perform([{ key }]);
  }

  async click(at, button = "left") {
    await this.takeIn(at);
    return this.perform(clickSteps(at, button));
  }

  /** Clicks a control once it has come to rest, scrolling to it if need be. */
  async press(name) {
    const find = ({ controls }) => controls.findLast((control) => control.name === name);
    for (let turns = 0; turns < 50; turns++) {
      const { rect, clip } = find(await this.until((seen) => !seen.moving && find(seen)));
      const [x, y] = middle(rect);
      if (!clip || (y > clip.y + 2 && y < clip.y + clip.h - 2)) return this.click([x, y]);
      await this.perform([{ move: middle(clip) }, { wheel: y > clip.y + 2 ? 3 : -3 }]);
    }
    throw new Error(`${name} cannot be scrolled into sight`);
  }

  /** Tabs to a control. */
  async focus(name) {
    await this.until(({ controls, moving }) => !moving && controls.some((control) => control.name === name));
    for (let presses = 0; (await this.describe()).focus !== name; presses++) {
      if (presses === 80) throw new Error(`Tab does not reach ${name}`);
      await this.key("Tab");
    }
  }

  /** The middle of each cell. */
  async places(cells) {
    const { view } = await this.until((seen) => seen.view);
    return cells
      .map(([x, y]) => (view.transposed ? [y, x] : [x, y]))
      .map(([x, y]) => (view.shape.tiling === "hex" ? [x + (y % 2) / 2, 0.866 * y] : [x, y]))
      .map(([x, y]) => [x - view.shape.bounds.x, y - view.shape.bounds.y])
      .map(([x, y]) => [view.rect.x + (x + 0.5) * view.cell, view.rect.y + (y + 0.5) * view.cell]);
  }

  async clickCell(cell, button) {
    const [place] = await this.places([cell]);
    await this.click(place, button);
  }

  /** Presses on the first cell and drags through the rest, without letting go. */
  async hold(cells, button = "left") {
    const [first, ...rest] = (await this.places(cells)).map((move) => ({ move }));
    await this.takeIn(first.move);
    // While a window manager looks at a press, X merges any moves that follow it.
    await this.perform([first, { down: button }]);
    if (rest.length > 0) await this.perform(rest);
  }

  release(button = "left") {
    return this.perform([{ up: button }]);
  }

  async trace(cells) {
    await this.hold(cells);
    await this.release();
  }
}

export const clickSteps = (at, button) => [{ move: at }, { down: button }, { up: button }];

const middle = ({ x, y, w, h }) => [x + w / 2, y + h / 2];
