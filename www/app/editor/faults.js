// What is wrong with a draft's layout, or looks like a slip, and where.

import { InputError, parse } from "../engine.js";
import { nameOfCell } from "../puzzles.js";
import { describeCause } from "../ui/notice.js";
import { puzzleOf, regionsLeft } from "./draft.js";
import { t } from "./messages.js";

/** @import { Draft } from "./draft.js" */
/** @typedef {{text: string, cells?: number[]}} Fault */

/**
 * What keeps a draft from being a layout, as the engine sees it.
 * @param {Draft} draft
 * @returns {Promise<Fault | undefined>}
 */
export async function faultOf(draft) {
  // Unfinished regions are no fault, and must not hide one in the cages.
  const finished = regionsLeft(draft) ? { ...draft, regions: [] } : draft;
  try {
    await parse(puzzleOf(finished));
    return undefined;
  } catch (error) {
    const cells = error instanceof InputError ? error.cells : undefined;
    return { text: describeCause(error), cells };
  }
}

/**
 * Whether each cell can be reached from the first, side by side.
 * @param {number[]} cells
 * @param {number} size
 */
function isOnePiece(cells, size) {
  const reached = new Set(cells.slice(0, 1));
  for (const cell of reached) {
    const beside = [cell - size, cell + size, cell % size ? cell - 1 : -1, (cell + 1) % size ? cell + 1 : -1];
    for (const other of beside) if (cells.includes(other)) reached.add(other);
  }
  return reached.size === cells.length;
}

/**
 * A cage or region that is in several pieces. The rules allow that, but it is seldom meant.
 * @param {Draft} draft
 * @returns {Fault | undefined}
 */
export function splitPiece(draft) {
  const { size } = draft.base;
  const regionOf = puzzleOf(draft).regions ?? [];
  const last = regionsLeft(draft) ? [] : [...regionOf.keys()].filter((cell) => regionOf[cell] === size - 1);
  const pieces = { cage: draft.cages, region: [...draft.regions, { cells: last }] };
  for (const kind of /** @type {const} */ (["cage", "region"])) {
    const cells = pieces[kind].findLast((piece) => !isOnePiece(piece.cells, size))?.cells;
    if (cells) return { text: t(`split-${kind}`, { cell: nameOfCell(cells[0], size) }), cells };
  }
}
