// The board's attributes, each with the property that mirrors it.

import { BaseElement } from "./dom.js";

export class Settings extends BaseElement {
  /** `play`; `view`; `steps`, which shows `path`; or `edit`, where digits are clues. */
  get mode() {
    return this.#choice("mode", "play", "view", "steps", "edit");
  }
  set mode(value) {
    this.#write("mode", value);
  }

  /** What centre marks mean: mere `notes`, `complete` lists of candidates, or `auto`, kept by the board. */
  get candidates() {
    return this.#choice("candidates", "notes", "complete", "auto");
  }
  set candidates(value) {
    this.#write("candidates", value);
  }

  /** What is marked as she plays. */
  get errors() {
    return this.#choice("errors", "clashes", "mistakes", "none");
  }
  set errors(value) {
    this.#write("errors", value);
  }

  /** Whether the selected digit is highlighted, and with `all` the cell's peers too. */
  get highlight() {
    return this.#choice("highlight", "all", "digit", "none");
  }
  set highlight(value) {
    this.#write("highlight", value);
  }

  /** How digits above 9 are written; `auto` follows the puzzle. */
  get symbols() {
    return this.#choice("symbols", "auto", "numbers", "letters");
  }
  set symbols(value) {
    this.#write("symbols", value);
  }

  /** `auto` and `contrast` follow the page's `color-scheme`. */
  get theme() {
    return this.#choice("theme", "auto", "light", "dark", "contrast");
  }
  set theme(value) {
    this.#write("theme", value);
  }

  /** With a level and no puzzle, the board generates one. */
  get level() {
    return this.getAttribute("level");
  }
  set level(value) {
    this.#write("level", value);
  }

  /** The side of a generated puzzle. */
  get size() {
    return this.#number("size");
  }
  set size(value) {
    this.#write("size", value);
  }

  /** Makes a generated puzzle the same for everyone. */
  get seed() {
    return this.#number("seed");
  }
  set seed(value) {
    this.#write("seed", value);
  }

  /** The variants of a generated puzzle, separated by spaces. */
  get variant() {
    return this.getAttribute("variant");
  }
  set variant(value) {
    this.#write("variant", value);
  }

  /** Keeps the game in `localStorage` under this key. */
  get storageKey() {
    return this.getAttribute("storage-key");
  }
  set storageKey(value) {
    this.#write("storage-key", value);
  }

  /** Only the grid: no keypad, step controls or messages. */
  get bare() {
    return this.hasAttribute("bare");
  }
  set bare(value) {
    this.toggleAttribute("bare", Boolean(value));
  }

  /** Hides the digits and ignores input. */
  get paused() {
    return this.hasAttribute("paused");
  }
  set paused(value) {
    this.toggleAttribute("paused", Boolean(value));
  }

  /** Each tap, Space or Enter adds a cell to the selection or takes it out. */
  get multiple() {
    return this.hasAttribute("multiple");
  }
  set multiple(value) {
    this.toggleAttribute("multiple", Boolean(value));
  }

  /** @template {string} T @param {string} name @param {T[]} choices the first is the default @returns {T} */
  #choice(name, ...choices) {
    return choices.find((choice) => choice === this.getAttribute(name)) ?? choices[0];
  }

  /** @param {string} name */
  #number(name) {
    return this.hasAttribute(name) ? Number(this.getAttribute(name)) : null;
  }

  /** @param {string} name @param {string | number | null | undefined} value */
  #write(name, value) {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  }
}
