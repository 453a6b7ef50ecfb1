// What can be known of a puzzle without the engine: the plainest text, an object's shape, and its symbols.

import { range } from "./digits.js";
import { COLOURS } from "./history.js";

/** @import { Puzzle } from "../types.js" */

const LETTERS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyzΓΔΘ";
/** None of these has a form as an emoji, which would lose the colour that tells a clue from an entry. */
const SHAPES = "●▲■★◆✚";

/**
 * @param {number} size
 * @returns {Puzzle}
 */
export const emptyPuzzle = (size) => ({ size, givens: Array(size * size).fill(0) });

/**
 * The clues and rules alone.
 * @param {Puzzle} puzzle
 * @returns {Puzzle}
 */
export const withoutProgress = ({ entries, candidates, pencil, ...clues }) => clues;

/**
 * Whether the engine must say how it is drawn, and an older board would misread it.
 * @param {Puzzle} puzzle
 */
export const needsDescription = ({ constraints, extras }) => Boolean(constraints?.length || extras);

/**
 * Whether its written rules or drawings may say more than the engine knows.
 * @param {Puzzle} puzzle
 */
export const hasUnknownRules = ({ extras }) =>
  Boolean(extras?.prose || extras?.drawings?.length || extras?.unread?.length);

/**
 * Reads 81 digits and dots; any other text is for the engine.
 * @param {string} text
 * @returns {Puzzle | undefined}
 */
export function plainPuzzle(text) {
  const line = text.trim();
  return /^[\d.]{81}$/.test(line) ? { size: 9, givens: [...line].map((symbol) => Number(symbol) || 0) } : undefined;
}

/**
 * A copy of the fields that make a puzzle. Throws a `TypeError` if they cannot be drawn; whether they make sense is
 * for the engine to say.
 * @param {any} data
 * @returns {Puzzle}
 */
export function checkedPuzzle(data) {
  const { size, box, givens, entries, candidates, diagonals, windows, regions, cages, title, symbols } = data ?? {};
  const { pencil, constraints, extras } = data ?? {};
  const within = (/** @type {number} */ least, /** @type {number} */ most) => (/** @type {any} */ value) =>
    Number.isInteger(value) && value >= least && value <= most;
  /**
   * @param {any} list
   * @param {(item: any) => boolean} test
   */
  const listOf = (list, test, length = list?.length) =>
    Array.isArray(list) && list.length === length && Array.from(list).every(test);
  /**
   * @param {unknown} holds
   * @param {string} rule
   */
  const need = (holds, rule) => {
    if (!holds) throw new TypeError(`The puzzle's ${rule}.`);
  };

  const count = size * size;
  const isCage = (/** @type {any} */ cage) =>
    within(0, Infinity)(cage?.sum) && listOf(cage.cells, within(0, count - 1)) && cage.cells.length > 0;
  need(within(1, 64)(size), "size must be from 1 to 64");
  need(listOf(givens, within(0, size), count), `givens must be ${count} numbers from 0 to ${size}`);
  need(!entries || listOf(entries, within(0, size), count), `entries must be ${count} numbers from 0 to ${size}`);
  const marks = { candidates, "corner marks": pencil?.corner, "centre marks": pencil?.centre };
  for (const [name, lists] of Object.entries(marks)) {
    need(
      !lists || listOf(lists, (digits) => listOf(digits, within(1, size)), count),
      `${name} must be ${count} lists of digits from 1 to ${size}`,
    );
  }
  need(
    !pencil?.colours || listOf(pencil.colours, within(0, COLOURS), count),
    `colours must be ${count} numbers from 0 to ${COLOURS}`,
  );
  need(!box || (listOf(box, within(1, size), 2) && box[0] * box[1] === size), `box must have ${size} cells`);
  need(!regions || listOf(regions, within(0, size - 1), count), `regions must be ${count} numbers below ${size}`);
  need(!cages || listOf(cages, isCage), `cages must each have a sum, and cells from 0 to ${count - 1}`);
  need(
    !constraints || listOf(constraints, (constraint) => typeof constraint?.type === "string"),
    "constraints must each have a type",
  );
  need(
    [extras?.author, extras?.prose].every((text) => typeof (text ?? "") === "string"),
    "author and prose must be text",
  );
  need(!windows || (size > 1 && Number.isInteger(Math.sqrt(size))), "windows need a size that is a square");
  need(!symbols || (typeof symbols === "string" && [...symbols].length === size), `symbols must be ${size} characters`);

  const fields = { size, box, givens, entries, candidates, diagonals, windows, regions, cages, title, symbols };
  return JSON.parse(JSON.stringify({ ...fields, constraints, extras, pencil }, (_, value) => value ?? undefined));
}

/**
 * The characters that stand for a puzzle's digits, unless numbers do.
 * @param {Puzzle} puzzle
 * @param {string | null} preference `letters`, `shapes`, `numbers`, or else the puzzle's own
 */
export function alphabet({ size, symbols }, preference) {
  if (preference === "numbers") return undefined;
  if (preference === "shapes" && size <= SHAPES.length) return SHAPES.slice(0, size);
  return symbols ?? (preference === "letters" && size > 9 ? LETTERS.slice(0, size) : undefined);
}

/**
 * The text of each digit, with "" for 0.
 * @param {Puzzle} puzzle
 * @param {string | null} preference
 */
export function symbolsOf(puzzle, preference) {
  return ["", ...(alphabet(puzzle, preference) ?? range(puzzle.size).map((index) => String(index + 1)))];
}
