// Shares workers among calls.
import { EngineError } from "./errors.js";
import { allParts, firstPart, lacksRest } from "./module.js";
import { coreCount } from "./platform.js";
import { Runner } from "./runner.js";

/** @import { Listeners } from "./runner.js" */
/** @import { Request } from "./worker.js" */

/** How long a worker other than the last one waits for more work, in milliseconds. */
const IDLE_TIME = 10_000;

/** Calls that wait their turn together. */
export class Lane {
  #free;
  /** @type {Set<() => void>} */
  #waiting = new Set();

  /** @param {number} width how many run at once */
  constructor(width) {
    this.#free = width;
  }

  /**
   * @param {AbortSignal} [signal]
   * @returns {Promise<void>}
   */
  async enter(signal) {
    signal?.throwIfAborted();
    if (this.#free > 0) {
      this.#free--;
      return;
    }
    await new Promise((resolve, reject) => {
      const giveUp = () => {
        this.#waiting.delete(admit);
        reject(signal?.reason);
      };
      const admit = () => {
        signal?.removeEventListener("abort", giveUp);
        resolve(undefined);
      };
      signal?.addEventListener("abort", giveUp, { once: true });
      this.#waiting.add(admit);
    });
  }

  leave() {
    const [next] = this.#waiting;
    if (this.#waiting.delete(next)) next();
    else this.#free++;
  }
}

/** A player waits on these, so they never queue behind long work. */
const PROMPT_CALLS = new Set(["parse", "read", "format", "hint", "judgeChain", "forum", "techniques", "draw"]);
const promptLane = new Lane(2);
const longLane = new Lane(Math.max(2, coreCount()));

/** These may need only the first part of a split wasm. Each gives the same items in the same order when run again. */
const FIRST_PART_CALLS = new Set(["format", "solve", "rate", "hint", "explain"]);

/** @type {Runner[]} */
const idle = [];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idleTimer;

/**
 * Runs a request, and loads no more of the wasm than it needs.
 * @param {Request} request
 * @param {Listeners & {signal?: AbortSignal}} control
 * @returns {Promise<any>}
 */
export async function run(request, control) {
  let [delivered, seen] = [0, 0];
  /** @param {unknown} item */
  const onItem = (item) => {
    if (++seen <= delivered) return;
    delivered = seen;
    control.onItem?.(item);
  };
  if (lacksRest() && FIRST_PART_CALLS.has(request.name)) {
    const parts = await firstPart();
    try {
      return await runOnWorker(parts, request, { ...control, onItem });
    } catch (error) {
      // A call to a function of the second part traps. The request then starts again, on both parts.
      if (!(error instanceof EngineError)) throw error;
      seen = 0;
    }
  }
  return runOnWorker(await allParts(), request, { ...control, onItem });
}

/**
 * @param {WebAssembly.Module[]} parts
 * @param {Request} request
 * @param {Listeners & {signal?: AbortSignal}} control
 * @returns {Promise<any>}
 */
async function runOnWorker(parts, request, { signal, ...listeners }) {
  const lane = PROMPT_CALLS.has(request.name) ? promptLane : longLane;
  await lane.enter(signal);
  /** @type {Runner | undefined} */
  let runner;
  const cancel = () => runner?.end(signal?.reason);
  try {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", cancel);
    runner = take(parts);
    return await runner.run(request, listeners);
  } finally {
    signal?.removeEventListener("abort", cancel);
    if (runner?.isAlive) rest(runner);
    lane.leave();
  }
}

/**
 * @param {WebAssembly.Module[]} parts
 * @returns {Runner}
 */
function take(parts) {
  for (let runner = idle.pop(); runner; runner = idle.pop()) {
    if (runner.isAlive && runner.partCount >= parts.length) return runner;
    runner.end();
  }
  try {
    return new Runner(parts);
  } catch (cause) {
    throw new EngineError(`The solver's worker could not be started: ${cause}`, { cause });
  }
}

/** @param {Runner} runner */
function rest(runner) {
  idle.push(runner);
  if (idle.length < 2) return;
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => {
    for (const spare of idle.splice(1)) spare.end();
  }, IDLE_TIME);
  idleTimer.unref?.();
}
