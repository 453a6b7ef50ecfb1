// A step for someone who does not read r4c3: its cells are lettered on the board, and the one that it solves is "this cell".

import { t } from "./language.js";
import { cellAt } from "./puzzles.js";
import { capitalised } from "./ui/text.js";

/** @import { Mark, Step } from "../lib/types.js" */

/** The board has this many colours for letters. */
const LETTERS = "ABCDE";

/**
 * Case-folded, as a message's keys are: "Außer" gives "ausser".
 * @param {string} text
 */
const lastWord = (text) => (/(\p{L}+)\s*$/u.exec(text)?.[1] ?? "").toUpperCase().toLowerCase();

/**
 * A step that has too many cells to letter, or letters of its own, stays as it is.
 *
 * @param {Step} step
 * @param {number} size
 * @returns {Step}
 */
export function pointed(step, size) {
  const target = step.placements.length === 1 ? cellAt(step.placements[0], size) : undefined;
  const named = step.words.filter(({ kind }) => kind === "cell");
  const others = [...new Set(named.flatMap(({ cells = [] }) => cells))].filter((cell) => cell !== target);
  const isPlain = named.every(({ cells }) => cells?.length === 1) && step.drawing.every(({ role }) => role !== "set");
  if (!isPlain || others.length > LETTERS.length || step.captions.length > 1) return step;

  const words = step.words.map((word, index) => {
    if (word.kind !== "cell") return word;
    const [cell] = word.cells ?? [];
    const before = step.words[index - 1]?.text ?? "";
    const name =
      cell === target
        ? t("pointing-this-cell", { after: lastWord(before) })
        : t("pointing-lettered-cell", { letter: LETTERS[others.indexOf(cell)] });
    return { ...word, text: /(^|\p{Sentence_Terminal}\s*)$/u.test(before) ? capitalised(name) : name };
  });
  /** @type {Mark[]} */
  const letters = others.map((cell, set) => ({ shape: "cell", cell, role: "set", set, frame: 0 }));
  /** @type {Mark[]} */
  const pointer = target === undefined ? [] : [{ shape: "cell", cell: target, role: "placed", frame: 0 }];
  const text = words.map((word) => word.text).join("");
  return { ...step, words, text, notation: undefined, drawing: [...step.drawing, ...letters, ...pointer] };
}
