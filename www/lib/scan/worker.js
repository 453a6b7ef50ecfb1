// The scanner's worker: it has the browser decode one image, and reads it.
import { initSync, reduction, Scanned } from "../../../build/bindings/sudoqed-scan-wasm.js";
import { builtin } from "../engine/platform.js";

/** @import { Outline, Pixels, Scan } from "./scan.js" */

/** @typedef {{module: WebAssembly.Module, image: Blob | Pixels, outline: Outline, wantsPicture: boolean}} Request */
/** @typedef {{kind: "input" | "no-grid" | "option" | "engine", detail: string}} Failure */
/** @typedef {{scan: Scan, picture?: Pixels} | {failure: Failure}} Reply */

/** The side of the straightened picture: a whole number of pixels for each cell of any size of grid. */
const PICTURE_SIDE = 720;

const port = builtin?.("node:worker_threads").parentPort ?? globalThis;

/**
 * Shrinks it too, which the browser does faster than the wasm, and without which a phone's canvas may be too large.
 * @param {Blob} file
 * @returns {Promise<[pixels: Pixels, scale: number]>}
 */
async function decode(file) {
  if (!globalThis.createImageBitmap) {
    throw { kind: "input", detail: "only a browser decodes image files; give the pixels as {width, height, data}" };
  }
  const bitmap = await createImageBitmap(file).catch(() => {
    throw { kind: "input", detail: "the image is damaged or cut short, or of a kind that this browser cannot show" };
  });
  const scale = reduction(bitmap.width, bitmap.height);
  const width = Math.floor(bitmap.width / scale);
  const height = Math.floor(bitmap.height / scale);
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, 0, 0, width * scale, height * scale, 0, 0, width, height);
  return [context.getImageData(0, 0, width, height), scale];
}

/**
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
async function answer({ module, image, outline, wantsPicture }) {
  initSync({ module });
  const [{ width, height, data }, scale] = image instanceof Blob ? await decode(image) : [image, 1];
  // Refused before its bytes are copied.
  reduction(width, height);
  const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  const corners = Float32Array.from(outline.flat(), (value) => value / scale);
  const scanned = new Scanned(width, height, bytes, corners);
  /** @type {Scan} */
  const scan = scanned.puzzle();
  scan.outline = scan.outline.map(([x, y]) => [x * scale, y * scale]);
  if (!wantsPicture) return { scan };
  const straightened = new Uint8ClampedArray(scanned.straightened(PICTURE_SIDE).buffer);
  return { scan, picture: { width: PICTURE_SIDE, height: PICTURE_SIDE, data: straightened } };
}

port.addEventListener("message", async (event) => {
  const reply = await answer(/** @type {MessageEvent<Request>} */ (event).data).catch((thrown) => ({
    failure: thrown instanceof Error ? { kind: "engine", detail: `The scanner crashed: ${thrown}` } : thrown,
  }));
  port.postMessage(reply);
});
