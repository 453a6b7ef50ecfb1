import { cellAt } from "../puzzles.js";
import { board, glow } from "../stage.js";
import { rowButton } from "../ui/button.js";
import { h } from "../ui/dom.js";

/** @import { Diagnosis } from "../../lib/types.js" */

/**
 * A button for each fix, the likeliest first. Each is one move, which undo takes back.
 *
 * @param {Diagnosis["fixes"]} fixes
 */
export function fixList(fixes) {
  const { size, givens } = board.puzzle;
  const rows = fixes.map(({ remove, add, reason }) => {
    const eliminations = remove.map((place) => ({ ...place, digit: givens[cellAt(place, size)] }));
    const row = rowButton(reason, () => board.apply({ placements: add, eliminations }), { icon: "pencil" });
    const cells = [...remove, ...add].map((place) => cellAt(place, size));
    for (const type of ["pointerenter", "focus"]) row.addEventListener(type, glow(cells));
    for (const type of ["pointerleave", "blur"]) row.addEventListener(type, glow(undefined));
    return row;
  });
  return h("div", { role: "group", "aria-label": "Fixes" }, rows);
}
