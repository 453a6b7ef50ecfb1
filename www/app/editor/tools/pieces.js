// Cages and regions: select cells, then type a sum, or select as many as a region has.

import { announce } from "../../ui/notice.js";
import { drawn, erased, regionsLeft } from "../draft.js";
import { t } from "../messages.js";

/** @import { Canvas } from "../canvas.js" */
/** @import { Tool } from "./tool.js" */

/**
 * Removes those that the selection touches, or else the one just drawn.
 * @param {Canvas} canvas
 * @param {"cages" | "regions"} kind
 */
function erase(canvas, kind) {
  const { board, draft, typing } = canvas;
  const left = erased(draft, kind, board.selection.length ? board.selection : (typing?.cells ?? []));
  const count = draft[kind].length - left[kind].length;
  if (count) canvas.commit(left);
  else board.selection = [];
  announce(count ? t(`removed-${kind}`, { count }) : t("editor-nothing-selected"));
}

/**
 * @param {Canvas} canvas
 * @returns {Tool}
 */
export function cageTool(canvas) {
  const { board } = canvas;
  /** The selection as the last gesture left it. */
  let before = 0;
  /** How many cages the last one cut into. */
  let replaced = 0;
  board.addEventListener("update", () => {
    if (!board.selection.length) before = 0;
  });

  return {
    erase: () => erase(canvas, "cages"),
    prompt() {
      const { cages, base } = canvas.draft;
      if (board.selection.length) return t("cage-type-sum", { count: board.selection.length });
      if (replaced && canvas.typing) return t("cage-replaced", { count: replaced });
      if (!cages.length) return t("cage-first");
      const free = base.size ** 2 - cages.flatMap(({ cells }) => cells).length;
      return free ? t("cages-some", { count: cages.length, free }) : t("cages-all", { count: cages.length });
    },
    type(figure) {
      const { draft, typing } = canvas;
      const cells = board.selection;
      if (!cells.length) return typing ? canvas.retype(typing.text + figure) : announce(t("cage-select-first"));
      const overlapped = draft.cages.filter((cage) => cage.cells.some((cell) => cells.includes(cell)));
      replaced = overlapped.filter((cage) => cage.cells.some((cell) => !cells.includes(cell))).length;
      canvas.place({
        cells,
        text: figure,
        make: (sum) => drawn(draft, "cages", { cells, sum: Number(sum) }),
        say: (sum) => t("cage-drawn", { count: cells.length, sum: Number(sum) }),
      });
    },
    // A tap on a cage takes all of it, to give it another sum or to erase it.
    selected() {
      const [first, ...others] = board.selection;
      const cage = !before && !others.length && canvas.draft.cages.find(({ cells }) => cells.includes(first));
      if (cage) board.selection = [...cage.cells.filter((cell) => cell !== first), first];
      before = board.selection.length;
    },
  };
}

/**
 * @param {Canvas} canvas
 * @returns {Tool}
 */
export function regionTool(canvas) {
  const { board } = canvas;
  return {
    erase: () => erase(canvas, "regions"),
    prompt() {
      const { draft } = canvas;
      const selected = board.selection.length;
      const { size } = draft.base;
      if (selected > size) return t("region-too-large", { count: selected, size, extra: selected - size });
      if (selected) return t("region-so-far", { count: selected, size });
      if (!draft.regions.length) return t("region-first", { size });
      const left = regionsLeft(draft);
      return left ? t("regions-left", { count: left }) : t("regions-all");
    },
    selected() {
      if (board.selection.length !== canvas.draft.base.size) return;
      canvas.commit(drawn(canvas.draft, "regions", { cells: board.selection }));
      announce(t("region-drawn", { number: canvas.draft.regions.length }));
    },
  };
}
