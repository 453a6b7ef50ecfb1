/** @import { Format, Level } from "../../lib/types.js" */

/** @type {ReadonlyArray<readonly [Level, string]>} */
export const LEVELS = [
  ["very-easy", "Very easy"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
  ["expert", "Expert"],
  ["extreme", "Extreme"],
];

/** @type {[Format, name: string, extension: string][]} */
export const FORMATS = [
  ["link", "Link", "txt"],
  ["sudokupad", "SudokuPad link", "txt"],
  ["fpuzzles", "f-puzzles link", "txt"],
  ["line", "One line", "txt"],
  ["sdm", "Lines of digits (.sdm)", "sdm"],
  ["rows", "Rows", "txt"],
  ["grid", "Framed grid", "txt"],
  ["pencil-marks", "Pencil marks", "txt"],
  ["csv", "Spreadsheet (CSV)", "csv"],
  ["sdk", "SadMan (.sdk)", "sdk"],
  ["sukaku", "Sukaku", "txt"],
  ["hodoku", "HoDoKu line", "txt"],
  ["opensudoku", "OpenSudoku", "opensudoku"],
  ["solo", "Solo game ID", "txt"],
  ["sudokuwiki", "SudokuWiki", "txt"],
  ["notation", "Notation, with all rules", "txt"],
  ["json", "JSON", "json"],
];

export const VARIANTS = /** @type {const} */ ([
  ["diagonal", "Diagonal"],
  ["windoku", "Windoku"],
  ["jigsaw", "Jigsaw"],
  ["killer", "Killer"],
]);

/** @param {string | undefined} level */
export const levelName = (level) => LEVELS.find(([id]) => id === level)?.[1];

/**
 * "1 step", "1,200 steps".
 * @param {number} count
 * @param {string} noun
 */
export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/**
 * "a, b and c".
 * @param {string[]} items
 */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);
