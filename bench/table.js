// Rows as a Markdown table, printed as they come.

/** @import { Row } from "./measure.js" */

/**
 * @param {number | undefined} value
 * @param {number} [unit]
 * @returns {string}
 */
const figure = (value, unit = 1) =>
  value === undefined ? "" : (value / unit).toLocaleString("en", { maximumSignificantDigits: 3 });

/** @type {[title: string, width: number, text: (row: Row) => string][]} */
const COLUMNS = [
  ["case", 17, (row) => row.case],
  ["on", 23, (row) => [row.runtime, row.way].filter(Boolean).join(", ")],
  ["puzzles/s", 10, (row) => figure(row.perSecond)],
  ["guesses", 7, (row) => figure(row.guesses)],
  ["worst ms", 8, (row) => figure(row.worstSeconds, 1e-3)],
  ["peak MB", 7, (row) => figure(row.peakBytes, 1e6)],
  ["x first", 7, (row) => figure(row.toFirstWay)],
  ["x peer", 6, (row) => figure(row.toPeer)],
];
const WORD_COLUMNS = 2;

/**
 * @param {string[]} cells
 * @returns {string}
 */
function line(cells) {
  const padded = cells.map((cell, index) => cell[index < WORD_COLUMNS ? "padEnd" : "padStart"](COLUMNS[index][1]));
  return `| ${padded.join(" | ")} |`;
}

/**
 * @param {string} title
 * @returns {string}
 */
export function tableHead(title) {
  const rules = COLUMNS.map(([, width], index) => (index < WORD_COLUMNS ? "-" : ":").padStart(width, "-"));
  return `\n${title}\n\n${line(COLUMNS.map(([name]) => name))}\n${line(rules)}`;
}

/**
 * @param {Row} row
 * @returns {string}
 */
export function tableRow(row) {
  return line(COLUMNS.map(([, , text]) => text(row)));
}
