// What a board asks of the engine, which all boards share: its puzzle, its solution and its path.

import { plainPuzzle } from "../game/puzzle.js";
import { describe as describePuzzle, explain, generate, parse, solve } from "../index.js";

/** @import { Puzzle } from "../types.js" */
/** @import { Settings } from "./settings.js" */

/**
 * A puzzle that needs no engine comes at once.
 * @param {string | Puzzle} source
 * @param {AbortSignal} signal
 * @returns {Puzzle | Promise<Puzzle>}
 */
export function readPuzzle(source, signal) {
  return typeof source === "string" ? (plainPuzzle(source) ?? parse(source, { signal })) : source;
}

/**
 * @param {Settings} settings
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle>}
 */
export function makePuzzle({ level, size, seed, variant }, signal) {
  const order = Object.entries({ level, size, seed, variant: variant?.split(/[\s,]+/).filter(Boolean) });
  const options = Object.fromEntries(order.filter(([, value]) => (value ?? null) !== null));
  return generate({ ...options, signal });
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
 * @param {AbortSignal} signal
 */
export const explanation = (puzzle, signal) => explain(puzzle, { signal, timeout: 60_000 });

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 */
export const description = (puzzle, signal) => describePuzzle(puzzle, { signal });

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
    [this.#subject, this.#cancel] = [subject, new AbortController()];
    if (subject !== undefined) work?.(this.#cancel.signal);
  }
}
