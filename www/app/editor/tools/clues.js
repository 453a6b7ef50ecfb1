import { nameOfCell } from "../../puzzles.js";
import { announce } from "../../ui/notice.js";
import { t } from "../messages.js";

/** @import { Canvas } from "../canvas.js" */
/** @import { Tool } from "./tool.js" */

/**
 * @param {Canvas} canvas
 * @returns {Tool}
 */
export function clueTool(canvas) {
  /** @param {string} text 0 takes the clue out */
  function place(text) {
    const { draft } = canvas;
    const { size, givens } = draft.base;
    const cell = canvas.board.selection.at(-1);
    if (cell === undefined) return announce(t("clue-select-first"));
    if (Number(text) > size) return announce(t("clue-too-large", { size }));
    const name = nameOfCell(cell, size);
    canvas.place({
      cells: [cell],
      text,
      make: (digit) => ({ ...draft, base: { ...draft.base, givens: givens.with(cell, Number(digit)) } }),
      say: (digit) => (Number(digit) ? t("clue-placed", { digit, cell: name }) : t("clue-removed", { cell: name })),
    });
  }

  return {
    isSingle: true,
    prompt: () => t("clue-prompt"),
    erase: () => place("0"),
    type(figure) {
      const { typing, board, draft } = canvas;
      const longer = typing?.cells[0] === board.selection.at(-1) && Number(typing?.text) ? typing?.text + figure : "";
      if (longer && Number(longer) <= draft.base.size) canvas.retype(longer);
      else place(figure);
    },
  };
}
