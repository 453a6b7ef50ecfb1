// Runs each scan in a worker of its own, whose end gives the picture's memory back.
import { EngineError, InputError, NoGridError, OptionError } from "../engine/errors.js";
import { scannerFiles } from "../engine/hosted.js";
import { requireSimd } from "../engine/module.js";
import { given, plain } from "../engine/options.js";
import { startThread } from "../engine/platform.js";

/** @import { Puzzle } from "../types.js" */
/** @import { Failure, Reply, Request } from "./worker.js" */

/**
 * Rows of red, green, blue and alpha bytes, as in an `ImageData`.
 * @typedef {{width: number, height: number, data: Uint8ClampedArray | Uint8Array}} Pixels
 */

/**
 * A grid's four corners in a picture, as x and y in pixels.
 * @typedef {[x: number, y: number][]} Outline
 */

/**
 * @typedef {object} Findings
 * @property {number[]} unsure the cells that a person should check, as indices from 0
 * @property {"unique" | "multiple" | "none" | "unknown"} status how many solutions the givens have, as they were read
 * @property {Outline} outline clockwise from the first cell's corner
 */

/** @typedef {Puzzle & Findings} Scan */

/**
 * @typedef {object} ScanOptions
 * @property {Outline} [outline] roughly where the grid is, going round it, for when it is not found
 * @property {(picture: Pixels) => void} [onPicture] gets the grid, upright, flat and square
 * @property {string} [lang] is accepted as by other calls, but a scan has no words
 * @property {AbortSignal} [signal] cancels the call, which rejects with the signal's reason
 */

/** @type {Promise<{module: WebAssembly.Module, script: string | URL}> | undefined} */
let loaded;

function scanner() {
  requireSimd("scanner");
  loaded ??= scannerFiles()
    .then(async ({ wasm, script }) => ({ module: await WebAssembly.compile(wasm), script }))
    .catch((cause) => {
      loaded = undefined;
      throw new EngineError(`The scanner could not be loaded: ${cause.message}`, { cause });
    });
  return loaded;
}

/**
 * A picture has no lines or columns, but every `InputError` has them.
 * @param {Failure} failure
 */
function errorOf({ kind, detail }) {
  if (kind === "option" || kind === "engine") return new (kind === "option" ? OptionError : EngineError)(detail);
  return new (kind === "no-grid" ? NoGridError : InputError)({ message: detail, line: 1, column: 1 });
}

/** @param {unknown} outline */
function isOutline(outline) {
  const isCorner = (/** @type {unknown} */ at) => Array.isArray(at) && at.length === 2 && at.every(Number.isFinite);
  return Array.isArray(outline) && outline.length === 4 && outline.every(isCorner);
}

/**
 * @param {Blob | Pixels} image
 * @returns {Blob | Pixels}
 */
function fitToSend(image) {
  if (image instanceof Blob) return image;
  const { width, height, data } = Object(image);
  if (Number.isInteger(width) && Number.isInteger(height) && ArrayBuffer.isView(data)) {
    return { width, height, data: /** @type {Uint8Array} */ (data) };
  }
  throw errorOf({ kind: "input", detail: "give the image as a Blob or an ImageData" });
}

/**
 * @param {Blob | Pixels} image
 * @param {ScanOptions} [options]
 * @returns {Promise<Scan>}
 */
export async function scan(image, options) {
  const { outline, onPicture, signal, lang: _, ...others } = given(options);
  plain(others);
  if (signal && !signal.throwIfAborted) throw new OptionError("signal: give an AbortSignal");
  if (outline && !isOutline(outline)) throw new OptionError("outline: give four corners, each as [x, y]");
  const request = { image: fitToSend(image), outline: outline ?? [], wantsPicture: Boolean(onPicture) };
  const { module, script } = await scanner();
  const reply = await ask(script, { ...request, module }, signal);
  if ("failure" in reply) throw errorOf(reply.failure);
  if (reply.picture) onPicture?.(reply.picture);
  return reply.scan;
}

/**
 * @param {string | URL} script
 * @param {Request} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply>}
 */
async function ask(script, request, signal) {
  signal?.throwIfAborted();
  const done = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      const thread = startThread(script, resolve, (cause) => reject(new EngineError(`The scanner stopped: ${cause}`)));
      done.signal.addEventListener("abort", thread.end);
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
      thread.post(request);
    });
  } finally {
    done.abort();
  }
}
