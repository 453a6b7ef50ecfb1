// The ARIA grid: a cell for each cell, holding its digit and its name.

import { range } from "../game/digits.js";
import { html, setText } from "./dom.js";
import { UNIT } from "./geometry.js";
import { cellLabel, remarksOf } from "./speech.js";

/** @import { Description } from "../types.js" */
/** @import { Scene } from "./scene.js" */

export class Grid {
  element = html("div", { role: "grid", part: "grid", "aria-multiselectable": "true", "aria-describedby": "help" });
  /** @type {HTMLElement[]} */
  cells = [];
  /** @type {Scene | undefined} */
  #shown;
  /** @type {Description | undefined} */
  #description;
  /** @type {Map<number, string>} */
  #remarks = new Map();

  /**
   * The cell that an element is, or -1.
   * @param {EventTarget | null} target
   */
  indexOf(target) {
    return this.cells.indexOf(/** @type {HTMLElement} */ (target));
  }

  /**
   * Touches only the cells that differ from the last scene, since there may be 4,096.
   * @param {Scene} scene
   */
  show(scene) {
    const { layout, symbols, values, givens, colours, centre, corner, slotted, cursor, language } = scene;
    if (this.cells.length !== layout.cells.length) this.#build(layout.size);
    const isAlike =
      this.#shown?.layout === layout && this.#shown.language === language && this.#description === layout.description;
    const last = isAlike && this.#shown?.symbols.join() === symbols.join() ? this.#shown : undefined;
    const remarks = remarksOf(scene);
    const selected = new Set(scene.selection);
    const wasSelected = new Set(last?.selection);
    const faulty = new Set([...(scene.flaggedCells.get("clash") ?? []), ...(scene.flaggedCells.get("mistake") ?? [])]);

    for (const [cell, element] of this.cells.entries()) {
      const unchanged =
        last?.values[cell] === values[cell] &&
        last.givens[cell] === givens[cell] &&
        last.colours[cell] === colours[cell] &&
        last.centre[cell] === centre[cell] &&
        last.corner[cell] === corner[cell] &&
        last.slotted[cell] === slotted[cell] &&
        this.#remarks.get(cell) === remarks.get(cell);
      if (!unchanged) {
        element.setAttribute("aria-label", language.join([cellLabel(scene, cell), remarks.get(cell)]));
        setText(element, symbols[values[cell]]);
        const colour = colours[cell] ? ` colour colour-${colours[cell]}` : "";
        element.className = `${givens[cell] ? "given" : "entry"}${faulty.has(cell) ? " faulty" : ""}${colour}`;
      }
      if (!last || selected.has(cell) !== wasSelected.has(cell))
        element.setAttribute("aria-selected", String(selected.has(cell)));
      if (!last || cell === cursor || cell === last.cursor) element.tabIndex = cell === cursor ? 0 : -1;
    }
    this.element.classList.toggle("two-digit", symbols[layout.size].length > 1);
    this.element.classList.toggle("caged", layout.cages.length > 0);
    this.#shown = scene;
    this.#remarks = remarks;
    this.#description = layout.description;
  }

  /**
   * A ripple of the digits, out from a cell.
   * @param {number} origin
   */
  celebrate(origin) {
    const layout = this.#shown?.layout;
    if (!layout || layout.size > 16 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const [cell, element] of this.cells.entries()) {
      const distance = Math.hypot(layout.row(cell) - layout.row(origin), layout.column(cell) - layout.column(origin));
      const crest = { backgroundColor: "var(--glow)", color: "var(--accent)", offset: 0.35 };
      element.animate([crest], { duration: 750, delay: (distance * 600) / layout.size, easing: "ease-out" });
    }
  }

  /** @param {number} size */
  #build(size) {
    this.cells = range(size * size).map(() => html("div", { role: "gridcell", part: "cell" }));
    const rows = range(size).map((row) =>
      html("div", { role: "row" }, ...this.cells.slice(row * size, (row + 1) * size)),
    );
    this.element.replaceChildren(...rows);
    this.element.style.width = `${size * UNIT}px`;
  }
}
