// What the editor says of a draft: what is wrong and where, or how far along it is.

import { InputError, parse } from "../../lib/index.js";
import { describeError } from "../ui/notice.js";
import { plural } from "../ui/words.js";
import { puzzleOf, regionsLeft } from "./draft.js";

/** @import { Draft, Kind } from "./draft.js" */

/** What keeps a draft from being a layout, as the engine sees it. @param {Draft} draft */
export async function faultOf(draft) {
  // Unfinished regions are no fault, and must not hide one in the cages.
  const finished = regionsLeft(draft) ? { ...draft, regions: [] } : draft;
  try {
    await parse(puzzleOf(finished));
    return undefined;
  } catch (error) {
    const cells = error instanceof InputError ? error.cells : undefined;
    return { text: describeError({ message: /** @type {Error} */ (error).message }), cells };
  }
}

/** What to do next. @param {Draft} draft @param {Kind} kind @param {number} selected how many cells */
export function promptOf(draft, kind, selected) {
  const { size } = draft.base;
  if (kind === "regions") {
    if (selected > size)
      return `That is ${selected} cells, but a region has ${size}. Tap ${selected - size} to leave out.`;
    if (selected) return `${selected} of ${size} cells.`;
    if (!draft.regions.length) return `Drag over the ${size} cells of a region, or tap them one by one.`;
    const left = regionsLeft(draft);
    return left
      ? `${plural(left, "region")} to go; the last draws itself.`
      : "All regions are drawn. Draw over any to change it.";
  }
  if (selected) return `${plural(selected, "cell")}. Now type the sum.`;
  if (!draft.cages.length) return "Drag over the cells of a cage, then type its sum.";
  const free = size * size - draft.cages.flatMap(({ cells }) => cells).length;
  return `${plural(draft.cages.length, "cage")}; ${free ? `${plural(free, "cell")} in none` : "every cell is in one"}.`;
}
