// A layout as it is being drawn. Drafts are never changed, so undoing is going back to an earlier one.

import { emptyPuzzle } from "../../lib/game/puzzle.js";

/** @import { Constraint, Puzzle } from "../../lib/types.js" */

/** @typedef {{cells: number[], sum?: number}} Piece A region or, with a sum, a cage. */
/** @typedef {"cages" | "regions"} Kind */

/**
 * @typedef {object} Draft
 * @property {Puzzle} base its size, box and clues
 * @property {boolean} diagonals
 * @property {boolean} windows
 * @property {Piece[]} cages
 * @property {Piece[]} regions those drawn so far; the cells left over make the last
 * @property {Constraint[]} constraints
 * @property {number[]} [boardClues] those on the page's board when it was stored, to tell which were typed there since
 */

/**
 * @param {number} size
 * @param {string} [title]
 * @returns {Draft}
 */
export function blankDraft(size, title) {
  const base = { ...emptyPuzzle(size), title };
  return { base, diagonals: false, windows: false, cages: [], regions: [], constraints: [] };
}

/**
 * @param {Puzzle} puzzle without progress
 * @returns {Draft}
 */
export function draftOf({ diagonals = false, windows = false, cages = [], regions = [], constraints = [], ...base }) {
  const cellsOf = (/** @type {number} */ region) => regions.flatMap((other, cell) => (other === region ? [cell] : []));
  return {
    base,
    diagonals,
    windows,
    cages,
    constraints,
    regions: [...new Set(regions)].map((region) => ({ cells: cellsOf(region) })),
  };
}

/**
 * What was drawn, as text to compare. It is the same for a blank grid of any size.
 * @param {Draft} draft
 */
export function drawingOf({ base, diagonals, windows, cages, regions, constraints }) {
  const clues = base.givens.some(Boolean) && base.givens;
  return JSON.stringify([clues, diagonals, windows, cages.map(({ cells, sum }) => [cells, sum]), regions, constraints]);
}

/**
 * @param {Draft} draft
 * @returns {Puzzle}
 */
export function puzzleOf({ base, diagonals, windows, cages, regions, constraints }) {
  const regionOf = base.givens.map(() => base.size - 1);
  for (const [region, { cells }] of regions.entries()) for (const cell of cells) regionOf[cell] = region;
  // The engine gives the version that the rules need.
  const { version, ...rest } = base;
  return {
    ...rest,
    ...(diagonals && { diagonals }),
    ...(windows && { windows }),
    ...(regions.length > 0 && { regions: regionOf }),
    ...(cages.length > 0 && { cages: cages.map(({ cells, sum = 0 }) => ({ cells, sum })) }),
    ...(constraints.length > 0 && { constraints }),
  };
}

/**
 * Without the pieces that touch these cells.
 * @param {Draft} draft
 * @param {Kind} kind
 * @param {number[]} cells
 * @returns {Draft}
 */
export function erased(draft, kind, cells) {
  return { ...draft, [kind]: draft[kind].filter((piece) => !piece.cells.some((cell) => cells.includes(cell))) };
}

/**
 * With a new piece, in place of those that it overlaps.
 * @param {Draft} draft
 * @param {Kind} kind
 * @param {Piece} piece
 * @returns {Draft}
 */
export function drawn(draft, kind, piece) {
  const cells = piece.cells.toSorted((a, b) => a - b);
  return { ...draft, [kind]: [...erased(draft, kind, cells)[kind], { ...piece, cells }] };
}

/**
 * How many regions are still to be drawn; the last draws itself.
 * @param {Draft} draft
 */
export const regionsLeft = ({ regions, base }) => (regions.length ? Math.max(0, base.size - 1 - regions.length) : 0);
