import { button, iconButton } from "./button.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */

const TOAST_MS = 6000;

/** An open dialog makes all else inert, live regions included, so messages go inside it. */
const front = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

/** Says something to a screen reader only. @param {string} text */
export function announce(text) {
  // A new node is spoken even when it repeats the last message.
  front()
    .querySelector(":scope > .announcer")
    ?.replaceChildren(h("span", null, text));
}

/**
 * Shows and announces a passing message. One that offers an action stays until it is dismissed or replaced.
 *
 * @param {string} text
 * @param {{label: string, run: () => unknown}} [action]
 */
export function toast(text, action) {
  /** @returns {void} */
  const dismiss = () => element.remove();
  const act = () => {
    dismiss();
    action?.run();
  };
  const element = h(
    "section",
    { class: "toast", "aria-label": "Notice" },
    h("span", null, text),
    action && button(action.label, act, { kind: "quiet" }),
    iconButton("close", "Dismiss", dismiss),
  );
  document.querySelector(".toast")?.remove();
  front().append(element);
  announce(text);
  if (!action) setTimeout(dismiss, TOAST_MS);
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

/** The words for a failed call, with the line and column if it has them. @param {unknown} error */
export function describeError(error) {
  const { message, line, column } = /** @type {{message?: string, line?: number, column?: number}} */ (Object(error));
  const text = message ?? String(error);
  const placed = line && !/^line \d+, column/i.test(text) ? `Line ${line}, column ${column ?? 1}: ${text}` : text;
  return placed.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase()).replace(/(?<![.?!])$/, ".");
}
