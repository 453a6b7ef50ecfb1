import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { IconName } from "./icons.js" */

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{icon?: IconName, kind?: "primary" | "quiet", disabled?: boolean}} [look]
 */
export function button(label, onclick, look = {}) {
  const attributes = { type: "button", class: `button ${look.kind ?? ""}`, disabled: look.disabled, onclick };
  return h("button", attributes, look.icon && icon(look.icon), h("span", null, label));
}

/**
 * A button that shows only its icon.
 *
 * @param {IconName} name
 * @param {string} label its tooltip, and its name for a screen reader
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  const attributes = { type: "button", class: "button quiet square", title: label, "aria-label": label, onclick };
  return h("button", attributes, icon(name));
}

/**
 * Changes the label of any of these buttons.
 *
 * @param {HTMLElement} control
 * @param {string} label
 */
export function relabel(control, label) {
  const text = control.querySelector("span");
  if (text) text.textContent = label;
  else Object.assign(control, { title: label, ariaLabel: label });
}

/**
 * A full-width row of a list or menu, with an optional second line.
 *
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{icon?: IconName, detail?: string}} [look]
 */
export function rowButton(label, onclick, look = {}) {
  const text = h("span", null, label, look.detail && [" ", h("small", null, look.detail)]);
  return h("button", { type: "button", class: "row-button", onclick }, look.icon && icon(look.icon), text);
}
