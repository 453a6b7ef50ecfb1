import { t } from "../language.js";
import { closeOnBack } from "./back.js";
import { iconButton } from "./button.js";
import { h, uniqueId } from "./dom.js";
import { carryOffer } from "./notice.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Dialog
 * @property {HTMLElement} heading
 * @property {HTMLElement} body scrolls; refill it at will
 * @property {HTMLElement} footer stays in view, and is hidden while empty
 * @property {() => void} close
 * @property {AbortSignal} signal aborted once the dialog has closed: pass it to the work that the dialog starts
 */

export const inDialog = () => document.querySelector("dialog[open]") !== null;

/**
 * Opens a modal dialog: a card on a large screen, a sheet on a phone. Escape, Back and its close button dismiss it, and the
 * focus then returns to where it was.
 *
 * @param {{title: string, body?: Child, footer?: Child, size?: "small" | "medium" | "full"}} content
 * @returns {Dialog}
 */
export function openDialog(content) {
  const closing = new AbortController();
  const heading = h("h2", { id: uniqueId(), tabindex: -1 }, content.title);
  const body = h("div", { class: "dialog-body" }, content.body);
  const footer = h("div", { class: "dialog-footer" }, content.footer);
  const close = () => {
    dialog.close();
    dialog.remove();
    carryOffer(dialog);
    closing.abort();
  };
  const dialog = h(
    "dialog",
    {
      class: content.size ?? "small",
      "aria-labelledby": heading.id,
      onclose: close,
      // Larger dialogs hold work, which a stray tap beside them must not throw away.
      closedby: (content.size ?? "small") === "small" ? "any" : undefined,
    },
    h("div", { class: "dialog-header" }, heading, iconButton("close", t("close"), close)),
    body,
    footer,
    h("div", { class: "announcer visually-hidden", role: "status" }),
  );
  document.body.append(dialog);
  dialog.showModal();
  closeOnBack(close, closing.signal);
  if (!dialog.querySelector("[autofocus]")) heading.focus();
  return { heading, body, footer, close, signal: closing.signal };
}
