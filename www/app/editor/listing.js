// The constraints that are drawn, each with a bin. A rule of the whole grid has no cell to select it by.

import { describe as describePuzzle } from "../engine.js";
import { iconButton } from "../ui/button.js";
import { fill, h } from "../ui/dom.js";
import { puzzleOf } from "./draft.js";
import { t } from "./messages.js";

/** @import { Canvas } from "./canvas.js" */

/** @param {Canvas} canvas */
export function constraintListing(canvas) {
  const [summary, list] = [h("summary"), h("div")];
  const element = h("details", null, summary, list);

  async function show() {
    const { draft } = canvas;
    element.hidden = draft.constraints.length === 0;
    fill(summary, t("constraint-count", { count: draft.constraints.length }));
    if (element.hidden || !element.open) return;
    // One that the engine refuses must still be listed, to be removed.
    const described = await describePuzzle(puzzleOf(draft)).catch(() => undefined);
    if (draft !== canvas.draft) return;
    const rows = draft.constraints.map(({ type }, index) => {
      const { statement = type, mention = type } = described?.constraints[index] ?? {};
      const remove = () => {
        canvas.commit({ ...draft, constraints: draft.constraints.toSpliced(index, 1) });
        summary.focus();
      };
      return h(
        "div",
        { class: "spread" },
        h("small", null, statement),
        iconButton("trash", t("constraint-remove", { constraint: mention }), remove),
      );
    });
    fill(list, rows);
  }
  element.addEventListener("toggle", show);
  return { element, show };
}
