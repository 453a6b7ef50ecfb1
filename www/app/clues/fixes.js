import { game, save } from "../games/session.js";
import { t } from "../language.js";
import { cellAt } from "../puzzles.js";
import { board, glow } from "../stage.js";
import { rowButton } from "../ui/button.js";
import { h } from "../ui/dom.js";

/** @import { Diagnosis } from "../../lib/types.js" */

/** The cells whose clue a fix made up, and that still hold it. */
export function inventedCells() {
  const { givens } = board.puzzle;
  return [...givens.keys()].filter((cell) => game.invented?.includes(`${cell}=${givens[cell]}`));
}

/** The clues as a fix left them that moved them all one cell back. */
let shiftedBack = "";

/** The last cell, while it is blank only because such a fix freed it. */
export function freedCell() {
  const { givens } = board.puzzle;
  return givens.join() === shiftedBack && !givens.at(-1) ? [givens.length - 1] : [];
}

/**
 * A button for each fix, the likeliest first. Each is one move, which undo takes back.
 *
 * @param {Diagnosis["fixes"]} fixes
 */
export function fixList(fixes) {
  const { size, givens } = board.puzzle;
  const rows = fixes.map(({ remove, add, slip, invented, reason }) => {
    const eliminations = remove.map((place) => ({ ...place, digit: givens[cellAt(place, size)] }));
    const apply = () => {
      // Where a shift frees a cell, only that one is made up: the first of those added, or the last.
      const madeUp = slip === "extra-cell" ? add.slice(add.length - invented) : add.slice(0, invented);
      const clues = madeUp.map((clue) => `${cellAt(clue, size)}=${clue.digit}`);
      save({ invented: [...(game.invented ?? []), ...clues] });
      board.apply({ placements: add, eliminations });
      if (slip !== "extra-cell") return;
      shiftedBack = board.puzzle.givens.join();
      board.selection = [givens.length - 1];
    };
    const row = rowButton(reason, apply, { icon: "pencil" });
    const cells = [...remove, ...add].map((place) => cellAt(place, size));
    for (const type of ["pointerenter", "focus"]) row.addEventListener(type, glow(cells));
    for (const type of ["pointerleave", "blur"]) row.addEventListener(type, glow(undefined));
    return row;
  });
  return h("div", { role: "group", "aria-label": t("clues-fixes") }, rows);
}
