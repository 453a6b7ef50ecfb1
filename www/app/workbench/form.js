// What the workbench's forms share.

import { language } from "../language.js";
import { h } from "../ui/dom.js";

/** @import { Child } from "../ui/dom.js" */

/** @param {...{element: HTMLElement}} fields */
export function columns(...fields) {
  const elements = fields.map((field) => field.element);
  return h("div", { class: "columns" }, elements);
}

/**
 * A hidden field is disabled too, so that the form does not check it.
 * @param {HTMLElement} element
 * @param {boolean} isShown
 */
export function show(element, isShown) {
  element.hidden = !isShown;
  for (const input of element.querySelectorAll("input")) input.disabled = !isShown;
}

/**
 * Fields that are folded away until they are wanted.
 * @param {string} summary
 * @param {...Child} children
 */
export function folded(summary, ...children) {
  const details = h("details", null, h("summary", null, summary), h("div", { class: "stack" }, ...children));
  // A fault in a folded field must come into view to be reported.
  details.addEventListener("invalid", () => details.toggleAttribute("open", true), true);
  return details;
}

/**
 * Makes a form once for each language, so that its choices outlast its dialog.
 * @template {unknown[]} Arguments
 * @template Form
 * @param {(...args: Arguments) => Form} make
 */
export function keptForm(make) {
  /** @type {Map<string, Form>} */
  const forms = new Map();
  return (/** @type {Arguments} */ ...args) => {
    const form = forms.get(language.tag) ?? make(...args);
    forms.set(language.tag, form);
    return form;
  };
}
