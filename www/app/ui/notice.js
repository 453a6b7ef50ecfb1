import { errorText } from "../../lib/languages/errors.js";
import { EngineError, InputError } from "../engine.js";
import { language, t } from "../language.js";
import { button, iconButton } from "./button.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { asSentence, readingTime } from "./text.js";

/** @import { Child } from "./dom.js" */

const TOAST_MS = 6000;

/** An open dialog makes all else inert, live regions included, so messages go inside it. */
const front = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

/**
 * Says something to a screen reader only.
 * @param {string} text
 */
export function announce(text) {
  // A new node is spoken even when it repeats the last message.
  front()
    .querySelector(":scope > .announcer")
    ?.replaceChildren(h("span", null, text));
}

/** @typedef {{label: string, run: () => unknown}} Action */

/**
 * @param {Element} layer the page, or a dialog
 * @param {Element} notice it replaces only one of its own class
 */
function place(layer, notice) {
  const stack =
    layer.querySelector(":scope > .toasts") ?? h("section", { class: "toasts", "aria-label": t("notices") });
  [...stack.children].find((other) => other.className === notice.className)?.remove();
  stack.append(notice);
  if (!stack.isConnected) layer.append(stack);
}

/**
 * @param {string} kind
 * @param {string} text
 * @param {Action} [action]
 */
function notice(kind, text, action) {
  /** @returns {void} */
  const dismiss = () => element.remove();
  const act = () => {
    dismiss();
    action?.run();
  };
  const element = h(
    "div",
    { class: `toast ${kind}` },
    h("span", null, text),
    action && button(action.label, act, { kind: "quiet" }),
    iconButton("close", t("dismiss"), dismiss),
  );
  announce(text);
  return element;
}

/**
 * Shows and announces a passing message. One that offers an action stays until it is dismissed, or another offers one.
 *
 * @param {string} text
 * @param {Action} [action]
 */
export function toast(text, action) {
  const element = notice(action ? "offer" : "passing", text, action);
  place(front(), element);
  if (!action) setTimeout(() => element.remove(), Math.max(TOAST_MS, readingTime(text)));
  return element;
}

/**
 * An offer that no later notice replaces.
 * @param {string} text
 * @param {Action} action
 */
export const standingOffer = (text, action) => place(document.body, notice("standing", text, action));

/**
 * Keeps a closing dialog's offer, such as Undo, a little longer.
 * @param {Element} dialog
 */
export function carryOffer(dialog) {
  const offer = dialog.querySelector(".toast.offer");
  if (!offer) return;
  place(front(), offer);
  setTimeout(() => offer.remove(), TOAST_MS);
}

/**
 * A message that stays in the flow of the page, with an icon so that colour is not its only cue.
 *
 * @param {"good" | "warning" | "error"} tone
 * @param {...Child} children
 */
export function note(tone, ...children) {
  const attributes = { class: `note ${tone}`, role: tone === "error" ? "alert" : undefined };
  return h("div", attributes, icon(tone === "good" ? "check" : "warning"), h("div", null, ...children));
}

/**
 * The words for a failed call, with the line and column if it has them.
 * @param {unknown} error
 */
export function describeError(error) {
  // Offline, the engine fails only for want of a file, and its report would name an address.
  if (error instanceof EngineError && !navigator.onLine) return t("part-not-loaded");
  return asSentence(errorText(language, error));
}

/**
 * The same for input that the player did not write as text, and whose lines and columns would mean nothing.
 * @param {unknown} error
 */
export const describeCause = (error) =>
  error instanceof InputError ? asSentence(error.message) : describeError(error);
