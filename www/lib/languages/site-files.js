// Loads a language's file from beside the site's script. The package is bundled with package-files.js in place of this.

import { trusted } from "../engine/platform.js";

/** Set only in a classic script, and only while it first runs. */
const ownScript = /** @type {HTMLScriptElement | null} */ (globalThis.document?.currentScript);

let imports = 0;

/**
 * Unlike an import, a classic script may come from another origin that sends no CORS header.
 * @param {URL} url
 */
async function runScript(url) {
  const script = Object.assign(document.createElement("script"), { src: trusted(url), nonce: ownScript?.nonce });
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${url} could not be loaded`));
    document.head.append(script);
  }).finally(() => script.remove());
}

/**
 * @param {string} key such as "de/board"
 * @returns {Promise<string>}
 */
export async function loadFile(key) {
  const path = `./locales/${key}.js`;
  if (ownScript) await runScript(new URL(path, ownScript.src));
  // A browser remembers an import that failed, so each try has an address of its own.
  else await import(`${path}#${imports++}`);
  return Reflect.get(globalThis, Symbol.for("sudoqed.messages"))[key];
}
