// The worker's side: the first message is the compiled parts of the wasm, and each later one a request.
import { call, initSync } from "../../../build/bindings/sudoqed-wasm.js";
import { builtin } from "./platform.js";

/** @import { Failure } from "./errors.js" */

/**
 * @typedef {object} Request
 * @property {string} name a function of the wasm crate
 * @property {string} input
 * @property {object} options
 * @property {boolean} streams whether anyone listens for items
 * @property {Int32Array<SharedArrayBuffer>} [unread] how many reports wait for the listener, where memory can be shared
 */

/**
 * @typedef {{items: unknown[]} & ({elapsed: number} | {value: unknown, bytes: number} | {failure: Failure})} Reply
 */

/** Milliseconds between reports of progress, and the most items in one. */
const REPORT_INTERVAL = 100;
const REPORT_ITEMS = 1000;

/** The work pauses while this many reports wait. */
const MOST_UNREAD = 3;

const port = builtin?.("node:worker_threads").parentPort ?? globalThis;
/** @type {WebAssembly.Memory} */
let memory;

/** @param {Reply} reply */
function post(reply) {
  const transfer = "value" in reply && reply.value instanceof Uint8Array ? [reply.value.buffer] : [];
  /** @type {{postMessage(message: Reply, transfer: ArrayBufferLike[]): void}} */ (port).postMessage(reply, transfer);
}

/** @param {Request} request */
function answer({ name, input, options, streams, unread }) {
  const start = performance.now();
  let reported = start;
  /** @type {unknown[]} */
  const items = [];
  const onWork = () => {
    const now = performance.now();
    if (now - reported < REPORT_INTERVAL && items.length < REPORT_ITEMS) return;
    reported = now;
    post({ items: items.splice(0), elapsed: now - start });
    if (unread && Atomics.add(unread, 0, 1) + 1 >= MOST_UNREAD) Atomics.wait(unread, 0, MOST_UNREAD);
  };
  /** @param {unknown} item */
  const onItem = (item) => {
    items.push(item);
    onWork();
  };
  try {
    const value = call(name, new TextEncoder().encode(input), options, onWork, streams ? onItem : undefined);
    post({ items, value, bytes: memory.buffer.byteLength });
  } catch (thrown) {
    const isTrap = thrown instanceof Error;
    post({
      items,
      failure: isTrap ? { kind: "engine", detail: `The solver crashed: ${thrown}` } : /** @type {Failure} */ (thrown),
    });
  }
}

/** @param {WebAssembly.Module[]} parts */
function instantiate([first, rest]) {
  const primary = initSync({ module: first });
  // The second part puts its functions into the first one's table.
  if (rest) new WebAssembly.Instance(rest, { primary: { ...primary } });
  memory = primary.memory;
}

port.addEventListener("message", (event) => {
  const { data } = /** @type {MessageEvent<WebAssembly.Module[] | Request>} */ (event);
  if (Array.isArray(data)) instantiate(data);
  else answer(data);
});
