// Turns a public call into a request to a worker.
import { OptionError } from "./errors.js";
import { languageOptions } from "./language.js";
import { given, plain } from "./options.js";
import { run } from "./pool.js";
import { decode } from "./text.js";

/** @import { Puzzle } from "../types.js" */

/**
 * A puzzle as text in any format, as the bytes of a file, as an object, or as a list of cells or of rows.
 * @typedef {string | Uint8Array | ArrayBuffer | Puzzle | number[] | number[][]} Input
 */

/**
 * What every call takes.
 * @typedef {object} Control
 * @property {AbortSignal} [signal] cancels the call, which rejects with the signal's reason
 * @property {string} [lang] the language of the answer's words, such as "de" or "zh-CN"; by default English
 * @property {number} [timeout] in milliseconds, for each puzzle; the call then resolves with what it has
 * @property {(progress: Progress) => void} [onProgress] called about ten times a second during long work
 */

/**
 * @typedef {object} Progress
 * @property {number} elapsed milliseconds of work so far
 * @property {number} [share] from 0 to 1, where the amount of work is known
 */

/**
 * @param {string} name
 * @param {unknown} input
 * @param {Control & Record<string, unknown> | undefined} options the rest of them go to the wasm
 * @param {(item: any) => void} [onItem]
 * @returns {Promise<any>}
 */
export async function call(name, input, options, onItem) {
  const { signal, onProgress, lang, ...rest } = given(options);
  if (signal && !signal.throwIfAborted) throw new OptionError("signal: give an AbortSignal");
  const request = { name, input: serialised(input), options: plain(rest), streams: Boolean(onItem) };
  Object.assign(request.options, await languageOptions(lang));
  return run(request, { signal, onProgress, onItem });
}

/**
 * @param {unknown} input
 * @returns {string}
 */
function serialised(input) {
  if (typeof input === "string") return input;
  if (input instanceof Uint8Array) return decode(input);
  if (input instanceof ArrayBuffer) return decode(new Uint8Array(input));
  const typedAsPlain = (/** @type {string} */ _, /** @type {any} */ value) =>
    ArrayBuffer.isView(value) ? Array.from(/** @type {Uint8Array} */ (value)) : value;
  return JSON.stringify(input, typedAsPlain) ?? "";
}
