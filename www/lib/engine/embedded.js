// The engine's two files, carried in the bundle: bundlers and other origins break URLs relative to a dependency.
import gzipped from "embedded:wasm";
import script from "embedded:worker";

/** @returns {Promise<BufferSource>} */
export function wasmBytes() {
  const text = atob(gzipped);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @returns {string | URL} */
export function workerScript() {
  return script;
}
