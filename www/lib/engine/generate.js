import { call } from "./call.js";

/** @import { Generated, GenerateOptions } from "../types.js" */
/** @import { Control } from "./call.js" */

/**
 * @typedef {Omit<GenerateOptions, "variant"> & Control & {
 *   variant?: import("../types.js").Variant | GenerateOptions["variant"],
 *   onPuzzle?: (puzzle: Generated) => void,
 * }} Order
 */

/**
 * Makes `count` different puzzles. `onPuzzle` gets each as it is made, so a cancel loses none.
 * @overload
 * @param {Order & {count: number}} options
 * @returns {Promise<Generated[]>}
 */
/**
 * Makes a puzzle.
 * @overload
 * @param {Order} [options]
 * @returns {Promise<Generated>}
 */
/**
 * @param {Order & {count?: number}} [options]
 * @returns {Promise<Generated | Generated[]>}
 */
export async function generate({ variant = [], onPuzzle, onProgress, ...options } = {}) {
  /** @type {Generated[]} */
  const made = [];
  const { count } = options;
  const order = {
    ...options,
    variant: [variant].flat(),
    /** @type {Control["onProgress"]} */
    onProgress: (progress) => onProgress?.(count ? { ...progress, share: made.length / count } : progress),
  };
  await call("generate", "", order, (puzzle) => {
    made.push(puzzle);
    onPuzzle?.(puzzle);
  });
  return count === undefined ? made[0] : made;
}
