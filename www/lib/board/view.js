// Shows a scene: tints under the ARIA grid, lines, marks and the step over it, all in a viewport.

import { captionOf } from "./caption.js";
import { button, enable, html, icon, label, path, svg } from "./dom.js";
import { drawOverlay, drawTints } from "./drawing.js";
import { candidateSpots, middleOf, outline, UNIT } from "./geometry.js";
import { Grid } from "./grid.js";
import { LEGIBLE_CELL, Marks } from "./marks.js";
import { drawCages, drawLines, drawShading } from "./rules.js";
import { candidatesOf } from "./scene.js";
import { drawLayer } from "./signs.js";
import { Viewport } from "./viewport.js";

/** @import { Description } from "../types.js" */
/** @import { Scene } from "./scene.js" */

/** The size of cell at which a step's candidates are easy to read. */
const READABLE_CELL = 46;
/** A step that rests on digits alone needs less, and so can show more of them. */
const READABLE_DIGIT = 26;
const ZOOM_STEP = 1.4;

export class View {
  grid = new Grid();
  viewport = new Viewport(() => this.#moved());
  /** @type {Scene | undefined} */
  scene;
  /** @type {Description | undefined} */
  #description;
  #help = html("div", { id: "help", hidden: "" });
  #marks = new Marks();
  #shading = svg("g");
  #highlights = svg("g");
  #tints = svg("g");
  /** An inner picture, so that the edge is cut off at the grid even where there is a margin. */
  #lines = svg("svg", { class: "lines" });
  #cages = svg("g");
  #overlay = svg("g");
  #selection = svg("g");
  #under = svg("svg", { class: "layer", "aria-hidden": "true" }, this.#shading, this.#highlights, this.#tints);
  #over = svg(
    "svg",
    { class: "layer", "aria-hidden": "true" },
    this.#lines,
    this.#cages,
    this.#selection,
    this.#marks.element,
    this.#overlay,
  );
  #caption = html("div", { class: "caption", part: "caption" });
  #zoomOut = button(() => this.zoomBy(-1), icon("minus"));
  #zoomIn = button(() => this.zoomBy(1), icon("plus"));
  #zoomFit = button(() => this.viewport.zoom(0), icon("fit"));
  #zoom = html("div", { class: "zoom", part: "zoom" }, this.#zoomOut, this.#zoomIn, this.#zoomFit);
  #remark = html("div", { class: "remark", "aria-hidden": "true" });
  #speech = html("div", { class: "unseen", "aria-live": "polite", "aria-atomic": "true" });
  element = html(
    "div",
    { class: "board", part: "board" },
    this.viewport.element,
    html("div", { class: "bar" }, this.#caption, this.#zoom),
    this.#help,
    this.#remark,
    this.#speech,
  );

  constructor() {
    this.viewport.world.append(this.#under, this.grid.element, this.#over);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { layout, selection, cursor, values, digit, language } = scene;
    const hadFocus = this.grid.element.matches(":focus-within");
    const last = this.scene;
    this.scene = scene;
    this.grid.show(scene);
    const { description } = layout;
    const hasNewRules = last?.layout !== layout || this.#description !== description;
    if (hasNewRules || last.language !== language) this.#label(scene);
    if (hasNewRules) {
      this.#description = description;
      const signs = [drawLayer(description, "shading"), drawShading(layout), drawLayer(description, "lines")];
      this.#shading.replaceChildren(...signs.flat());
      this.#tints.classList.toggle("over-signs", Boolean(description));
      this.#lines.replaceChildren(...drawLines(layout));
      this.#cages.replaceChildren(...drawCages(layout), ...drawLayer(description, "marks"));
      this.#caption.hidden = !layout.cages.length && layout.size <= 9;
      this.#zoom.hidden = layout.size <= 9;
      this.viewport.resize(layout.size, description?.margins);
    }
    const alike = digit ? layout.cells.filter((cell) => values[cell] === digit) : [];
    this.#highlights.replaceChildren(
      path("peers", outline(layout, [...scene.peers])),
      path("alike", outline(layout, alike)),
    );
    this.#tints.replaceChildren(...drawTints(scene), path("selected", outline(layout, selection)));
    this.#selection.replaceChildren(path("selection", outline(layout, selection, 3.5)));
    if (selection.length !== 1 || selection[0] !== cursor)
      this.#selection.append(path("cursor", outline(layout, [cursor], 11)));
    this.#overlay.replaceChildren(...drawOverlay(scene));
    if (scene.typed) {
      const { x, y } = middleOf(layout, cursor);
      const cover = path("typing", outline(layout, [cursor], 7));
      this.#overlay.append(cover, svg("text", { class: "typed", x, y: y + 18 }, `${scene.typed}_`));
    }
    this.viewport.point(selection.length ? cursor : -1);
    if (last && last.cursor !== cursor) this.viewport.reveal(layout, [cursor]);
    this.#moved();
    if (hadFocus) this.focus();
  }

  /** @param {FocusOptions} [options] */
  focus(options = { preventScroll: true }) {
    this.grid.cells[this.scene?.cursor ?? 0]?.focus(options);
  }

  /**
   * @param {{clientX: number, clientY: number}} point
   * @returns {[cell: number, digit: number] | undefined}
   */
  candidateAt(point) {
    const { row, column } = this.viewport.locate(point);
    const { size } = this.viewport;
    if (!this.scene || Math.min(row, column) < 0 || Math.max(row, column) >= size) return undefined;
    const cell = Math.floor(row) * size + Math.floor(column);
    const distance = (/** @type {{x: number, y: number}} */ { x, y }) => Math.hypot(x - column * UNIT, y - row * UNIT);
    const [nearest] = candidateSpots(this.scene, cell).sort((a, b) => distance(a) - distance(b));
    return nearest && [cell, nearest.digit];
  }

  /** Brings the step, or else the flagged cells, into view on a large grid. */
  present() {
    if (!this.scene) return;
    const { layout, shapes, flaggedCells } = this.scene;
    const cellsOf = (/** @type {typeof shapes} */ list) =>
      list.flatMap((shape) => (shape.shape === "cell" ? [shape.cell] : candidatesOf(shape).map(([cell]) => cell)));
    const newest = Math.max(...shapes.map(({ frame }) => frame));
    const effects = shapes.filter(({ role }) => role === "placed" || role === "removed");
    const foremost = cellsOf(effects.length ? effects : shapes.filter(({ frame }) => frame === newest));
    const pattern = cellsOf(shapes.filter(({ role }) => role !== "reason"));
    const flagged = flaggedCells.get("focus") ?? flaggedCells.get("mistake") ?? [];
    const isSingle = shapes.every(({ shape, role }) => shape === "house" || shape === "cell" || role === "placed");
    if (!shapes.length) this.viewport.present(layout, [flagged, flagged.slice(0, 1)], 0);
    else {
      const groups = [cellsOf(shapes), pattern, foremost, foremost.slice(0, 1)];
      this.viewport.present(layout, groups, isSingle ? READABLE_DIGIT : READABLE_CELL);
    }
  }

  /**
   * Zooms in (1) or out (-1), keeping the selection in view.
   * @param {number} direction
   */
  zoomBy(direction) {
    this.viewport.zoom(this.viewport.cell * ZOOM_STEP ** direction + direction);
    if (this.scene?.selection.length) this.viewport.reveal(this.scene.layout, [this.scene.cursor]);
  }

  /**
   * A new node is spoken even when it repeats the last message.
   * @param {string} text
   */
  announce(text) {
    this.#speech.replaceChildren(html("span", {}, text));
  }

  /**
   * Draws the eye to a cell for a moment, and says why.
   * @param {number} cell
   * @param {string} reason
   */
  flash(cell, reason) {
    this.#remark.textContent = reason;
    this.#remark.animate({ visibility: ["visible", "visible"] }, 2000);
    const lit = { backgroundColor: "var(--red-tint)", color: "var(--red)", boxShadow: "inset 0 0 0 6px var(--red)" };
    this.grid.cells[cell]?.animate([lit, { ...lit, offset: 0.6 }], 900);
  }

  /** @param {Scene} scene */
  #label({ layout: { description, extras }, language }) {
    const { t } = language;
    const rules = description?.legend.map(({ rule }) => rule) ?? [];
    this.#help.textContent = language.sentences([extras?.prose, description?.warning, ...rules, t("grid-help")]);
    label(this.#zoomOut, t("zoom-out"));
    label(this.#zoomIn, t("zoom-in"));
    label(this.#zoomFit, t("zoom-fit"));
  }

  #moved() {
    const { viewport, scene } = this;
    if (!scene || !viewport.cell) return;
    const legible = !viewport.zoomable || viewport.cell >= LEGIBLE_CELL;
    this.#marks.show(scene, viewport.visibleCells(), legible);
    this.#caption.replaceChildren(...captionOf(scene, legible));
    this.#caption.title = this.#caption.textContent ?? "";
    // Lines keep their width on the screen at any scale; hairlines suit a distant grid.
    const pixels = viewport.cell < 14 ? 1 / Math.ceil(devicePixelRatio) : 1;
    this.#lines.style.setProperty("--pixel", `${(pixels * UNIT) / viewport.cell}px`);
    enable(this.#zoomIn, !viewport.atLargest);
    for (const control of [this.#zoomOut, this.#zoomFit]) enable(control, viewport.zoomed);
  }
}
