// Compiles the wasm once, for every worker to share.
import { EngineError, UnsupportedError } from "./errors.js";
import { wasmParts } from "./hosted.js";

/** The smallest module that needs SIMD: it only declares the type `() -> v128`. */
const SIMD_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

/** @type {(Promise<WebAssembly.Module> | undefined)[]} */
const compiled = [];
let isWhole = false;

/** @param {string} part what needs it, such as "solver" */
export function requireSimd(part) {
  if (!globalThis.WebAssembly?.validate(SIMD_PROBE)) {
    throw new UnsupportedError(
      `This browser cannot run the ${part}, which needs WebAssembly with SIMD. Current versions of Chrome, Edge, Firefox and Safari can.`,
    );
  }
}

/**
 * @param {() => Promise<BufferSource>} load
 * @param {number} part
 * @returns {Promise<WebAssembly.Module>}
 */
function compile(load, part) {
  requireSimd("solver");
  compiled[part] ??= load()
    .then((bytes) => WebAssembly.compile(bytes))
    .catch((cause) => {
      compiled[part] = undefined;
      throw new EngineError(`The solver could not be loaded: ${cause.message}`, { cause });
    });
  return compiled[part];
}

/** Whether the wasm is split, and its second part has yet to be loaded. */
export const lacksRest = () => wasmParts().length > 1 && !isWhole;

/** @returns {Promise<WebAssembly.Module[]>} */
export async function firstPart() {
  return [await compile(wasmParts()[0], 0)];
}

/** @returns {Promise<WebAssembly.Module[]>} */
export async function allParts() {
  const parts = await Promise.all(wasmParts().map(compile));
  isWhole = true;
  return parts;
}
