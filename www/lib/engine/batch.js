// Work that is split among workers and put back in order.
import { OptionError } from "./errors.js";
import { coreCount } from "./platform.js";

/**
 * @param {number} [threads] by default, all cores
 * @returns {number}
 */
export function threadCount(threads = coreCount()) {
  if (!Number.isInteger(threads) || threads < 1) throw new OptionError("threads: give a whole number, from 1");
  return Math.min(threads, coreCount());
}

/**
 * Runs `task(0)`, `task(1)`, … with `width` of them under way, and hands each result to `take` in order.
 * @template T
 * @param {number} width
 * @param {AbortSignal | undefined} signal
 * @param {(index: number, signal: AbortSignal) => Promise<T> | undefined} task undefined once there is no more
 * @param {(result: T) => boolean | void} take returns true to cancel the rest
 * @returns {Promise<void>}
 */
export async function inOrder(width, signal, task, take) {
  signal?.throwIfAborted();
  const stop = new AbortController();
  const cancel = () => stop.abort(signal?.reason);
  signal?.addEventListener("abort", cancel);
  /** @type {Promise<T>[]} */
  const running = [];
  try {
    for (let next = 0; ; ) {
      while (running.length < width) {
        const started = task(next, stop.signal);
        if (!started) break;
        // Its failure is seen when its turn comes, or not at all if an earlier one failed.
        started.catch(() => {});
        running.push(started);
        next++;
      }
      if (running.length === 0) return;
      const isLast = take(await /** @type {Promise<T>} */ (running.shift()));
      signal?.throwIfAborted();
      if (isLast) return;
    }
  } finally {
    signal?.removeEventListener("abort", cancel);
    stop.abort();
  }
}
