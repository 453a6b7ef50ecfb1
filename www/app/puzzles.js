import { withoutProgress } from "../lib/game/puzzle.js";
import { solve } from "./engine.js";

/** @import { Puzzle } from "../lib/types.js" */

export { withoutProgress };

/**
 * The puzzle as it was set. Entries and candidates that came with it are progress if the clues alone have one
 * solution, and otherwise belong to it, as in a sukaku; unless entries are what leaves it no solution.
 *
 * @param {Puzzle} puzzle
 * @param {{signal?: AbortSignal, timeout?: number}} options
 * @returns {Promise<Puzzle>}
 */
export async function asSet(puzzle, options) {
  const [clues, { pencil, ...position }] = [withoutProgress(puzzle), puzzle];
  if (!puzzle.entries && !puzzle.candidates) return clues;
  const { status, byKnownRules } = await solve(clues, options);
  if (status === "unique") return clues;
  // What the clues leave open is then for the written rules to settle, and not for entries.
  if (byKnownRules) return { ...clues, candidates: puzzle.candidates };
  return puzzle.entries && (await solve(position, options)).status === "none" ? clues : position;
}

/** @param {number[]} digits */
export const countFilled = (digits) => digits.filter(Boolean).length;

/**
 * @param {{row: number, column: number}} place
 * @param {number} size
 */
export const cellAt = ({ row, column }, size) => (row - 1) * size + column - 1;

/** @param {{row: number, column: number}} place */
export const cellName = ({ row, column }) => `r${row}c${column}`;

/**
 * @param {number} cell
 * @param {number} size
 */
export const nameOfCell = (cell, size) => cellName({ row: Math.floor(cell / size) + 1, column: (cell % size) + 1 });
