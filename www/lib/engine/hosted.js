// The engine's two files, loaded by URL. The default entry is bundled with embedded.js in place of this.
import { builtin } from "./platform.js";

const urls = {
  wasm: new URL("./sudoqed.wasm", import.meta.url),
  worker: new URL("./sudoqed-worker.js", import.meta.url),
};

/**
 * Says where you host the engine's two files, if not beside this script. Call it before anything else.
 * @param {{wasm?: string | URL, worker?: string | URL}} where relative URLs start from the page
 */
export function locate({ wasm = urls.wasm, worker = urls.worker }) {
  const base = globalThis.location?.href ?? import.meta.url;
  urls.wasm = new URL(wasm, base);
  urls.worker = new URL(worker, base);
}

/** @returns {Promise<BufferSource>} */
export async function wasmBytes() {
  if (builtin && urls.wasm.protocol === "file:") return new Uint8Array(builtin("node:fs").readFileSync(urls.wasm));
  const response = await fetch(urls.wasm);
  if (!response.ok) throw new Error(`${urls.wasm} answered ${response.status}`);
  return response.arrayBuffer();
}

/** @returns {string | URL} */
export function workerScript() {
  return urls.worker;
}
