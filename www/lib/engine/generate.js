import { threadCount } from "./batch.js";
import { call } from "./call.js";
import { given } from "./options.js";
import { rareBatch, rarePuzzle } from "./rare.js";

/** @import { Generated, GenerateOptions, Level, Nearest } from "../types.js" */
/** @import { Control, Progress } from "./call.js" */

/**
 * @typedef {Omit<GenerateOptions, "variant"> & Omit<Control, "onProgress"> & {
 *   variant?: import("../types.js").Variant | GenerateOptions["variant"],
 *   threads?: number,
 *   onPuzzle?: (puzzle: Generated) => void,
 *   onProgress?: (progress: GenerateProgress) => void,
 * }} Options
 */

/**
 * While a rare puzzle is searched for, `best` is the nearest so far.
 * @typedef {Progress & {best?: Nearest}} GenerateProgress
 */

/**
 * What the wasm answers for each level, in place of puzzles, when they are rare.
 * @typedef {{attempts: number, seed?: number, level?: Level}} RareLevel
 */

/**
 * Makes `count` different puzzles. `onPuzzle` gets each as it is made, so a cancel loses none. When the search for a
 * rare puzzle is cancelled, it gets the nearest one too.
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
  const { variant = [], level = [], threads, onPuzzle, onProgress, ...rest } = given(options);
  const { count, signal, timeout } = rest;
  const levels = [level].flat();
  const request = { ...rest, levels, variant: [variant].flat() };
  const width = threadCount(threads);
  const total = (count ?? 0) * Math.max(1, levels.length);
  const began = performance.now();
  /** @type {Generated[]} */
  const made = [];

  /** @param {Generated} puzzle */
  const keep = (puzzle) => {
    made.push(puzzle);
    onPuzzle?.(puzzle);
  };
  /** @param {GenerateProgress} progress */
  const report = (progress) => onProgress?.(total ? { ...progress, share: made.length / total } : progress);

  /**
   * @param {RareLevel} level
   * @param {number} index
   * @returns {Promise<Generated>}
   */
  async function searchRare({ attempts, ...own }, index) {
    /** @type {Nearest | undefined} */
    let latest;
    /** @param {Nearest | undefined} best */
    const onProgress = (best) => {
      latest = best;
      report({ elapsed: performance.now() - began, ...(best && { best }) });
    };
    const search = { attempts, width, timeout, signal, onProgress };
    try {
      return await rarePuzzle({ ...request, ...own, index }, search);
    } catch (error) {
      if (signal?.aborted && latest) keep(latest.generated);
      throw error;
    }
  }

  /** @type {RareLevel[] | undefined} */
  const rare = await call("generate", "", { ...request, onProgress: report }, keep);
  const admit = rareBatch();
  let index = 0;
  for (const level of rare ?? []) {
    for (const end = made.length + (count ?? 1); made.length < end; index++) {
      const puzzle = await searchRare(level, index);
      if (await admit(puzzle)) keep(puzzle);
    }
  }
  return count === undefined && !Array.isArray(options?.level) ? made[0] : made;
}
