// The differences between a browser and Node.

/**
 * Node's built-in modules, fetched without an import so that bundlers leave them alone. Undefined in a browser.
 * @type {typeof process.getBuiltinModule | undefined}
 */
export const builtin = globalThis.process?.getBuiltinModule;

/** @returns {number} */
export function coreCount() {
  return globalThis.navigator?.hardwareConcurrency ?? builtin?.("node:os").availableParallelism() ?? 1;
}

/**
 * A counter that a worker can wait on. A browser allows one only on a page that is cross-origin isolated.
 * @returns {Int32Array<SharedArrayBuffer> | undefined}
 */
export function sharedCounter() {
  return builtin || globalThis.crossOriginIsolated ? new Int32Array(new SharedArrayBuffer(4)) : undefined;
}

/**
 * A worker, of either kind.
 * @typedef {object} Thread
 * @property {(message: unknown) => void} post
 * @property {(wanted: boolean) => void} keepProcessAlive
 * @property {() => void} end
 */

/**
 * @param {string | URL} script the worker's code, or where it is
 * @param {(message: any) => void} onMessage
 * @param {(cause: string) => void} onCrash
 * @returns {Thread}
 */
export function startThread(script, onMessage, onCrash) {
  if (builtin) {
    const { Worker } = builtin("node:worker_threads");
    // The program's own flags, such as --input-type, are not for the worker.
    const worker = new Worker(script, { eval: typeof script === "string", execArgv: [] });
    worker.on("message", onMessage).on("error", (error) => onCrash(error.message));
    return {
      post: (message) => worker.postMessage(message),
      keepProcessAlive: (wanted) => (wanted ? worker.ref() : worker.unref()),
      end: () => worker.terminate(),
    };
  }
  const worker = new Worker(trusted(sameOriginUrl(script)));
  worker.onmessage = (event) => onMessage(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    onCrash(event.message ?? "its worker script could not be loaded");
  };
  return { post: (message) => worker.postMessage(message), keepProcessAlive() {}, end: () => worker.terminate() };
}

/** @type {{createScriptURL: (url: string) => string} | undefined} */
let policy;

/**
 * A page that enforces Trusted Types takes a script's address only from a policy. This one is given no address but ours.
 * @param {string | URL} url
 */
export function trusted(url) {
  try {
    policy ??= Reflect.get(globalThis, "trustedTypes")?.createPolicy("sudoqed", { createScriptURL: String });
  } catch {
    // A page that refuses the name may have a default policy.
  }
  return policy?.createScriptURL(String(url)) ?? url;
}

/** @type {Map<string, string>} */
const blobUrls = new Map();

/**
 * A worker's script must come from the page's origin, and a blob does.
 * @param {string | URL} script
 * @returns {string | URL}
 */
function sameOriginUrl(script) {
  if (script instanceof URL && script.origin === location.origin) return script;
  const code = script instanceof URL ? `importScripts(${JSON.stringify(script.href)})` : script;
  const url = blobUrls.get(code) ?? URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  blobUrls.set(code, url);
  return url;
}
