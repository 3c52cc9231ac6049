import { Browser } from "./browser.js";

/** The site in Chromium at a phone's size. A finger stands for the left button. */
export class Phone extends Browser {
  static label = "phone";
  static device = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 1, isMobile: true, hasTouch: true };

  #session;
  #finger;
  #touching = false;

  async send(steps) {
    this.#session ??= await this.page.context().newCDPSession(this.page);
    // Lifting does not wait for the touch's answer, or a busy machine would make a tap a long press.
    const sent = [];
    for (const step of steps) {
      if (step.move) {
        this.#finger = { x: step.move[0] * this.scale, y: step.move[1] * this.scale };
        if (this.#touching) await this.#touch("touchMove");
      } else if (step.down || step.up) {
        sent.push(this.#touch(step.down ? "touchStart" : "touchEnd"));
      } else {
        await super.send([step]);
      }
    }
    await Promise.all(sent);
  }

  #touch(type) {
    this.#touching = type === "touchStart" || type === "touchMove";
    return this.#session.send("Input.dispatchTouchEvent", { type, touchPoints: this.#touching ? [this.#finger] : [] });
  }

  /** Two fingers move apart from a point, and lift one after the other. */
  async spread([x, y], distances) {
    await this.takeIn([x, y]);
    this.#session ??= await this.page.context().newCDPSession(this.page);
    const fingers = (apart) => [-apart, apart].map((offset, id) => ({ x, y: y + offset / 2, id }));
    const [first, ...rest] = distances.map(fingers);
    const steps = [["touchStart", first], ...rest.map((both) => ["touchMove", both]), ["touchEnd", [rest.at(-1)[0]]]];
    for (const [type, touchPoints] of [...steps, ["touchEnd", []]]) {
      await this.#session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await this.nextFrame();
  }

  /** The system takes the touch away, as a swipe from the edge does. */
  async leave() {
    await this.#touch("touchCancel");
    await this.nextFrame();
  }
}
