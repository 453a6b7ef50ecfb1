// The ways to make a killer cage's sum.

/** @import { Cage } from "../types.js" */

/**
 * The first `limit` sets of different digits that make the sum and include those already in the cage.
 * @param {Cage} cage
 * @param {number[]} values
 * @param {number} size
 * @param {number} limit
 */
export function combinations(cage, values, size, limit) {
  const placed = cage.cells.map((cell) => values[cell]).filter(Boolean);
  if (new Set(placed).size < placed.length) return [];
  const free = Array.from({ length: size }, (_, index) => index + 1).filter((digit) => !placed.includes(digit));
  const total = (/** @type {number[]} */ digits) => digits.reduce((sum, digit) => sum + digit, 0);
  /** @type {number[][]} */
  const found = [];
  // Placed digits leave gaps that the bounds below cannot see, so dead ends are remembered.
  const dead = new Set();

  /**
   * @param {number[]} chosen
   * @param {number} from
   */
  function extend(chosen, from) {
    const count = cage.cells.length - chosen.length;
    const sum = cage.sum - total(chosen);
    if (count === 0) {
      if (sum === 0) found.push(chosen.toSorted((a, b) => a - b));
      return;
    }
    const state = `${from} ${count} ${sum}`;
    const before = found.length;
    if (dead.has(state) || sum > total(free.slice(-count))) return;
    for (let next = from; next + count <= free.length && found.length < limit; next++) {
      if (sum < total(free.slice(next, next + count))) break;
      extend([...chosen, free[next]], next + 1);
    }
    if (found.length === before) dead.add(state);
  }

  extend(placed, 0);
  return found;
}
