// What a board asks of the engine, which all boards share: its puzzle, its solution and its path.

import { explain, generate, solve } from "../index.js";

/** @import { Puzzle } from "../types.js" */
/** @import { Settings } from "./settings.js" */

/** @typedef {{signal: AbortSignal, lang: string}} Options */

/**
 * @param {Settings} settings
 * @param {Options} options
 * @returns {Promise<Puzzle>}
 */
export function makePuzzle({ level, size, seed, variant }, options) {
  const wanted = Object.entries({ level, size, seed, variant: variant?.split(/[\s,]+/).filter(Boolean) });
  return generate({ ...Object.fromEntries(wanted.filter(([, value]) => (value ?? null) !== null)), ...options });
}

/**
 * The one solution, if there is just one.
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<number[] | undefined>}
 */
export async function uniqueSolution(puzzle, signal) {
  const { status, solutions } = await solve(puzzle, { signal, timeout: 10_000 });
  return status === "unique" ? solutions[0] : undefined;
}

/**
 * @param {Puzzle} puzzle
 * @param {Options} options
 */
export const explanation = (puzzle, options) => explain(puzzle, { ...options, timeout: 60_000 });

/** Work of one kind at a time: asking for other work cancels it, and asking for the same does nothing. */
export class LatestRequest {
  /** @type {unknown} */
  #subject;
  #cancel = new AbortController();

  /**
   * @param {unknown} subject what the work is about; `undefined` for no work
   * @param {(signal: AbortSignal) => void} [work]
   */
  keep(subject, work) {
    if (subject === this.#subject) return;
    this.#cancel.abort();
    this.#subject = subject;
    this.#cancel = new AbortController();
    if (subject !== undefined) work?.(this.#cancel.signal);
  }
}
