// Judges the cells that a player marked in a drill, and says what is off.

import { hint } from "../engine.js";
import { language } from "../language.js";
import { cellAt, nameOfCell } from "../puzzles.js";
import { t } from "./messages.js";

/** @import { Puzzle, Step, TechniqueInfo } from "../../lib/types.js" */
/** @import { Lesson } from "./lessons.js" */

/** @typedef {{step?: Step, text: string, wrong: number[]}} Judgement With a step, the answer is right. */

const TIMEOUT_MS = 8000;

/**
 * The cells that a step acts on.
 * @param {Step} step
 * @param {number} size
 */
export const effectCells = ({ placements, eliminations }, size) => [
  ...new Set([...placements, ...eliminations].map((effect) => cellAt(effect, size))),
];

/**
 * The cells that a step reasons from.
 * @param {Step} step
 */
export function patternCells({ technique, drawing }) {
  // An exocet is named by four cells, though its count takes in many more.
  const marks = technique === "junior-exocet" ? drawing.filter(({ shape }) => shape === "cell") : drawing;
  const cells = marks.flatMap((mark) => {
    if (mark.shape === "link") return [...mark.from, ...mark.to].map(([cell]) => cell);
    return mark.shape === "house" || ["removed", "placed", "reason"].includes(mark.role) ? [] : [mark.cell];
  });
  return [...new Set(cells)];
}

/**
 * Any step of the technique will do, not only the one that the drill was made for.
 * @param {Puzzle} position
 * @param {number[]} marked
 * @param {TechniqueInfo} technique
 * @param {Lesson["marked"]} asked
 * @param {Step} intended
 * @param {AbortSignal} signal
 * @returns {Promise<Judgement>}
 */
export async function judge(position, marked, technique, asked, intended, signal) {
  const { size } = position;
  const names = (/** @type {number[]} */ cells) =>
    cells.length > 6
      ? t("judge-many-cells", { count: cells.length })
      : language.list(cells.map((cell) => nameOfCell(cell, size)));
  const search = async (/** @type {Parameters<typeof hint>[1]} */ options) =>
    (await hint(position, { all: true, timeout: TIMEOUT_MS, signal, ...options })).steps;
  const techniques = [technique.id];
  if (asked === "effect") {
    const isIntended = marked.every((cell) => effectCells(intended, size).includes(cell));
    const steps = isIntended ? [intended] : [intended, ...(await search({ techniques }))];
    const stepAt = (/** @type {number} */ cell) => steps.find((step) => effectCells(step, size).includes(cell));
    const wrong = marked.filter((cell) => !stepAt(cell));
    if (!wrong.length) return { step: stepAt(marked[0]), text: t("judge-right"), wrong };
    return { text: t("judge-no-effect", { technique: technique.name, cells: names(wrong) }), wrong };
  }

  const steps = [...(await search({ techniques, cells: marked })), intended, ...(await search({ techniques }))];
  // The cells that lose candidates may be marked too.
  const fits = steps.map((step) => {
    const pattern = patternCells(step);
    const effects = effectCells(step, size);
    const missing = pattern.filter((cell) => !marked.includes(cell)).length;
    const wrong = marked.filter((cell) => !pattern.includes(cell) && !effects.includes(cell));
    return { step, missing, wrong, found: pattern.length - missing };
  });
  const right = fits.find(({ missing, wrong }) => !missing && !wrong.length);
  if (right) return { step: right.step, text: t("judge-right"), wrong: [] };

  const [nearest] = fits
    .filter(({ found }) => found)
    .sort((a, b) => a.missing + a.wrong.length - b.missing - b.wrong.length);
  if (nearest && !nearest.missing)
    return { text: t("judge-extra-cells", { cells: names(nearest.wrong) }), wrong: nearest.wrong };
  const other = (await search({ cells: marked, all: false })).find(
    (step) => patternCells(step).length === marked.length,
  );
  if (other) return { text: t("judge-other-technique", { other: other.name, technique: technique.name }), wrong: [] };
  if (!nearest) return { text: t("judge-no-pattern", { technique: technique.name }), wrong: [] };
  const { missing: count, wrong } = nearest;
  const text = wrong.length ? t("judge-near-with-extra", { count, cells: names(wrong) }) : t("judge-near", { count });
  return { text, wrong };
}
