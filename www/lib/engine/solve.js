import { call } from "./call.js";
import { given } from "./options.js";

/** @import { Outcome, ReadOptions, SolveOptions } from "../types.js" */
/** @import { Control, Input } from "./call.js" */

/** The most digits in the solutions that an answer keeps: those of 123,456 grids of 9x9. */
const KEPT_DIGITS = 10_000_000;

/**
 * Finds solutions up to `limit`, which may be `Infinity`. With `onSolution`, they go there and not in the answer.
 * Without it, the search ends at ten million digits, and the answer says `capped`.
 * @param {Input} puzzle
 * @param {Partial<SolveOptions & {all: boolean, onSolution: (solution: number[]) => void}> & ReadOptions & Control} [options]
 * @returns {Promise<Outcome & {capped?: boolean}>}
 */
export async function solve(puzzle, options) {
  const { all, onSolution, ...rest } = given(options);
  const limit = all ? Infinity : (rest.limit ?? 2);
  /** @type {number[][]} */
  const solutions = [];
  let count = 0;
  let deadline = Infinity;
  let isLate = false;
  /** @param {string} packed a character for each digit, which is the cheapest way across from the worker */
  const take = (packed) => {
    if (count++ === 0) deadline = performance.now() + (rest.timeout ?? Infinity);
    // A slow listener must not stretch the timeout, though it does get the two that show a verdict.
    isLate ||= count > 2 && onSolution !== undefined && performance.now() > deadline;
    if (isLate) return;
    const solution = new Array(packed.length);
    for (let cell = 0; cell < packed.length; cell++) solution[cell] = packed.charCodeAt(cell);
    if (onSolution) onSolution(solution);
    else solutions.push(solution);
  };
  const outcome = await call("solve", puzzle, { ...rest, limit, mostDigits: onSolution ? null : KEPT_DIGITS }, take);
  const capped = !outcome.complete && count < limit && (count + 1) * solutions[0]?.length > KEPT_DIGITS;
  return { ...outcome, solutions, complete: outcome.complete && !isLate, ...(capped && { capped }) };
}
