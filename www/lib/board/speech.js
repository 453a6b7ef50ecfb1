// What a screen reader hears of cells and houses.

import { combinations } from "../game/cages.js";
import { listOf } from "../game/digits.js";
import { COLOUR_NAMES, placeName } from "../game/player.js";

/** @import { GroupKind, Layout } from "../game/layout.js" */
/** @import { Scene } from "./scene.js" */

const MOST_COMBINATIONS = 24;

/** @type {Record<string, string>} */
const WORDS = {
  clash: "clashes",
  mistake: "mistake",
  differs: "differs between solutions",
  open: "open",
  focus: "look here",
  pattern: "in the pattern",
  set: "in set",
  on: "true",
  off: "false",
};

/**
 * The letter of an almost locked set.
 * @param {number} [set]
 */
export const setName = (set = 0) => String.fromCharCode(65 + (set % 26));

/**
 * What the flags and the step say of each cell.
 * @param {Scene} scene
 */
export function remarksOf({ flaggedCells, shapes, symbols }) {
  /** @type {Map<number, string>} */
  const remarks = new Map();
  const add = (/** @type {number} */ cell, /** @type {string} */ text) =>
    remarks.set(cell, `${remarks.get(cell) ?? ""}, ${text}`);
  for (const [flag, cells] of flaggedCells) if (WORDS[flag]) for (const cell of cells) add(cell, WORDS[flag]);
  for (const shape of shapes) {
    if (shape.shape !== "cell" && shape.shape !== "candidate") continue;
    const role = `${WORDS[shape.role] ?? shape.role}${shape.role === "set" ? ` ${setName(shape.set)}` : ""}`;
    add(shape.cell, shape.shape === "cell" ? role : `${symbols[shape.digit]} ${role}`);
  }
  return remarks;
}

/**
 * A cell's place, digit and marks, and what a variant adds to it.
 * @param {Scene} scene
 * @param {number} cell
 */
export function cellLabel({ layout, symbols, givens, values, centre, corner, colours, slotted }, cell) {
  const marks = (/** @type {string} */ name, /** @type {bigint} */ digits) =>
    digits
      ? `${name} ${listOf(digits)
          .map((digit) => symbols[digit])
          .join(" ")}`
      : "";
  const cage = layout.cageOf.get(cell);
  const parts = [
    placeName(layout, cell),
    symbols[values[cell]] || "empty",
    givens[cell] && "clue",
    marks("corner marks", corner[cell]),
    marks(slotted[cell] ? "candidates" : "centre marks", centre[cell]),
    COLOUR_NAMES[colours[cell]],
    ...layout.groupsOf[cell].map(({ kind, name }) => ["region", "diagonal", "window"].includes(kind) && name),
    cage && `cage of ${cage.cells.length} with sum ${cage.sum}`,
    ...(layout.constraintsOf.get(cell) ?? []).map(
      ({ mention, cells, layer }) =>
        `on ${mention}${layer === "lines" ? `, cell ${cells.indexOf(cell) + 1} of ${cells.length}` : ""}`,
    ),
  ];
  return parts.filter(Boolean).join(", ");
}

/**
 * The sum of the selected cage and the ways to make it, or "".
 * @param {Scene} scene
 */
export function cageCaption({ layout, selection, values, symbols }) {
  const cage = layout.cageOf.get(selection[0]);
  if (!cage || selection.some((cell) => layout.cageOf.get(cell) !== cage)) return "";
  const ways = combinations(cage, values, layout.size, MOST_COMBINATIONS + 1);
  const texts = ways.map((digits, index) =>
    index < MOST_COMBINATIONS ? digits.map((digit) => symbols[digit]).join("+") : "…",
  );
  return `${cage.sum} = ${texts.join(", ") || "no combination fits"}`;
}

/**
 * Reads out the cursor's houses of these kinds, and with cages, its constraints.
 * @param {Scene} scene
 * @param {GroupKind[]} kinds
 */
export function readHouses(scene, kinds) {
  const { layout, cursor, values, symbols } = scene;
  const texts = layout.groupsOf[cursor]
    .filter(({ kind }) => kinds.includes(kind))
    .map(({ kind, name, cells }) => {
      const digits = `${name}: ${cells.map((cell) => symbols[values[cell]] || "blank").join(", ")}.`;
      if (kind === "cage")
        return `${digits} Its cells are ${cellList(layout, cells)}. ${cageCaption({ ...scene, selection: cells })}.`;
      const present = new Set(cells.map((cell) => values[cell]));
      const missing = symbols.filter((_, digit) => digit && !present.has(digit));
      return missing.length ? `${digits} Missing ${missing.join(", ")}.` : digits;
    });
  for (const { statement, cells } of kinds.includes("cage") ? (layout.constraintsOf.get(cursor) ?? []) : []) {
    const digits = cells.map((cell) => `${placeName(layout, cell)}: ${symbols[values[cell]] || "blank"}`);
    texts.push(`${statement} Its cells are ${digits.join("; ")}.`);
  }
  return texts.map((text) => text[0].toUpperCase() + text.slice(1)).join(" ") || "This grid has no boxes.";
}

/**
 * @param {Layout} layout
 * @param {number[]} cells
 */
const cellList = (layout, cells) => cells.map((cell) => placeName(layout, cell)).join("; ");
