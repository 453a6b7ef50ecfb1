// The engine's files, carried in the bundle: bundlers and other origins break URLs relative to a dependency.
import gzipped from "embedded:sudoqed.wasm";
import script from "embedded:sudoqed-worker.js";

/**
 * @param {string} base64 gzipped
 * @returns {Promise<BufferSource>}
 */
function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @returns {(() => Promise<BufferSource>)[]} */
export function wasmParts() {
  return [() => unpack(gzipped)];
}

/** @returns {string | URL} */
export function workerScript() {
  return script;
}

/** @returns {Promise<{wasm: BufferSource, script: string | URL}>} */
export async function scannerFiles() {
  const files = await import("../scan/scanner-files.js");
  return { wasm: await unpack(files.gzipped), script: files.script };
}
