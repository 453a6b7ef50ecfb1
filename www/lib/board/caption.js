// The line under the grid: a cage's combinations and, where marks are small, those of the selected cell.

import { listOf } from "../game/digits.js";
import { html } from "./dom.js";
import { hasNotes } from "./marks.js";
import { cageCaption } from "./speech.js";

/** @import { Scene } from "./scene.js" */

/** So many marks fit the line in larger type. */
const FEW = 10;

/**
 * @param {Scene} scene
 * @param {number} cell
 * @returns {(Node | string)[]}
 */
function marksOf({ corner, centre, slotted, symbols, language: { t } }, cell) {
  const kinds = {
    [t("caption-corner")]: corner[cell],
    [t(slotted[cell] ? "caption-candidates" : "caption-centre")]: centre[cell],
  };
  const size = listOf(corner[cell]).length + listOf(centre[cell]).length <= FEW ? "few" : "";
  return Object.entries(kinds).flatMap(([name, digits]) => {
    const texts = listOf(digits).map((digit) => symbols[digit]);
    return digits ? [`${name} `, html("b", { class: size }, texts.join(" ")), " "] : [];
  });
}

/**
 * @param {Scene} scene
 * @param {boolean} legible whether marks are drawn at this scale
 * @returns {(Node | string)[]}
 */
export function captionOf(scene, legible) {
  const { layout, selection, corner, centre, language } = scene;
  const cage = cageCaption(scene);
  if (layout.size <= 9) return [cage];
  const marked = selection.findLast((cell) => corner[cell] || centre[cell]);
  if (marked !== undefined) return [...marksOf(scene, marked), cage];
  if (cage || legible) return [cage];
  if (layout.cells.some((cell) => hasNotes(scene, cell))) return [language.t("caption-dots")];
  return [centre.some(Boolean) ? language.t("caption-zoom") : ""];
}
