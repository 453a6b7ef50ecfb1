// An embedded board's Hint button: a mistake or else where to look, then the reason, then the move.

import { placeName } from "../game/player.js";
import { UNSETTLED } from "../game/puzzle.js";
import { hint } from "../index.js";
import { button, enable, html, icon, setText } from "./dom.js";

/** @import { Mistake, Step } from "../types.js" */
/** @import { SudoqedBoard } from "./board.js" */
/** @import { Layout } from "../game/layout.js" */

export class Hinter {
  #board;
  #label = html("span", {}, "Hint");
  #request = new AbortController();
  /**
   * What the button does next.
   * @type {(() => void) | undefined}
   */
  #next;
  /** @type {Layout | undefined} */
  #layout;
  button = button("Hint", () => (this.#next ? this.#next() : this.#ask()), icon("hint"), this.#label);
  text = html("div", { class: "hint-text", part: "hint", role: "status" });

  /** @param {SudoqedBoard} board */
  constructor(board) {
    this.#board = board;
    board.addEventListener("change", () => this.#close());
  }

  /** @param {Layout} layout */
  show(layout) {
    this.#layout = layout;
    enable(this.button, !this.#board.paused && !this.#board.complete);
    this.text.hidden = this.#board.paused;
  }

  /** The board's flags are its host's, except while a hint is open. */
  #close() {
    this.#request.abort();
    if (this.#next) this.#board.flags = {};
    this.#say("");
  }

  /**
   * @param {string} words
   * @param {string} [label]
   * @param {() => void} [next]
   */
  #say(words, label = "Hint", next) {
    this.#next = next;
    setText(this.text, words);
    setText(this.#label, label);
    Object.assign(this.button, { ariaLabel: label, title: label });
  }

  async #ask() {
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    try {
      const { mistakes, steps, stop } = await hint(this.#board.position, { signal });
      if (mistakes.length) this.#showMistakes(mistakes);
      else if (steps.length) this.#showWhere(steps[0]);
      else if (stop === "unknown-rules") this.#say(UNSETTLED);
      else this.#say("Logic finds no step here. The puzzle may have no solution, or several.");
    } catch (error) {
      if (!signal.aborted) this.#say(Object(error).message);
    }
  }

  /** @param {Mistake[]} mistakes */
  #showMistakes(mistakes) {
    const layout = /** @type {Layout} */ (this.#layout);
    const wrong = mistakes.filter(({ kind }) => kind !== "missing-candidate");
    const cells = (wrong.length ? wrong : mistakes).map((mistake) => layout.cellAt(mistake));
    this.#board.flags = { mistake: cells };
    const where = cells.length > 1 ? `${cells.length} marked cells` : placeName(layout, cells[0]);
    this.#say(`Something is wrong in ${where}.`, "Hint: mend it", () => this.#board.mend(mistakes));
  }

  /** @param {Step} step */
  #showWhere(step) {
    this.#board.flags = { focus: step.focus };
    this.#say(step.where, "Hint: show why", () => {
      Object.assign(this.#board, { flags: {}, preview: step });
      this.#say(`${step.name}. ${step.text}`, "Hint: apply it", () => this.#board.apply(step));
    });
  }
}
