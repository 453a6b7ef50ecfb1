// An embedded board's Hint button: a mistake or else where to look, then the reason, then the move.

import { placeName } from "../game/names.js";
import { hint } from "../index.js";
import { errorText } from "../languages/errors.js";
import { english } from "../languages/load.js";
import { button, enable, html, icon, label, setText } from "./dom.js";

/** @import { Mistake, Step } from "../types.js" */
/** @import { SudoqedBoard } from "./board.js" */
/** @import { Layout } from "../game/layout.js" */
/** @import { Scene } from "./scene.js" */

export class Hinter {
  #board;
  #label = html("span");
  #language = english;
  #request = new AbortController();
  /**
   * What the button does next.
   * @type {(() => void) | undefined}
   */
  #next;
  /** @type {Layout | undefined} */
  #layout;
  button = button(() => (this.#next ? this.#next() : this.#ask()), icon("hint"), this.#label);
  text = html("div", { class: "hint-text", part: "hint", role: "status" });

  /** @param {SudoqedBoard} board */
  constructor(board) {
    this.#board = board;
    board.addEventListener("change", () => this.#close());
  }

  /** @param {Scene} scene */
  show({ layout, language }) {
    const needsLabel = language !== this.#language || !this.#layout;
    this.#layout = layout;
    this.#language = language;
    if (needsLabel) this.#close();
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
   * @param {string} [action]
   * @param {() => void} [next]
   */
  #say(words, action = this.#language.t("hint"), next) {
    this.#next = next;
    setText(this.text, words);
    setText(this.#label, action);
    label(this.button, action);
  }

  async #ask() {
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    const { tag: lang, t } = this.#language;
    try {
      const { mistakes, steps, stop } = await hint(this.#board.position, { signal, lang });
      if (mistakes.length) this.#showMistakes(mistakes);
      else if (steps.length) this.#showWhere(steps[0]);
      else this.#say(t(stop === "unknown-rules" ? "unsettled" : "hint-no-step"));
    } catch (error) {
      if (!signal.aborted) this.#say(errorText(this.#language, error));
    }
  }

  /** @param {Mistake[]} mistakes */
  #showMistakes(mistakes) {
    const layout = /** @type {Layout} */ (this.#layout);
    const wrong = mistakes.filter(({ kind }) => kind !== "missing-candidate");
    const cells = (wrong.length ? wrong : mistakes).map((mistake) => layout.cellAt(mistake));
    this.#board.flags = { mistake: cells };
    const { t } = this.#language;
    const count = cells.length;
    const words =
      count > 1
        ? t("hint-wrong-cells", { count })
        : t("hint-wrong-cell", { place: placeName(this.#language, layout, cells[0]) });
    this.#say(words, t("hint-mend", { count }), () => this.#board.mend(mistakes));
  }

  /** @param {Step} step */
  #showWhere(step) {
    this.#board.flags = { focus: step.focus };
    const language = this.#language;
    this.#say(step.where, language.t("hint-why"), () => {
      Object.assign(this.#board, { flags: {}, preview: step });
      this.#say(language.heading(step.name) + step.text, language.t("hint-apply"), () => this.#board.apply(step));
    });
  }
}
