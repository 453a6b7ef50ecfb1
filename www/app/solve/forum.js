// A step or a path as text for a forum.

import { forum } from "../../lib/index.js";
import { openAnalysis } from "../commands.js";
import { button, rowButton } from "../ui/button.js";
import { copyText } from "../ui/clipboard.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { describeError, note } from "../ui/notice.js";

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
    "aria-label": "Text for a forum",
  });
  const copy = button("Copy", () => copyText(box), { kind: "primary", icon: "copy" });
  const dialog = openDialog({ title: "Text for a forum", size: "medium", body: box, footer: copy });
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
      "Copy as text",
      choose(() => showForumText(path, index)),
      { icon: "copy", detail: "For a forum, with the pencil marks and Eureka notation" },
    ),
    rowButton("Analyse this position", choose(openAnalysis), {
      icon: "link",
      detail: "Colour and filter candidates, and draw a chain of your own",
    }),
  ];
  const dialog = openDialog({ title: path.steps[index].name, body: h("div", null, rows) });
}
