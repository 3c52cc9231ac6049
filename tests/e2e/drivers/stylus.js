import { Browser } from "./browser.js";

const BUTTONS = { none: 0, left: 1, right: 2 };

/** The site in Chromium, with a stylus. Its tip is the left button, and its side button the right. */
export class Stylus extends Browser {
  static label = "stylus";

  #session;
  #at;
  #held = "none";

  async send(steps) {
    this.#session ??= await this.page.context().newCDPSession(this.page);
    // Lifting does not wait for the press's answer, or a busy machine would make a tap a long press.
    const sent = [];
    for (const step of steps) {
      if (step.move) {
        this.#at = { x: step.move[0] * this.scale, y: step.move[1] * this.scale };
        await this.#dispatch("mouseMoved", this.#held);
      } else if (step.down || step.up) {
        this.#held = step.down ?? "none";
        sent.push(this.#dispatch(step.down ? "mousePressed" : "mouseReleased", step.down ?? step.up));
      } else {
        await super.send([step]);
      }
    }
    await Promise.all(sent);
  }

  #dispatch(type, button) {
    const event = { type, button, buttons: BUTTONS[this.#held], clickCount: 1, pointerType: "pen", ...this.#at };
    return this.#session.send("Input.dispatchMouseEvent", event);
  }
}
