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

  /** What is marked during play. */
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

  /** Whether the cell is chosen before the digit, or the digit once for many cells. */
  get entry() {
    return this.#choice("entry", "cell-first", "digit-first");
  }
  set entry(value) {
    this.#write("entry", value);
  }

  /** The keypad's tools: `all`, or one plain Notes key. */
  get tools() {
    return this.#choice("tools", "all", "notes");
  }
  set tools(value) {
    this.#write("tools", value);
  }

  /** `letters` stand for digits above 9, and `shapes` for those of grids up to 6x6; `auto` follows the puzzle. */
  get symbols() {
    return this.#choice("symbols", "auto", "numbers", "letters", "shapes");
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

  /** Shows a Hint button. */
  get hints() {
    return this.hasAttribute("hints");
  }
  set hints(value) {
    this.toggleAttribute("hints", Boolean(value));
  }

  /** Shows the time played. */
  get clock() {
    return this.hasAttribute("clock");
  }
  set clock(value) {
    this.toggleAttribute("clock", Boolean(value));
  }

  /** Each tap, Space or Enter adds a cell to the selection or takes it out. */
  get multiple() {
    return this.hasAttribute("multiple");
  }
  set multiple(value) {
    this.toggleAttribute("multiple", Boolean(value));
  }

  /**
   * @template {string} T
   * @param {string} name
   * @param {T[]} choices the first is the default
   * @returns {T}
   */
  #choice(name, ...choices) {
    return choices.find((choice) => choice === this.getAttribute(name)) ?? choices[0];
  }

  /** @param {string} name */
  #number(name) {
    return this.hasAttribute(name) ? Number(this.getAttribute(name)) : null;
  }

  /**
   * @param {string} name
   * @param {string | number | null | undefined} value
   */
  #write(name, value) {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  }
}
