// The engine's files, loaded by URL. The default entry is bundled with embedded.js in place of this.
import { builtin } from "./platform.js";

const urls = {
  wasm: new URL("./sudoqed.wasm", import.meta.url),
  worker: new URL("./sudoqed-worker.js", import.meta.url),
  scanWasm: new URL("./sudoqed-scan.wasm", import.meta.url),
  scanWorker: new URL("./sudoqed-scan-worker.js", import.meta.url),
};

/** @type {URL[] | undefined} */
let partUrls;

/** The site's build splits the wasm in two, so that a first visit loads only the functions that it runs. */
export function useSplitEngine() {
  partUrls = ["./sudoqed-first.wasm", "./sudoqed-rest.wasm"].map((file) => new URL(file, import.meta.url));
}

/**
 * Says where you host the engine's files, if not beside this script. Call it before anything else.
 * @param {{wasm?: string | URL, worker?: string | URL, scanWasm?: string | URL, scanWorker?: string | URL}} where
 *   relative URLs start from the page
 */
export function locate({
  wasm = urls.wasm,
  worker = urls.worker,
  scanWasm = urls.scanWasm,
  scanWorker = urls.scanWorker,
}) {
  const base = globalThis.location?.href ?? import.meta.url;
  urls.wasm = new URL(wasm, base);
  urls.worker = new URL(worker, base);
  urls.scanWasm = new URL(scanWasm, base);
  urls.scanWorker = new URL(scanWorker, base);
}

/**
 * @param {URL} url
 * @returns {Promise<BufferSource>}
 */
async function bytesAt(url) {
  if (builtin && url.protocol === "file:") return new Uint8Array(builtin("node:fs").readFileSync(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.arrayBuffer();
}

/** @returns {(() => Promise<BufferSource>)[]} a loader for each part of the wasm */
export function wasmParts() {
  return (partUrls ?? [urls.wasm]).map((url) => () => bytesAt(url));
}

/** @returns {string | URL} */
export function workerScript() {
  return urls.worker;
}

/** @returns {Promise<{wasm: BufferSource, script: string | URL}>} */
export async function scannerFiles() {
  return { wasm: await bytesAt(urls.scanWasm), script: urls.scanWorker };
}
