// What a screen reader hears of cells and houses.

import { combinations } from "../game/cages.js";
import { listOf } from "../game/digits.js";
import { colourName, groupName, placeName } from "../game/names.js";

/** @import { Group, GroupKind } from "../game/layout.js" */
/** @import { Flag, Scene } from "./scene.js" */

const MOST_COMBINATIONS = 24;

/**
 * A glow is only for the eye, and a host may have set flags of its own.
 * @param {Flag} flag
 * @returns {flag is Exclude<Flag, "glow">}
 */
const isSpoken = (flag) => ["clash", "mistake", "differs", "open", "focus"].includes(flag);

/**
 * The letter of an almost locked set.
 * @param {number} [set]
 */
export const setName = (set = 0) => String.fromCharCode(65 + (set % 26));

/**
 * What the flags and the step say of each cell.
 * @param {Scene} scene
 */
export function remarksOf({ flaggedCells, shapes, symbols, language }) {
  const { t } = language;
  /** @type {Map<number, string>} */
  const remarks = new Map();
  const add = (/** @type {number} */ cell, /** @type {string} */ text) =>
    remarks.set(cell, language.join([remarks.get(cell), text]));
  for (const [flag, cells] of flaggedCells) {
    if (isSpoken(flag)) for (const cell of cells) add(cell, t(`flag-${flag}`));
  }
  for (const shape of shapes) {
    if (shape.shape !== "cell" && shape.shape !== "candidate") continue;
    const role = shape.role === "set" ? t("role-set", { letter: setName(shape.set) }) : t(`role-${shape.role}`);
    add(shape.cell, shape.shape === "cell" ? role : `${symbols[shape.digit]} ${role}`);
  }
  return remarks;
}

/**
 * A cell's place, digit and marks, and what a variant adds to it.
 * @param {Scene} scene
 * @param {number} cell
 */
export function cellLabel({ layout, symbols, givens, values, centre, corner, colours, slotted, language }, cell) {
  const { t } = language;
  /**
   * @param {"corner" | "centre" | "candidates"} kind
   * @param {bigint} digits
   */
  const marks = (kind, digits) => {
    if (!digits) return "";
    const texts = listOf(digits).map((digit) => symbols[digit]);
    return t(`cell-${kind}`, { digits: texts.join(" ") });
  };
  const cage = layout.cageOf.get(cell);
  const extraHouses = layout.groupsOf[cell].filter(({ kind }) => ["region", "diagonal", "window"].includes(kind));
  const constraints = (layout.constraintsOf.get(cell) ?? []).map(({ mention: constraint, cells, layer }) =>
    layer === "lines"
      ? t("cell-on-line", { constraint, number: cells.indexOf(cell) + 1, count: cells.length })
      : t("cell-on-constraint", { constraint }),
  );
  return language.join([
    placeName(language, layout, cell),
    symbols[values[cell]] || t("cell-empty"),
    givens[cell] && t("cell-clue"),
    marks("corner", corner[cell]),
    marks(slotted[cell] ? "candidates" : "centre", centre[cell]),
    colours[cell] && colourName(language, colours[cell]),
    ...extraHouses.map((house) => groupName(language, layout, house)),
    cage && t("cell-cage", { count: cage.cells.length, sum: cage.sum }),
    ...constraints,
  ]);
}

/**
 * The sum of the selected cage and the ways to make it, or "".
 * @param {Scene} scene
 */
export function cageCaption({ layout, selection, values, symbols, language }) {
  const cage = layout.cageOf.get(selection[0]);
  if (!cage || selection.some((cell) => layout.cageOf.get(cell) !== cage)) return "";
  const ways = combinations(cage, values, layout.size, MOST_COMBINATIONS + 1);
  const texts = ways.map((digits, index) =>
    index < MOST_COMBINATIONS ? digits.map((digit) => symbols[digit]).join("+") : "…",
  );
  return `${cage.sum} = ${language.join(texts) || language.t("caption-no-combination")}`;
}

/**
 * @param {Scene} scene
 * @param {number} cell
 */
const digitIn = ({ symbols, values, language }, cell) => symbols[values[cell]] || language.t("read-blank");

/**
 * A house's digits and those that it lacks, or a cage's digits, cells and combinations.
 * @param {Scene} scene
 * @param {Group} group
 */
function readGroup(scene, group) {
  const { layout, values, symbols, language } = scene;
  const { t } = language;
  const { kind, cells } = group;
  const digits = language.join(cells.map((cell) => digitIn(scene, cell)));
  const contents = t("read-group", { group: groupName(language, layout, group), digits });
  if (kind === "cage") {
    const places = cells.map((cell) => placeName(language, layout, cell)).join("; ");
    const sums = cageCaption({ ...scene, selection: cells });
    return language.sentences([contents, t("read-cells", { cells: places }), t("heading", { title: sums })]);
  }
  const present = new Set(cells.map((cell) => values[cell]));
  const missing = language.join(symbols.filter((_, digit) => !present.has(digit)));
  return language.sentences([contents, missing && t("read-missing", { digits: missing })]);
}

/**
 * Reads out the cursor's houses of these kinds, and with cages, its constraints.
 * @param {Scene} scene
 * @param {GroupKind[]} kinds
 */
export function readHouses(scene, kinds) {
  const { layout, cursor, language } = scene;
  const groups = layout.groupsOf[cursor].filter(({ kind }) => kinds.includes(kind));
  const texts = groups.map((group) => readGroup(scene, group));
  for (const { statement, cells } of kinds.includes("cage") ? (layout.constraintsOf.get(cursor) ?? []) : []) {
    const digits = cells.map((cell) => `${placeName(language, layout, cell)}: ${digitIn(scene, cell)}`);
    texts.push(language.sentences([statement, language.t("read-cells", { cells: digits.join("; ") })]));
  }
  return language.sentences(texts.map((text) => text[0].toUpperCase() + text.slice(1))) || language.t("read-no-boxes");
}
