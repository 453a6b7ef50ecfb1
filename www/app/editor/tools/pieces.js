// Cages and regions: select cells, then type a sum, or select as many as a region has.

import { announce } from "../../ui/notice.js";
import { plural } from "../../ui/words.js";
import { drawn, erased, regionsLeft } from "../draft.js";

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
  announce(count ? `Removed ${plural(count, kind.slice(0, -1))}` : "Nothing selected");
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
      if (board.selection.length) return `${plural(board.selection.length, "cell")}. Now type the sum.`;
      if (replaced && canvas.typing)
        return `It took the place of ${plural(replaced, "other cage")}. Undo brings ${replaced > 1 ? "them" : "it"} back.`;
      if (!cages.length) return "Drag over the cells of a cage, then type its sum.";
      const free = base.size ** 2 - cages.flatMap(({ cells }) => cells).length;
      return `${plural(cages.length, "cage")}; ${free ? `${plural(free, "cell")} in none` : "every cell is in one"}.`;
    },
    type(figure) {
      const [{ draft, typing }, cells] = [canvas, board.selection];
      if (!cells.length)
        return typing ? canvas.retype(typing.text + figure) : announce("Select the cells of a cage first");
      const overlapped = draft.cages.filter((cage) => cage.cells.some((cell) => cells.includes(cell)));
      replaced = overlapped.filter((cage) => cage.cells.some((cell) => !cells.includes(cell))).length;
      canvas.place({
        cells,
        text: figure,
        make: (sum) => drawn(draft, "cages", { cells, sum: Number(sum) }),
        say: (sum) => `Cage of ${plural(cells.length, "cell")} with sum ${Number(sum)}`,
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
      const [{ draft }, selected] = [canvas, board.selection.length];
      const { size } = draft.base;
      if (selected > size)
        return `That is ${selected} cells, but a region has ${size}. Tap ${selected - size} to leave out.`;
      if (selected) return `${selected} of ${size} cells.`;
      if (!draft.regions.length) return `Drag over the ${size} cells of a region, or tap them one by one.`;
      const left = regionsLeft(draft);
      return left
        ? `${plural(left, "region")} to go; the last draws itself.`
        : "All regions are drawn. Draw over any to change it.";
    },
    selected() {
      if (board.selection.length !== canvas.draft.base.size) return;
      canvas.commit(drawn(canvas.draft, "regions", { cells: board.selection }));
      announce(`Region ${canvas.draft.regions.length} drawn`);
    },
  };
}
