// Gives each thing that covers the game, such as a dialog or Solve, an entry in the history, so that Back closes it and
// does not leave the site.

import { attempt } from "../../lib/storage.js";

/**
 * What closes each, from the lowest up.
 * @type {(() => void)[]}
 */
const closers = [];

/**
 * What Forward opens again at each depth.
 * @type {((() => void) | undefined)[]}
 */
const reopeners = [];

const entryDepth = () => Number(history.state?.depth) || 0;

/** Whether the history is being moved by us, and not by the player. */
let returning = false;

const events = new EventTarget();

/** A browser may drop our way back when a link overtakes it, so the link waits no longer than this. */
const RETURN_MS = 1000;

/**
 * A link that was opened while we were going back. Going back will leave it, so it is opened again afterwards.
 * @type {{address: string, timer: ReturnType<typeof setTimeout>} | undefined}
 */
let heldLink;

function holdLink() {
  clearTimeout(heldLink?.timer);
  heldLink = { address: location.href, timer: setTimeout(openHeldLink, RETURN_MS) };
}

function openHeldLink() {
  if (!heldLink) return;
  const { address, timer } = heldLink;
  clearTimeout(timer);
  heldLink = undefined;
  returning = false;
  location.assign(address);
}

/** Adds entries, or goes back over them, until there is one for each closer. */
function settle() {
  const surplus = entryDepth() - closers.length;
  if (returning || surplus === 0) return;
  returning = surplus > 0;
  if (returning) return history.go(-surplus);
  for (let depth = entryDepth() + 1; depth <= closers.length; depth++) {
    // If the browser refuses the entry, the close button still works.
    attempt(() => history.pushState({ ...history.state, depth }, ""));
  }
}

/**
 * @param {() => void} close
 * @param {AbortSignal} closed aborted when the thing is gone, by any means
 * @param {() => void} [reopen] what Forward then does
 */
export function closeOnBack(close, closed, reopen) {
  reopeners[closers.length] = reopen;
  closers.push(close);
  // One often closes as the next opens, and can hand its entry on.
  queueMicrotask(settle);
  closed.addEventListener("abort", () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
    queueMicrotask(settle);
  });
}

/** @param {() => void} listener called on coming back to an entry that was left for one of ours, and may be out of date */
export const onReturn = (listener) => events.addEventListener("return", listener);

/** @param {() => void} onArrival called when the player goes to an entry */
export function followHistory(onArrival) {
  // A reload has closed whatever was open.
  if (entryDepth()) history.replaceState({ ...history.state, depth: 0 }, "");
  addEventListener("popstate", () => {
    // Only a link that was just opened has no state.
    if (returning && history.state === null) return holdLink();
    if (heldLink) return openHeldLink();
    if (returning) {
      returning = false;
      events.dispatchEvent(new Event("return"));
    } else {
      for (const close of closers.splice(entryDepth()).reverse()) close();
      onArrival();
      if (entryDepth() > closers.length) reopeners[closers.length]?.();
    }
    settle();
  });
}
