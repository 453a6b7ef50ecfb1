// What cells, houses and colours are called.

/** @import { Language } from "../languages/language.js" */
/** @import { Group, Layout } from "./layout.js" */

const COLOURS = /** @type {const} */ (["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "grey"]);

/**
 * @param {Language} language
 * @param {number} colour from 1
 */
export const colourName = ({ t }, colour) => t(`colour-${COLOURS[colour - 1]}`);

/**
 * @param {Language} language
 * @param {Layout} layout
 * @param {number} cell
 */
export const placeName = ({ t }, layout, cell) =>
  t("place", { row: layout.row(cell) + 1, column: layout.column(cell) + 1 });

/**
 * @param {Language} language
 * @param {Layout} layout
 * @param {Group} group
 */
export function groupName({ t }, layout, { kind, index }) {
  if (kind === "constraint") return layout.description?.constraints[index].mention ?? "";
  return kind === "cage" ? t("group-cage") : t(`group-${kind}`, { number: index + 1 });
}
