import { call } from "./call.js";
import { given } from "./options.js";

/** @import { Generated, GenerateOptions, Level } from "../types.js" */
/** @import { Control } from "./call.js" */

/**
 * @typedef {Omit<GenerateOptions, "variant"> & Control & {
 *   variant?: import("../types.js").Variant | GenerateOptions["variant"],
 *   onPuzzle?: (puzzle: Generated) => void,
 * }} Options
 */

/**
 * Makes `count` different puzzles. `onPuzzle` gets each as it is made, so a cancel loses none.
 * @overload
 * @param {Options & {count: number}} options
 * @returns {Promise<Generated[]>}
 */
/**
 * Makes `count` puzzles at each level in turn, no two of them from one solution.
 * @overload
 * @param {Omit<Options, "level"> & {level: Level[], count?: number}} options
 * @returns {Promise<Generated[]>}
 */
/**
 * Makes a puzzle.
 * @overload
 * @param {Options} [options]
 * @returns {Promise<Generated>}
 */
/**
 * @param {Omit<Options, "level"> & {level?: Level | Level[], count?: number}} [options]
 * @returns {Promise<Generated | Generated[]>}
 */
export async function generate(options) {
  const { variant = [], level = [], onPuzzle, onProgress, ...rest } = given(options);
  const levels = [level].flat();
  /** @type {Generated[]} */
  const made = [];
  const { count } = rest;
  const total = (count ?? 0) * Math.max(1, levels.length);
  const request = {
    ...rest,
    levels,
    variant: [variant].flat(),
    /** @type {Control["onProgress"]} */
    onProgress: (progress) => onProgress?.(total ? { ...progress, share: made.length / total } : progress),
  };
  await call("generate", "", request, (puzzle) => {
    made.push(puzzle);
    onPuzzle?.(puzzle);
  });
  return count === undefined && !Array.isArray(options?.level) ? made[0] : made;
}
