// One worker, seen from the page: it runs one request at a time.
import { EngineError, errorOf } from "./errors.js";
import { workerScript } from "./hosted.js";
import { startThread } from "./platform.js";

/** @import { Reply, Request } from "./worker.js" */

/**
 * What a request reports before its answer.
 * @typedef {object} Listeners
 * @property {(progress: {elapsed: number}) => void} [onProgress]
 * @property {(item: any) => void} [onItem] each solution, step or notice, as it is found
 */

/** Wasm memory never shrinks, so a worker that has grown past this is not kept. */
const KEPT_BYTES = 64 << 20;

export class Runner {
  /** False once it has been ended, or has crashed. */
  isAlive = true;
  #thread;
  /** @type {(Listeners & {resolve: (value: unknown) => void, reject: (reason: unknown) => void}) | undefined} */
  #call;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#thread = startThread(
      workerScript(),
      (reply) => this.#receive(reply),
      (cause) => this.end(new EngineError(`The solver stopped: ${cause}`)),
    );
    this.#thread.post(module);
  }

  /**
   * @param {Request} request
   * @param {Listeners} listeners
   * @returns {Promise<unknown>}
   */
  async run(request, listeners) {
    this.#thread.keepProcessAlive(true);
    try {
      return await new Promise((resolve, reject) => {
        this.#call = { ...listeners, resolve, reject };
        this.#thread.post(request);
      });
    } finally {
      this.#call = undefined;
      this.#thread.keepProcessAlive(false);
    }
  }

  /**
   * Ends the worker, which is the only way to stop its work.
   * @param {unknown} [reason] what a running request rejects with
   */
  end(reason) {
    this.isAlive = false;
    this.#thread.end();
    this.#call?.reject(reason);
  }

  /** @param {Reply} reply */
  #receive(reply) {
    const call = this.#call;
    if (!call || !this.isAlive) return;
    try {
      for (const item of reply.items) if (this.isAlive) call.onItem?.(item);
      if ("elapsed" in reply && this.isAlive) call.onProgress?.({ elapsed: reply.elapsed });
    } catch (error) {
      this.end(error);
    }
    if ("value" in reply) {
      call.resolve(reply.value);
      if (reply.bytes > KEPT_BYTES) this.end();
    } else if ("failure" in reply) {
      call.reject(errorOf(reply.failure));
      // A trap leaves the wasm's memory in no known state.
      if (reply.failure.kind === "engine") this.end();
    }
  }
}
