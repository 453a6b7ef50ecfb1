// A step or a path as text for a forum.

import { openAnalysis } from "../commands.js";
import { forum } from "../engine.js";
import { button, rowButton } from "../ui/button.js";
import { copyText } from "../ui/clipboard.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { describeError, note } from "../ui/notice.js";
import { t } from "./messages.js";

/** @import { Path } from "./path.js" */

/**
 * @param {Path} path
 * @param {number} [index] of one step, to show just that
 */
export async function showForumText({ puzzle, steps }, index) {
  const box = h("textarea", {
    class: "forum",
    rows: 18,
    readonly: true,
    wrap: "off",
    "aria-label": t("forum-text"),
  });
  const copy = button(t("copy"), () => copyText(box), { kind: "primary", icon: "copy" });
  const dialog = openDialog({ title: t("forum-text"), size: "medium", body: box, footer: copy });
  try {
    box.value = await forum({ puzzle, steps }, { index, signal: dialog.signal });
  } catch (error) {
    fill(dialog.body, note("error", describeError(error)));
  }
}

/**
 * What else can be done with a step.
 * @param {Path} path
 * @param {number} index
 */
export function showMore(path, index) {
  /** @param {() => unknown} run */
  const choose = (run) => () => {
    dialog.close();
    run();
  };
  const rows = [
    rowButton(
      t("forum-copy"),
      choose(() => showForumText(path, index)),
      { icon: "copy", detail: t("forum-copy.detail") },
    ),
    rowButton(t("menu-analyse"), choose(openAnalysis), {
      icon: "link",
      detail: t("analyse-detail"),
    }),
  ];
  const dialog = openDialog({ title: path.steps[index].name, body: h("div", null, rows) });
}
