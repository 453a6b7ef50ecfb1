// Finds the digits that break a constraint, from the parts that the engine's description lists. It knows no kind.

import { range } from "./digits.js";

/** @import { Described, Description, PartTest } from "../types.js" */

/**
 * The digits that the last cell can take in some way of meeting a test. A sum goes by its bounds, and a long test of
 * pairs by its filled cells, which is exact once all are filled.
 * @param {PartTest} test
 * @param {number[][]} choices each cell's digits
 */
function endings(test, choices) {
  const last = choices[choices.length - 1];
  if (test.test === "sum") {
    const terms = choices.map((digits, at) => digits.map((digit) => digit * test.factors[at]));
    const [least, most] = [Math.min, Math.max].map((pick) => terms.reduce((sum, own) => sum + pick(...own), 0));
    return least <= test.total && test.total <= most ? last : [];
  }
  if (test.test === "pair") {
    const follows = (/** @type {number} */ digit, /** @type {number} */ at) =>
      choices.slice(0, at).every((earlier) => earlier.some((before) => test.partners[before - 1].includes(digit)));
    const left = choices.map((digits, at) => digits.filter((digit) => follows(digit, at)));
    return left.every((digits) => digits.length) ? left[left.length - 1] : [];
  }
  let states = [0];
  for (const digits of choices.slice(0, -1)) {
    const next = states.flatMap((state) => digits.map((digit) => test.next[state][digit - 1]));
    states = [...new Set(next)].filter((state) => state >= 0);
  }
  return last.filter((digit) => states.some((state) => test.accepts[test.next[state][digit - 1]]));
}

/**
 * The filled cells that leave no way to meet a constraint. What a part leaves of its last cell is carried into the
 * next, which shows a clash across the empty cells of a line.
 * @param {Described} constraint
 * @param {Description} description
 * @param {number[]} values
 */
export function breakers({ parts }, { tests }, values) {
  const all = range(Math.sqrt(values.length)).map((index) => index + 1);
  /** @type {number[]} */
  const found = [];
  /** @type {{cell: number, digits: number[], causes: number[]} | undefined} */
  let carried;
  for (const { cells, test } of parts) {
    if (test === undefined) continue;
    const choices = cells.map((cell) => (values[cell] ? [values[cell]] : all));
    const causes = cells.filter((cell) => values[cell]);
    if (carried?.cell === cells[0]) {
      choices[0] = carried.digits;
      causes.push(...carried.causes);
    }
    const cell = cells[cells.length - 1];
    const isIdle = !causes.length && cells.length > 2;
    const digits = isIdle ? all : endings(tests[test], choices);
    if (!digits.length) found.push(...causes);
    carried = digits.length && !values[cell] ? { cell, digits, causes } : undefined;
  }
  return found;
}
