// For each way that a constraint may lie: the cells that a selection stands for.

/** @import { Placement } from "../../lib/types.js" */

/**
 * @typedef {object} Placer
 * @property {(selection: number[], size: number) => number[] | undefined} cells nothing while more must be selected
 * @property {boolean} [isOpenEnded] whether more cells may yet be added, so that only a drag's end or Add places it
 */

/**
 * @param {number} cell
 * @param {number} size
 */
const placeOf = (cell, size) => [Math.floor(cell / size), cell % size];

/**
 * @param {number} from
 * @param {number} to
 * @param {number} size
 */
function moveBetween(from, to, size) {
  const [row, column] = placeOf(from, size);
  const [otherRow, otherColumn] = placeOf(to, size);
  return [otherRow - row, otherColumn - column];
}

/**
 * @param {number} one
 * @param {number} other
 * @param {number} size
 */
const touch = (one, other, size) => moveBetween(one, other, size).every((by) => Math.abs(by) <= 1);

/**
 * The cells from one side of the grid to another, through the first two and in their direction.
 * @param {boolean} isSlanted
 * @returns {Placer["cells"]}
 */
const run =
  (isSlanted) =>
  ([first, second], size) => {
    if (second === undefined) return undefined;
    const [down, across] = moveBetween(first, second, size);
    if (isSlanted ? Math.abs(down) !== Math.abs(across) : down !== 0 && across !== 0) return undefined;
    const [row, column] = placeOf(first, size);
    return Array.from({ length: 2 * size }, (_, index) => index - size)
      .map((steps) => [row + steps * Math.sign(down), column + steps * Math.sign(across)])
      .filter((place) => place.every((line) => line >= 0 && line < size))
      .map(([down, across]) => down * size + across);
  };

/**
 * A straight gap is filled in, as it would look when drawn. Any other gap makes no line.
 * @type {Placer["cells"]}
 */
function alongLine([first, ...rest], size) {
  const cells = [first];
  for (const next of rest) {
    const [down, across] = moveBetween(cells[cells.length - 1], next, size);
    if (down && across && Math.abs(down) !== Math.abs(across)) return undefined;
    while (cells.at(-1) !== next) cells.push(cells[cells.length - 1] + Math.sign(down) * size + Math.sign(across));
  }
  return rest.length ? cells : undefined;
}

/** @type {Placer["cells"]} */
function aroundCorner(selection, size) {
  const [rows, columns] = [0, 1].map((axis) =>
    [...new Set(selection.map((cell) => placeOf(cell, size)[axis]))].sort((a, b) => a - b),
  );
  const isPair = (/** @type {number[]} */ lines) => lines.length === 2 && lines[1] === lines[0] + 1;
  return isPair(rows) && isPair(columns)
    ? rows.flatMap((row) => columns.map((column) => row * size + column))
    : undefined;
}

/** @type {Record<Placement, Placer>} */
export const PLACERS = {
  line: {
    cells: alongLine,
    isOpenEnded: true,
  },
  edge: {
    cells: (selection, size) =>
      selection.length === 2 && touch(selection[0], selection[1], size) ? selection : undefined,
  },
  corner: {
    cells: aroundCorner,
  },
  cells: {
    cells: (selection) => (selection.length ? selection : undefined),
    isOpenEnded: true,
  },
  outside: { cells: run(false) },
  diagonal: { cells: run(true) },
  grid: { cells: () => [], isOpenEnded: true },
};

/**
 * The same shape with its first cell at another, if that is all on the grid.
 * @param {number[]} cells
 * @param {number} start
 * @param {number} size
 */
export function movedTo(cells, start, size) {
  const [row, column] = placeOf(start, size);
  const places = cells
    .map((cell) => moveBetween(cells[0], cell, size))
    .map(([down, across]) => [row + down, column + across]);
  const isInside = places.flat().every((line) => line >= 0 && line < size);
  return isInside ? places.map(([down, across]) => down * size + across) : undefined;
}
