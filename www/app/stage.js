// The board, the panel beside it and the row of actions, which one activity at a time has the use of.

import "../lib/element.js";
import { UnsupportedError } from "./engine.js";
import { language, t } from "./language.js";
import { byId, fill } from "./ui/dom.js";
import { describeError, note } from "./ui/notice.js";

/** @import { SudoqedBoard } from "../lib/element.js" */
/** @import { Child } from "./ui/dom.js" */

/** @typedef {"play" | "clues" | "solve"} ActivityName */

/**
 * @callback Activity
 * @param {AbortSignal} signal aborted when another activity takes over
 * @param {boolean} asked whether the player came for help, which is then given at once
 * @returns {unknown}
 */

export const board = /** @type {SudoqedBoard} */ (byId("board"));
export const panel = byId("panel");
export const actions = byId("actions");

/** @type {Record<ActivityName, Activity>} */
let activities;
let running = new AbortController();

/**
 * They lead to one another, so they meet here and not by importing each other.
 * @param {typeof activities} all
 */
export function setActivities(all) {
  activities = all;
}

export const activity = () => /** @type {ActivityName} */ (document.body.dataset.activity);

/** @param {ActivityName} name */
export async function go(name, asked = false) {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  const hadFocus = document.activeElement?.closest("#panel, #actions, #status");
  const byKeyboard = document.activeElement?.matches(":focus-visible");
  document.body.dataset.activity = name;
  board.preview = undefined;
  board.flags = {};
  if (name !== "clues") board.selection = [];
  board.mode = /** @type {const} */ ({ play: "play", clues: "edit", solve: "steps" })[name];
  fill(panel);
  fill(actions);
  try {
    const done = activities[name](signal, asked);
    if (hadFocus && name !== "clues") (name === "play" && byKeyboard ? board : panel).focus();
    await done;
  } catch (error) {
    if (!signal.aborted) showError(error);
  }
}

/**
 * Refills part of the page. If that removes the control that had the focus, the focus stays near.
 *
 * @param {HTMLElement} parent
 * @param {...Child} children
 */
export function refill(parent, ...children) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const hadFocus = parent.contains(focused);
  fill(parent, ...children).scrollTop = 0;
  if (hadFocus) (focused?.isConnected ? focused : panel).focus({ preventScroll: true });
}

/**
 * A listener that lights these cells up, or none, and leaves the other flags.
 * @param {number[] | undefined} cells
 */
export const glow = (cells) => () => {
  board.flags = { ...board.flags, glow: cells };
};

/** @param {unknown} error */
export function showError(error) {
  const unsupported = error instanceof UnsupportedError;
  refill(panel, note("error", language.sentences([describeError(error), unsupported && t("still-playable")])));
}

/**
 * Gives a function that cancels the previous request and returns the signal for a new one, so that a late answer
 * never replaces a newer one.
 *
 * @param {AbortSignal} outer cancels them all
 */
export function latestRequest(outer) {
  let request = new AbortController();
  outer.addEventListener("abort", () => request.abort());
  return () => {
    request.abort();
    request = new AbortController();
    if (outer.aborted) request.abort();
    return request.signal;
  };
}
