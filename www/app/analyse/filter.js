// Lights up the cells that hold certain digits, or just two candidates.

import { button } from "../ui/button.js";
import { h } from "../ui/dom.js";
import { t } from "./messages.js";

export class Filter {
  /** @type {Set<number>} */
  #digits = new Set();
  #pairs = false;
  element = h("div", { class: "digit-pad", role: "group", "aria-label": t("analyse-filter") });

  /**
   * @param {string[]} symbols the text of each digit, from 1
   * @param {() => void} onChange
   */
  constructor(symbols, onChange) {
    /**
     * @param {string} label
     * @param {() => boolean} flip says whether it is now on
     */
    const toggle = (label, flip) => {
      const control = button(label, () => {
        control.ariaPressed = String(flip());
        onChange();
      });
      control.ariaPressed = "false";
      return control;
    };
    const digits = symbols.map((symbol, index) =>
      toggle(symbol, () => {
        const wasOn = this.#digits.delete(index + 1);
        if (!wasOn) this.#digits.add(index + 1);
        return !wasOn;
      }),
    );
    const pairs = toggle(t("analyse-pairs"), () => {
      this.#pairs = !this.#pairs;
      return this.#pairs;
    });
    pairs.classList.add("wide");
    this.element.append(...digits, pairs);
  }

  /** The digit, if just one is chosen. */
  get digit() {
    return this.#digits.size === 1 ? [...this.#digits][0] : undefined;
  }

  /**
   * The cells that pass every test chosen; none if none is.
   * @param {number[][]} candidates
   */
  cellsIn(candidates) {
    if (!this.#pairs && !this.#digits.size) return [];
    const passes = (/** @type {number[]} */ left) =>
      (!this.#pairs || left.length === 2) && [...this.#digits].every((digit) => left.includes(digit));
    return [...candidates.keys()].filter((cell) => passes(candidates[cell]));
  }
}
