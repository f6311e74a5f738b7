// One seat's range as weights, kept in step with its text. The server does both translations.

import { Channel } from "../core/api.js";
import { spaced } from "../core/format.js";

/** @import { RangeAnswer } from "../core/answers.js" */
/** @import { Reply } from "../core/api.js" */

export class RangeModel {
  /** @type {Map<string, number>} */
  weights = new Map();
  /** None while the text is empty or not understood. @type {RangeAnswer | undefined} */
  answer;
  /** Whether there is a text, and it was refused. */
  isUnread = false;
  #shown = { text: "", game: "" };
  #isLost = false;
  #isReading = false;
  #isErasing = false;
  #reader;
  #writer;

  /** @param {(text: string) => void} write hears the text of what was painted @param {() => void} draw @param {HTMLElement} place */
  constructor(write, draw, place) {
    this.write = write;
    this.draw = draw;
    this.#reader = new Channel("range", (reply) => this.#heard(reply), place);
    this.#writer = new Channel("range", (reply) => this.#written(reply));
  }

  /** @param {string} text @param {string} game */
  show(text, game) {
    if (text === this.#shown.text && game === this.#shown.game && !this.#isLost) return;
    this.#isLost = false;
    this.#shown = { text, game };
    this.#writer.cancel();
    this.#reader.cancel();
    this.#isReading = Boolean(text.trim());
    if (this.#isReading) this.#reader.ask({ text, game });
    else this.#read(undefined);
  }

  /** A stroke that starts on what it would paint erases instead. @param {string[]} combos @param {number} weight @param {boolean} isFirst */
  paint(combos, weight, isFirst) {
    if (this.#isReading || this.#isLost) return; // the weights are not those of the text
    if (isFirst)
      this.#isErasing =
        combos.length > 0 && combos.every((combo) => this.weights.get(combo) === weight);
    const wanted = this.#isErasing ? 0 : weight;
    const changing = combos.filter((combo) => (this.weights.get(combo) ?? 0) !== wanted);
    if (!changing.length) return;
    for (const combo of changing) {
      if (wanted) this.weights.set(combo, wanted);
      else this.weights.delete(combo);
    }
    this.draw();
    if (this.weights.size) {
      const text = Array.from(this.weights, ([combo, share]) => `${combo}:${share}`).join(",");
      this.#writer.ask({ text, game: this.#shown.game });
    } else {
      this.#writer.cancel();
      this.#commit(undefined);
    }
  }

  /** @param {string[]} combos */
  meanWeight(combos) {
    return combos.reduce((sum, combo) => sum + (this.weights.get(combo) ?? 0), 0) / combos.length;
  }

  /** @param {Reply<RangeAnswer>} reply */
  #heard({ answer, lost = false }) {
    this.#isLost = lost;
    this.#read(answer);
  }

  /** @param {RangeAnswer | undefined} answer */
  #read(answer) {
    this.isUnread = !answer && Boolean(this.#shown.text.trim());
    this.#isReading = false;
    this.answer = answer;
    this.weights = new Map(Object.entries(answer?.weights ?? {}));
    this.draw();
  }

  /** @param {Reply<RangeAnswer>} reply */
  #written({ answer }) {
    if (answer) this.#commit(answer);
    else this.#read(this.answer); // back to what the text says
  }

  /** @param {RangeAnswer | undefined} answer */
  #commit(answer) {
    this.answer = answer;
    this.isUnread = false;
    this.#shown.text = spaced(answer?.text ?? "");
    this.write(this.#shown.text);
    this.draw();
  }
}
