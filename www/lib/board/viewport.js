// Fits the grid into its box, and zooms and pans it under labels that stay in view.
//
// The grid is laid out once, at 100 pixels a cell, and only scaled: zooming a 64x64 then costs no layout.

import { range } from "../game/digits.js";
import { html } from "./dom.js";
import { UNIT } from "./geometry.js";

/** @import { Layout } from "../game/layout.js" */

const LARGEST_CELL = 130;
const NO_MARGINS = [0, 0, 0, 0];

export class Viewport {
  world = html("div", { class: "world" });
  sheet = html("div", { class: "sheet" }, this.world);
  #columns = html("div", { class: "labels columns", "aria-hidden": "true" });
  #rows = html("div", { class: "labels rows", "aria-hidden": "true" });
  scroller = html(
    "div",
    { class: "scroller" },
    html("div", { class: "origin" }),
    this.#columns,
    this.#rows,
    this.sheet,
  );
  element = html("div", { class: "stage" }, this.scroller);
  /** The side of a cell on the screen, in pixels. */
  cell = 0;
  size = 0;
  /** The room for clues above the grid, on its right, below it and on its left, in cells. */
  #margins = NO_MARGINS;
  #fitting = 0;
  #gutter = 0;
  #onMove;
  #observer = new ResizeObserver(() => this.#measure());

  /** @param {() => void} onMove called when other cells, or the same at another scale, are in view */
  constructor(onMove) {
    this.#onMove = onMove;
    this.scroller.addEventListener("scroll", onMove, { passive: true });
  }

  connect() {
    this.#observer.observe(this.element);
  }

  disconnect() {
    this.#observer.disconnect();
  }

  get zoomable() {
    return this.size > 9;
  }

  get zoomed() {
    return this.cell > this.#fitting;
  }

  get atLargest() {
    return this.cell >= LARGEST_CELL;
  }

