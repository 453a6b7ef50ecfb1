// The search for a rare puzzle, whose attempts are shared among workers.
import { inOrder } from "./batch.js";
import { call } from "./call.js";

/** @import { Generated, Nearest } from "../types.js" */

/**
 * @typedef {object} RareSearch
 * @property {number} attempts how many the search may take
 * @property {number} width how many run at once
 * @property {number} [timeout] in milliseconds, for all of them together
 * @property {AbortSignal} [signal]
 * @property {(best: Nearest | undefined) => void} onProgress
 */

/**
 * Gives the nearest result of the attempts, and of equal ones the first, so the number of workers makes no difference.
 * @param {Record<string, unknown>} options those of the wasm's call, but for the number of the attempt
 * @param {RareSearch} search
 * @returns {Promise<Generated>}
 */
export async function rarePuzzle(options, { attempts, width, timeout = Infinity, signal, onProgress }) {
  const deadline = performance.now() + timeout;
  /** @type {Nearest | undefined} */
  let reported;
  /** @type {Nearest | undefined} */
  let result;

  /** @param {Nearest} nearest */
  const onNearer = (nearest) => {
    reported = nearer(reported, nearest);
    if (reported === nearest) onProgress(reported);
  };
  /** @type {(attempt: number, signal: AbortSignal) => Promise<Nearest> | undefined} */
  const start = (attempt, signal) => {
    const timeout = Math.max(0, deadline - performance.now());
    const isWanted = attempt < attempts && timeout > 0 && reported?.distance !== 0;
    if (attempt > 0 && !isWanted) return undefined;
    const control = { signal, timeout, onProgress: () => onProgress(reported) };
    return call("generateAttempt", "", { ...options, ...control, attempt }, onNearer);
  };
  /** @param {Nearest} nearest */
  const take = (nearest) => {
    result = nearer(result, nearest);
    return result.distance === 0;
  };

  await inOrder(width, signal, start, take);
  return /** @type {Nearest} */ (result).generated;
}

/**
 * Does for rare puzzles what `Batch` does in Rust. Only those with 17 clues are few enough to come twice.
 * @returns {(puzzle: Generated) => Promise<boolean>} whether no equivalent puzzle came before
 */
export function rareBatch() {
  /** @type {Set<string>} */
  const seen = new Set();
  return async ({ givens }) => {
    if (givens.filter(Boolean).length !== 17) return true;
    const canonical = (await call("minlex", givens, {})).givens.join("");
    const isNew = !seen.has(canonical);
    seen.add(canonical);
    return isNew;
  };
}

/**
 * @param {Nearest | undefined} best
 * @param {Nearest} next
 * @returns {Nearest}
 */
function nearer(best, next) {
  return best && best.distance <= next.distance ? best : next;
}
