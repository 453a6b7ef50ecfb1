// localStorage as the page and the element share it: with other tabs, with other boards, and when it is full or blocked.

/** @typedef {"full" | "blocked"} Refusal */

/** What localStorage refuses is held under this prefix in sessionStorage, where it outlasts a reload. */
const HELD = "sudoqed.held.";

/**
 * What both refused.
 * @type {Map<string, string>}
 */
const inMemory = new Map();

/** The browser tells only other tabs of a write, so this tells the other boards of this one. */
const writes = new EventTarget();

/**
 * @template Result
 * @param {() => Result} use
 * @returns {Result | undefined} nothing if it throws, as blocked storage does
 */
export function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A name that no other tab will choose. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * What other tabs see under a key.
 * @param {string} key
 */
export const sharedText = (key) => attempt(() => localStorage.getItem(key)) ?? undefined;

/**
 * What this tab last stored under a key, even if it was refused.
 * @param {string} key
 */
export const storedText = (key) =>
  inMemory.get(key) ?? attempt(() => sessionStorage.getItem(HELD + key)) ?? sharedText(key);

/**
 * The value of some JSON, or nothing if it is missing or damaged.
 * @param {string | undefined} text
 * @returns {any}
 */
export const parsed = (text) => attempt(() => JSON.parse(text ?? ""));

/** The keys of what was refused, which closing the tab would lose. */
export function heldKeys() {
  const held = (attempt(() => Object.keys(sessionStorage)) ?? []).filter((key) => key.startsWith(HELD));
  return [...inMemory.keys(), ...held.map((key) => key.slice(HELD.length))];
}

/** Whether a reload would lose anything. */
export const isHeldInMemory = () => inMemory.size > 0;

/** @param {string} prefix */
export function storedKeys(prefix) {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...heldKeys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** @param {string} key */
function release(key) {
  inMemory.delete(key);
  attempt(() => sessionStorage.removeItem(HELD + key));
}

/** @param {string} key */
const tell = (key) => queueMicrotask(() => writes.dispatchEvent(new CustomEvent("write", { detail: key })));

/**
 * @param {string} key
 * @param {string} text
 * @returns {Refusal | undefined} why it is only held, for this tab
 */
export function store(key, text) {
  release(key);
  tell(key);
  try {
    localStorage.setItem(key, text);
  } catch (error) {
    try {
      sessionStorage.setItem(HELD + key, text);
    } catch {
      inMemory.set(key, text);
    }
    return Object(error).name === "QuotaExceededError" ? "full" : "blocked";
  }
}

/** @param {string} key */
export function remove(key) {
  release(key);
  tell(key);
  attempt(() => localStorage.removeItem(key));
}

/**
 * @param {(key: string | null) => void} listener called when a key changes, in any tab; with `null`, any may have
 * @param {AbortSignal} [signal]
 */
export function watch(listener, signal) {
  writes.addEventListener("write", (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
  addEventListener("storage", ({ key }) => listener(key), { signal });
  // A tab that slept has heard nothing.
  document.addEventListener("visibilitychange", () => listener(null), { signal });
  addEventListener("pageshow", () => listener(null), { signal });
}