  /**
   * @param {number} size
   * @param {number[]} margins
   */
  resize(size, margins = NO_MARGINS) {
    if (size === this.size && margins.join() === this.#margins.join()) return;
    this.size = size;
    this.#margins = margins;
    this.cell = 0;
    for (const strip of [this.#columns, this.#rows]) {
      strip.replaceChildren(...range(size).map((line) => html("span", {}, String(line + 1))));
    }
    this.world.style.width = this.world.style.height = `${size * UNIT}px`;
    this.#measure();
  }

  /**
   * Emphasises the labels of a cell; -1 for none.
   * @param {number} cell
   */
  point(cell) {
    for (const label of this.scroller.querySelectorAll(".current")) label.classList.remove("current");
    if (cell < 0) return;
    this.#rows.children[Math.floor(cell / this.size)]?.classList.add("current");
    this.#columns.children[cell % this.size]?.classList.add("current");
  }

  /**
   * Where a point of the screen falls, in rows and columns with their fractions.
   * @param {{clientX: number, clientY: number}} point
   */
  locate({ clientX, clientY }) {
    const { left, top, width } = this.world.getBoundingClientRect();
    return { row: ((clientY - top) / width) * this.size, column: ((clientX - left) / width) * this.size };
  }

  /** The cells in view, and a margin around them for scrolling into. */
  visibleCells() {
    if (!this.zoomed) return range(this.size ** 2);
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = this.scroller;
    const lines = (/** @type {number} */ start, /** @type {number} */ length) =>
      range(this.size).filter((line) => (line + 3) * this.cell > start && (line - 2) * this.cell < start + length);
    const columns = lines(scrollLeft - this.#margins[3] * this.cell, clientWidth);
    return lines(scrollTop - this.#margins[0] * this.cell, clientHeight).flatMap((row) =>
      columns.map((column) => row * this.size + column),
    );
  }

  /**
   * Scales cells to `pixels`, with the place `at` under the point `to` of the screen; by default, the middle stays.
   * @param {number} pixels
   * @param {{clientX: number, clientY: number}} [to]
   * @param {{row: number, column: number}} [at]
   */
  zoom(pixels, to = this.#middle(), at = this.locate(to)) {
    this.#scale(pixels);
    const now = this.locate(to);
    this.scroller.scrollBy((at.column - now.column) * this.cell, (at.row - now.row) * this.cell);
    this.#onMove();
  }

  /**
   * Scrolls as little as brings the cells into view.
   * @param {Layout} layout
   * @param {number[]} cells
   */
  reveal(layout, cells) {
    if (!this.zoomed || !cells.length) return;
    /**
     * @param {number[]} lines
     * @param {number} start
     * @param {number} length
     */
    const scrolled = (lines, start, length) => {
      const first = Math.min(...lines) * this.cell;
      const last = (Math.max(...lines) + 1) * this.cell;
      const spare = length - this.#gutter - (last - first);
      const margin = Math.max(0, Math.min(this.cell, spare / 2));
      return spare < 0 ? first - spare / 2 : Math.max(first - spare + margin, Math.min(start, first - margin));
    };
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.scroller;
    const columns = cells.map((cell) => this.#margins[3] + layout.column(cell));
    const rows = cells.map((cell) => this.#margins[0] + layout.row(cell));
    this.scroller.scrollTo(scrolled(columns, scrollLeft, clientWidth), scrolled(rows, scrollTop, clientHeight));
    this.#onMove();
  }

  /**
   * Zooms in until cells are `least` pixels wide, and shows what fits of each group of cells, the last above all.
   * @param {Layout} layout
   * @param {number[][]} groups
   * @param {number} least
   */
  present(layout, groups, least) {
    if (!this.zoomable) return;
    if (this.cell < least * 0.8) this.zoom(least);
    for (const wanted of groups) this.reveal(layout, wanted);
  }

  #middle() {
    const { left, top, width, height } = this.scroller.getBoundingClientRect();
    return { clientX: left + (width + this.#gutter) / 2, clientY: top + (height + this.#gutter) / 2 };
  }

  #measure() {
    const side = Math.min(this.element.clientWidth, this.element.clientHeight);
    if (!side || !this.size) return;
    const wanted = this.zoomed ? this.cell : 0;
    this.#gutter = side < 420 && !this.zoomable ? 13 : 19;
    const [top, right, bottom, left] = this.#margins;
    this.#fitting = snap((side - this.#gutter) / (this.size + Math.max(top + bottom, left + right)));
    this.scroller.style.gridTemplate = `${this.#gutter}px auto / ${this.#gutter}px auto`;
    this.#scale(wanted);
    this.#onMove();
  }

  /** @param {number} pixels */
  #scale(pixels) {
    this.cell = Math.max(this.#fitting, this.zoomable ? snap(Math.min(pixels, LARGEST_CELL)) : 0);
    const [top, right, bottom, left] = this.#margins.map((cells) => Math.floor(cells * this.cell));
    const side = this.cell * this.size;
    Object.assign(this.sheet.style, { width: `${left + side + right}px`, height: `${top + side + bottom}px` });
    Object.assign(this.world.style, { top: `${top}px`, left: `${left}px` });
    this.#columns.style.paddingInline = `${left}px ${right}px`;
    this.#rows.style.paddingBlock = `${top}px ${bottom}px`;
    this.world.style.transform = `scale(${this.cell / UNIT})`;
    this.scroller.classList.toggle("zoomed", this.zoomed);
    this.scroller.classList.toggle("zoomable", this.zoomable);
    const every = this.cell >= 15 ? 1 : this.cell >= 8 ? 2 : 4;
    for (const strip of [this.#columns, this.#rows]) strip.dataset.every = String(every);
  }
}

/**
 * Whole device pixels keep every line equally sharp.
 * @param {number} pixels
 */
const snap = (pixels) => Math.max(1, Math.floor(pixels * devicePixelRatio + 1e-6)) / devicePixelRatio;
