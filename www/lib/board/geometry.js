// Places on the drawing, where a cell is 100 units wide.

import { listOf } from "../game/digits.js";

/** @import { Layout } from "../game/layout.js" */
/** @import { Scene } from "./scene.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {digit: number, room: number}} Spot A mark's centre, and the side of the square that it may fill. */

export const UNIT = 100;

/**
 * A cell's top left corner.
 * @param {Layout} layout
 * @param {number} cell
 * @returns {Point}
 */
export const cornerOf = (layout, cell) => ({ x: layout.column(cell) * UNIT, y: layout.row(cell) * UNIT });

/**
 * @param {Layout} layout
 * @param {number} cell
 * @returns {Point}
 */
export const middleOf = (layout, cell) => ({
  x: (layout.column(cell) + 0.5) * UNIT,
  y: (layout.row(cell) + 0.5) * UNIT,
});

/**
 * A point in path data.
 * @param {Point} point
 */
export const xy = ({ x, y }) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

/** Right, down, left, up: the sides of a cell, walked clockwise from its top left corner. */
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * Path data for the border of some cells, `inset` units inside them.
 * @param {Layout} layout
 * @param {number[]} cells
 */
export function outline(layout, cells, inset = 0) {
  const key = (/** @type {number} */ x, /** @type {number} */ y) => (y + 1) * (layout.size + 2) + x + 1;
  const inside = new Set(cells.map((cell) => key(layout.column(cell), layout.row(cell))));
  const walked = new Set();
  let data = "";
  for (const cell of cells) {
    for (let side = 0; side < 4; side++) {
      let x = layout.column(cell);
      let y = layout.row(cell);
      let heading = side;
      const corners = [];
      // Follow the border with the cells on the right hand.
      while (!walked.has(key(x, y) * 4 + heading)) {
        const [dx, dy] = HEADINGS[heading];
        if (inside.has(key(x + dy, y - dx))) break;
        walked.add(key(x, y) * 4 + heading);
        const turn = !inside.has(key(x + dx, y + dy)) ? 1 : inside.has(key(x + dx + dy, y + dy - dx)) ? -1 : 0;
        const along = UNIT / 2 - turn * inset;
        const outward = UNIT / 2 - inset;
        if (turn) {
          corners.push(
            xy({ x: (x + 0.5) * UNIT + dx * along + dy * outward, y: (y + 0.5) * UNIT + dy * along - dx * outward }),
          );
        }
        if (turn === 0) [x, y] = [x + dx, y + dy];
        if (turn < 0) [x, y] = [x + dx + dy, y + dy - dx];
        heading = (heading + turn + 4) % 4;
      }
      if (corners.length) data += `M${corners.join("L")}Z`;
    }
  }
  return data;
}

/**
 * The part of a cell that marks may use: among cages, clear of the dashes and the sum.
 * @param {Layout} layout
 * @param {number} cell
 */
function markArea(layout, cell) {
  const { x, y } = cornerOf(layout, cell);
  return layout.cages.length
    ? { x: x + 11, y: y + 28, width: 78, height: 64 }
    : { x: x + 4, y: y + 4, width: 92, height: 92 };
}

/**
 * Where a cell's candidates stand. Up to 9x9 each digit has a slot of its own; on larger grids that would be too small
 * to read, so they close ranks.
 * @param {Scene} scene
 * @param {number} cell
 * @returns {Spot[]}
 */
export function candidateSpots({ layout, centre, cited }, cell) {
  const digits = listOf(centre[cell] | (cited.get(cell) ?? 0n));
  const slots = layout.size > 9 ? Math.max(digits.length, 4) : Math.max(layout.size, 4);
  const columns = Math.ceil(Math.sqrt(slots));
  const rows = Math.ceil(slots / columns);
  const { x, y, width, height } = markArea(layout, cell);
  const room = Math.min(width / columns, height / rows, 38);
  return digits.map((digit, index) => {
    const slot = layout.size > 9 ? index : digit - 1;
    return {
      digit,
      room,
      x: x + ((slot % columns) + 0.5) * (width / columns),
      y: y + (Math.floor(slot / columns) + 0.5) * (height / rows),
    };
  });
}

/**
 * One candidate's spot; in a filled cell, its digit's.
 * @param {Scene} scene
 * @param {number} cell
 * @param {number} digit
 * @returns {Spot}
 */
export function candidateSpot(scene, cell, digit) {
  const spot = scene.values[cell] ? undefined : candidateSpots(scene, cell).find((spot) => spot.digit === digit);
  return spot ?? { ...middleOf(scene.layout, cell), digit, room: 80 };
}

/**
 * Corner marks, spread along the top and bottom of the cell.
 * @param {Scene} scene
 * @param {number} cell
 * @returns {Spot[]}
 */
export function cornerSpots({ layout, corner }, cell) {
  const digits = listOf(corner[cell]);
  const { x, y, width, height } = markArea(layout, cell);
  const onTop = Math.max(2, Math.ceil(digits.length / 2));
  const room = Math.min(height / 3, (width / onTop) * (layout.size > 9 ? 1 : 1.5));
  const margin = Math.min(room, width / onTop) / 2;
  return digits.map((digit, index) => ({
    digit,
    room,
    x: x + margin + ((index % onTop) * (width - 2 * margin)) / (onTop - 1),
    y: index < onTop ? y + room / 2 : y + height - room / 2,
  }));
}

/**
 * Centre marks, written as a line or a few.
 * @param {Scene} scene
 * @param {number} cell
 * @returns {Spot[]}
 */
export function centreSpots({ layout, centre, corner, symbols }, cell) {
  const digits = listOf(centre[cell]);
  const { x, y, width, height } = markArea(layout, cell);
  const pitch = symbols[layout.size].length > 1 ? 1.05 : layout.size > 9 ? 0.72 : 0.6;
  const free = corner[cell] ? height * 0.42 : height;
  const roomWith = (/** @type {number} */ lines) =>
    Math.min(33, free / lines, width / pitch / Math.ceil(digits.length / lines));
  let lines = 1;
  while (roomWith(lines + 1) > roomWith(lines)) lines++;
  const room = roomWith(lines);
  const perLine = Math.ceil(digits.length / lines);
  return digits.map((digit, index) => {
    const line = Math.floor(index / perLine);
    const count = Math.min(perLine, digits.length - line * perLine);
    const across = ((index % perLine) - (count - 1) / 2) * room * pitch;
    return { digit, room, x: x + width / 2 + across, y: y + height / 2 + (line - (lines - 1) / 2) * room * 0.95 };
  });
}
