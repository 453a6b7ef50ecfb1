// Draws pencil marks and candidates, for the cells in view only.

import { has } from "../game/digits.js";
import { path, svg } from "./dom.js";
import { candidateSpots, centreSpots, cornerSpots, middleOf, xy } from "./geometry.js";

/** @import { Spot } from "./geometry.js" */
/** @import { Scene } from "./scene.js" */

/** Below this many pixels of cell, a large grid's marks are mere specks. */
export const LEGIBLE_CELL = 26;

/**
 * The font size that lets a grid's widest symbol fit a spot.
 * @param {Scene} scene
 * @param {Spot} spot
 */
export const fontSize = ({ symbols, layout }, { room }) => room * (symbols[layout.size].length > 1 ? 0.67 : 0.88);

/**
 * One text element for many marks, each character placed by itself.
 * @param {Scene} scene
 * @param {Spot[]} spots
 * @param {string} className
 */
export function lettering(scene, spots, className) {
  const size = fontSize(scene, spots[0]);
  const characters = spots.flatMap(({ digit, x, y }) =>
    [...(scene.symbols[digit] ?? "")].map((text, index, all) => ({
      text,
      x: Math.round(x + (index - (all.length - 1) / 2) * size * 0.54),
      y: Math.round(y + size * 0.36),
    })),
  );
  const [x, y] = [characters.map(({ x }) => x).join(" "), characters.map(({ y }) => y).join(" ")];
  return svg(
    "text",
    { class: className, "font-size": size.toFixed(1), x, y },
    characters.map(({ text }) => text).join(""),
  );
}

/**
 * @param {Scene} scene
 * @param {number} cell
 */
function drawCell(scene, cell) {
  const { digit: lit, corner, centre, slotted } = scene;
  // Among candidates in slots there is no room in the corners, so a corner mark underlines its candidate.
  const slots = slotted[cell] ? candidateSpots(scene, cell).filter(({ digit }) => has(centre[cell], digit)) : [];
  const underlined = slots.filter(({ digit }) => has(corner[cell], digit));
  /** @type {Record<string, Spot[]>} */
  const kinds = slotted[cell]
    ? { candidate: slots }
    : { corner: cornerSpots(scene, cell), centre: centreSpots(scene, cell) };
  const group = svg("g");
  for (const [kind, spots] of Object.entries(kinds)) {
    const plain = spots.filter(({ digit }) => digit !== lit);
    const bright = spots.filter(({ digit }) => digit === lit);
    for (const { x, y, room } of bright) {
      const width = room * (kind === "centre" && scene.layout.size <= 9 ? 0.62 : 0.96);
      group.append(svg("rect", { class: "lit-mark", x: x - width / 2, y: y - room / 2, width, height: room, rx: 6 }));
    }
    if (plain.length) group.append(lettering(scene, plain, kind));
    if (bright.length) group.append(lettering(scene, bright, "bright"));
  }
  const lines = underlined.map(({ x, y, room }) => `M${x - room * 0.35} ${y + room * 0.44}h${room * 0.7}`);
  if (lines.length) group.append(svg("path", { class: "underline", d: lines.join("") }));
  return group;
}

/**
 * Whether the player has written marks in a cell, as against candidates that the board keeps.
 * @param {Scene} scene
 * @param {number} cell
 */
export const hasNotes = ({ corner, centre, slotted }, cell) =>
  Boolean(corner[cell] || (centre[cell] && !slotted[cell]));

export class Marks {
  #dots = path("note-dots", "");
  element = svg("g", { class: "marks" }, this.#dots);
  /** @type {Map<number, {key: string, group: Element}>} */
  #drawn = new Map();
  /** @type {Scene | undefined} */
  #scene;

  /**
   * @param {Scene} scene
   * @param {number[]} cells those in view
   * @param {boolean} legible if not, a dot stands for notes
   */
  show(scene, cells, legible) {
    const dotted = legible ? [] : cells.filter((cell) => hasNotes(scene, cell));
    this.#dots.setAttribute("d", dotted.map((cell) => `M${xy(middleOf(scene.layout, cell))}h0`).join(""));
    const { layout, symbols, centre, corner, slotted, cited, digit } = scene;
    const stale = this.#drawn;
    const reusable = this.#scene?.layout === layout && this.#scene.symbols.join() === symbols.join();
    [this.#scene, this.#drawn] = [scene, new Map()];
    for (const cell of legible ? cells : []) {
      const marked = centre[cell] | corner[cell];
      if (!marked || (scene.typed && cell === scene.cursor)) continue;
      const key = `${centre[cell]} ${corner[cell]} ${cited.get(cell)} ${slotted[cell]} ${has(marked, digit) && digit}`;
      let drawn = stale.get(cell);
      if (reusable && drawn?.key === key) stale.delete(cell);
      else drawn = { key, group: this.element.appendChild(drawCell(scene, cell)) };
      this.#drawn.set(cell, drawn);
    }
    for (const { group } of stale.values()) group.remove();
  }
}
