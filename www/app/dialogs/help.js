import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "./messages.js";

const ACTIONS = /** @type {const} */ ([
  "move",
  "scatter",
  "digit",
  "corner",
  "centre",
  "colour",
  "tool",
  "erase",
  "shift",
  "undo",
  "hint",
  "pause",
  "hear",
  "zoom",
  "paste",
]);

export function open() {
  const keys = ACTIONS.map((action) => [
    h("dt", null, h("kbd", null, t(`help-${action}.keys`))),
    h("dd", null, t(`help-${action}`)),
  ]);
  openDialog({
    title: t("menu-help"),
    size: "medium",
    body: [
      h("p", null, t("help-rules")),
      h("p", null, t("help-hints")),
      h("p", null, t("help-saving")),
      h("dl", { class: "keys" }, keys),
    ],
  });
}
