// Sentences of a hint that depend on the board.

import { language, t } from "../language.js";
import { cellAt, cellName } from "../puzzles.js";

/** @import { Puzzle, Step } from "../../lib/types.js" */

/** How many cells a message names before it just counts the rest. */
const NAMED = 3;

/** @param {string[]} names */
function some(names) {
  const rest = t("hint-more-places", { count: names.length - NAMED });
  return language.list(names.length > NAMED + 1 ? [...names.slice(0, NAMED), rest] : names);
}

/** @param {{row: number, column: number}[]} places */
export const named = (places) => some(places.map(({ row, column }) => t("hint-place", { row, column })));

/**
 * What the marks say after a step's eliminations. A cell that had only a few notes does not list all that is left.
 *
 * @param {Step} step
 * @param {Puzzle} progress the board's, with the step applied
 */
export function describeMarks({ eliminations }, { size, candidates, pencil }) {
  const cells = new Map(eliminations.map((place) => [cellName(place), cellAt(place, size)]));
  /** @param {number} cell */
  const showsAll = (cell) => candidates?.[cell].every((digit) => pencil?.centre?.[cell].includes(digit));
  const [whole, partial] = [true, false].map((wanted) =>
    [...cells].filter(([, cell]) => Boolean(showsAll(cell)) === wanted).map(([name]) => name),
  );
  return language.sentences([
    whole.length > 0 && t("hint-marks-whole", { cells: some(whole) }),
    partial.length > 0 && t("hint-marks-partial", { cells: some(partial) }),
  ]);
}
