// One worker, seen from the page: it runs one request at a time.
import { EngineError, errorOf } from "./errors.js";
import { workerScript } from "./hosted.js";
import { sharedCounter, startThread } from "./platform.js";

/** @import { Reply, Request } from "./worker.js" */

/**
 * What a request reports before its answer.
 * @typedef {object} Listeners
 * @property {(progress: {elapsed: number}) => void} [onProgress]
 * @property {(item: any) => void} [onItem] each solution, step or notice, as it is found
 */

/** Wasm memory never shrinks, so a worker that has grown past this is not kept. */
const KEPT_BYTES = 64 << 20;

/** How long listeners may keep timers and events waiting, in milliseconds. */
const SLICE = 10;

/** Where memory cannot be shared, a worker cannot be paused. Then this many bytes of solutions may wait for a listener. */
const BACKLOG_BYTES = 256 << 20;

/**
 * A request under way.
 * @typedef {object} Running
 * @property {(value: unknown) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {Reply[]} replies those that the listeners have not had yet
 * @property {Request["unread"]} unread
 * @property {number} backlog about how many bytes they hold
 * @property {number} busy milliseconds spent in listeners since the last pause
 */

/** @param {Reply} reply */
const weight = ({ items }) => (typeof items[0] === "string" ? items[0].length * items.length : 0);

export class Runner {
  /** False once it has been ended, or has crashed. */
  isAlive = true;
  #thread;
  /** @type {(Listeners & Running) | undefined} */
  #call;

  /** @param {WebAssembly.Module[]} parts of the wasm */
  constructor(parts) {
    this.partCount = parts.length;
    this.#thread = startThread(
      workerScript(),
      (reply) => this.#receive(reply),
      (cause) => this.end(new EngineError(`The solver stopped: ${cause}`)),
    );
    this.#thread.post(parts);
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
        const unread = request.name === "solve" ? sharedCounter() : undefined;
        this.#call = { ...listeners, resolve, reject, replies: [], unread, backlog: 0, busy: 0 };
        this.#thread.post({ ...request, unread });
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
    call.backlog += weight(reply);
    if (call.backlog > BACKLOG_BYTES) {
      this.end(
        new EngineError(`onSolution fell ${BACKLOG_BYTES >> 20} MB behind the search: set a limit or a timeout`),
      );
    } else if (call.replies.push(reply) === 1) {
      this.#deliver(call).catch((error) => this.end(error));
    }
  }

  /**
   * Gives the replies to the listeners, with pauses in which a cancel can be heard.
   * @param {Listeners & Running} call
   */
  async #deliver(call) {
    for (; call.replies.length > 0; call.replies.shift()) {
      const [reply] = call.replies;
      let start = performance.now() - call.busy;
      for (const item of reply.items) {
        if (performance.now() - start > SLICE) {
          await new Promise((resume) => setTimeout(resume));
          start = performance.now();
        }
        if (!this.isAlive) return;
        call.onItem?.(item);
      }
      call.busy = performance.now() - start;
      call.backlog -= weight(reply);
      if (this.isAlive) this.#conclude(call, reply);
    }
  }

  /**
   * @param {Listeners & Running} call
   * @param {Reply} reply
   */
  #conclude(call, reply) {
    if ("elapsed" in reply) {
      call.onProgress?.({ elapsed: reply.elapsed });
      if (!call.unread) return;
      Atomics.sub(call.unread, 0, 1);
      Atomics.notify(call.unread, 0);
    } else if ("value" in reply) {
      call.resolve(reply.value);
      if (reply.bytes > KEPT_BYTES) this.end();
    } else if ("failure" in reply) {
      call.reject(errorOf(reply.failure));
      // A trap leaves the wasm's memory in no known state.
      if (reply.failure.kind === "engine") this.end();
    }
  }
}
