import { t } from "../language.js";
import { button } from "./button.js";
import { h } from "./dom.js";
import { announce } from "./notice.js";

/** Work that ends sooner than this shows nothing, so that quick answers don't flicker. */
const QUIET_MS = 250;

/**
 * @typedef {object} Task
 * @property {AbortSignal} signal pass it to the engine
 * @property {(text: string, fraction?: number) => void} report says how far the work has come
 */

/**
 * Runs `work`, showing a progress bar, the time taken and a Cancel button at the end of `parent` while it lasts.
 *
 * @template Result
 * @param {HTMLElement} parent
 * @param {string} label such as "Solving"
 * @param {(task: Task) => Promise<Result>} work
 * @param {AbortSignal} [outerSignal] cancels it too, as a dialog's does
 * @returns {Promise<Result | undefined>} `undefined` if it was cancelled; any other failure rejects
 */
export async function withProgress(parent, label, work, outerSignal) {
  const cancel = new AbortController();
  const signal = outerSignal ? AbortSignal.any([cancel.signal, outerSignal]) : cancel.signal;
  const words = h("span", null, `${label}…`);
  const clock = h("small");
  const bar = h("progress", { "aria-label": label });
  const text = h("div", null, h("div", { class: "spread" }, words, clock), bar);
  const cancelButton = button(t("cancel"), () => cancel.abort());
  const element = h("div", { class: "progress" }, text, cancelButton);

  const start = performance.now();
  const ticking = setInterval(() => {
    const seconds = Math.floor((performance.now() - start) / 1000);
    clock.textContent = seconds ? t("seconds", { seconds }) : "";
    if (element.parentNode === parent) return;
    parent.append(element);
    announce(`${label}…`);
  }, QUIET_MS);

  /** @type {Task["report"]} */
  const report = (progress, fraction) => {
    words.textContent = progress;
    if (fraction !== undefined) bar.value = fraction;
  };
  try {
    const result = await work({ signal, report });
    return signal.aborted ? undefined : result;
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    clearInterval(ticking);
    element.remove();
  }
}
