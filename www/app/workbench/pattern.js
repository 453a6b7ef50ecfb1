// A grid on which the places of the clues are drawn, by pointer or keyboard.

import { button } from "../ui/button.js";
import { fill, h } from "../ui/dom.js";
import { t } from "./messages.js";

/** @import { Symmetry } from "../../lib/types.js" */

/** @typedef {(row: number, column: number, last: number) => [number, number]} Motion */

/** @type {Motion} */
const mirror = (row, column, last) => [row, last - column];
/** @type {Motion} */
const flip = (row, column, last) => [last - row, column];
/** @type {Motion} */
const transpose = (row, column) => [column, row];

/**
 * Each symmetry, and the motions that give all its others.
 * @type {[Symmetry, ...Motion[]][]}
 */
export const SYMMETRIES = [
  ["rotate-180", (row, column, last) => [last - row, last - column]],
  ["rotate-90", (row, column, last) => [column, last - row]],
  ["mirror", mirror],
  ["flip", flip],
  ["diagonal", transpose],
  ["anti-diagonal", (row, column, last) => [last - column, last - row]],
  ["double-mirror", mirror, flip],
  ["full", mirror, transpose],
  ["none"],
];

/** @type {Record<string, [rows: number, columns: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class PatternField {
  #size = 0;
  /** @type {Symmetry} */
  #symmetry = "none";
  /** @type {HTMLElement[]} */
  #cells = [];
  /**
   * What a drag is painting: clues or blanks.
   * @type {boolean | undefined}
   */
  #ink;
  #count = h("small", { role: "status" });
  #grid = h("div", {
    class: "pattern",
    role: "grid",
    "aria-label": t("workbench-pattern"),
    "aria-multiselectable": true,
    onkeydown: (event) => this.#press(event),
    onpointerdown: (event) => this.#paint(event, true),
    onpointermove: (event) => event.buttons && this.#paint(event, false),
    // A screen reader clicks without a pointer.
    onclick: (event) => event.detail === 0 && this.#toggle(this.#cells.indexOf(event.target)),
  });

  /** @param {() => number[] | undefined} model the clues on the board, if it has this size */
  constructor(model) {
    this.model = model;
    const copy = () => this.#drawAll((cell) => Boolean(model()?.[cell]));
    this.copy = button(t("workbench-pattern.copy"), copy, { kind: "quiet" });
    const clear = button(t("workbench-pattern.clear"), () => this.#drawAll(() => false), { kind: "quiet" });
    const tools = h("div", { class: "spread" }, this.#count, h("div", { class: "cluster" }, this.copy, clear));
    this.element = h("div", { class: "field" }, this.#grid, tools);
  }

  get value() {
    return this.#cells.map((_, cell) => (this.#isClue(cell) ? "x" : ".")).join("");
  }

  /**
   * Keeps the drawing unless the size changes. A new symmetry guides the strokes to come.
   *
   * @param {{size: number, box: number[], symmetry: Symmetry}} shape
   */
  reshape({ size, box: [tall, wide], symmetry }) {
    if (size !== this.#size) {
      const lines = Array.from({ length: size }, (_, line) => line);
      const cell = (/** @type {number} */ row, /** @type {number} */ column) =>
        h("div", { role: "gridcell", tabindex: row + column ? -1 : 0, "aria-label": `r${row + 1}c${column + 1}` });
      const rows = lines.map((row) => lines.map((column) => cell(row, column)));
      [this.#size, this.#cells] = [size, rows.flat()];
      fill(
        this.#grid,
        rows.map((cells) => h("div", { role: "row" }, cells)),
      );
      this.#drawAll(() => false);
    }
    this.#cells.forEach((element, cell) => {
      const box = Math.floor(cell / size / tall) + Math.floor((cell % size) / wide);
      element.classList.toggle("shaded", tall > 1 && box % 2 === 1);
    });
    this.#symmetry = symmetry;
    this.copy.disabled = !this.model();
  }

  /** @param {number} cell */
  #isClue(cell) {
    return this.#cells[cell].ariaSelected === "true";
  }

  /** @param {(cell: number) => boolean} isClue */
  #drawAll(isClue) {
    for (const [cell, element] of this.#cells.entries()) element.ariaSelected = String(isClue(cell));
    this.#count.textContent = t("clue-count", { count: this.value.replaceAll(".", "").length });
  }

  /**
   * Draws a cell and its images.
   * @param {number} cell
   * @param {boolean} isClue
   */
  #draw(cell, isClue) {
    const size = this.#size;
    const motions = /** @type {Motion[]} */ (SYMMETRIES.find(([id]) => id === this.#symmetry)?.slice(1));
    const images = new Set([cell]);
    for (const image of images) {
      for (const motion of motions) {
        const [row, column] = motion(Math.floor(image / size), image % size, size - 1);
        images.add(row * size + column);
      }
    }
    this.#drawAll((other) => (images.has(other) ? isClue : this.#isClue(other)));
  }

  /** @param {number} cell */
  #toggle(cell) {
    if (cell >= 0) this.#draw(cell, !this.#isClue(cell));
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} starts
   */
  #paint({ clientX, clientY, button }, starts) {
    const cell = this.#cells.indexOf(/** @type {HTMLElement} */ (document.elementFromPoint(clientX, clientY)));
    if (starts) this.#ink = cell < 0 || button !== 0 ? undefined : !this.#isClue(cell);
    if (cell < 0 || this.#ink === undefined) return;
    this.#draw(cell, this.#ink);
    this.#focus(cell);
  }

  /** @param {number} cell */
  #focus(cell) {
    for (const [other, element] of this.#cells.entries()) element.tabIndex = other === cell ? 0 : -1;
    this.#cells[cell].focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const size = this.#size;
    const cell = this.#cells.indexOf(/** @type {HTMLElement} */ (event.target));
    const arrow = ARROWS[event.key];
    if (arrow) {
      this.#focus(((Math.floor(cell / size) + arrow[0] + size) % size) * size + ((cell + arrow[1] + size) % size));
    } else if (event.key === " " || event.key === "Enter") {
      this.#toggle(cell);
    } else {
      return;
    }
    event.preventDefault();
  }
}
