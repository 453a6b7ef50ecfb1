// The bulk path: a long text is cut into parts, for the workers to share.
import { inOrder, threadCount } from "./batch.js";
import { call } from "./call.js";
import { InputError } from "./errors.js";
import { given } from "./options.js";
import { Lane } from "./pool.js";

/** @import { ReadOptions, SolveOptions } from "../types.js" */
/** @import { Control } from "./call.js" */

/** Characters in a part. Larger ones fill the kernel's lanes better; smaller ones share out hard puzzles better. */
const LARGEST_PART = 1 << 20;
const SMALLEST_PART = 1 << 13;
const PARTS_A_THREAD = 8;
/** For each worker. With more than one, a worker that ends its part early need not wait for the parts before it. */
const PARTS_HELD = 3;

/**
 * Solves a puzzle a line, and gives a line for each: the solution; a solution and ` multiple`; `none`; `unknown`; or
 * `error: ` with the place and the cause. Only empty lines, comments and a table's header get none.
 * @param {string} text
 * @param {Partial<SolveOptions> & ReadOptions & Control & {threads?: number}} [options] by default, all cores
 * @returns {Promise<string>}
 */
export async function solveLines(text, options) {
  const { threads, signal, onProgress, ...rest } = given(options);
  if (typeof text !== "string") throw new InputError({ line: 1, column: 1, message: "solveLines takes a string" });
  const width = threadCount(threads);
  const share = width === 1 ? Infinity : text.length / (width * PARTS_A_THREAD);
  const partLength = Math.ceil(Math.min(LARGEST_PART, Math.max(SMALLEST_PART, share)));
  const began = performance.now();
  const decoder = new TextDecoder();
  const end = text.trimEnd().length;
  let start = 0;
  let firstLine = 1;
  let done = 0;
  let answers = "";
  const report = () => onProgress?.({ elapsed: performance.now() - began, share: Math.min(1, done / end) });
  const workers = new Lane(width);

  /**
   * @param {string} part
   * @param {number} firstLine
   * @param {AbortSignal} signal
   * @returns {Promise<{bytes: Uint8Array, length: number}>}
   */
  async function solvePart(part, firstLine, signal) {
    await workers.enter(signal);
    try {
      const bytes = await call("solveLines", part, { ...rest, firstLine, signal, onProgress: report });
      return { bytes, length: part.length };
    } finally {
      workers.leave();
    }
  }

  await inOrder(
    width * PARTS_HELD,
    signal,
    (_, signal) => {
      if (start >= end) return undefined;
      const cut = text.indexOf("\n", start + partLength) + 1;
      const part = text.slice(start, cut > 0 && cut < end ? cut : undefined);
      const answer = solvePart(part, firstLine, signal);
      start += part.length;
      if (start < end) firstLine += lineCount(part);
      return answer;
    },
    ({ bytes, length }) => {
      answers += decoder.decode(bytes);
      done += length;
      report();
    },
  );
  return answers;
}

/**
 * @param {string} text
 * @returns {number}
 */
function lineCount(text) {
  let count = 0;
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) count++;
  return count;
}
