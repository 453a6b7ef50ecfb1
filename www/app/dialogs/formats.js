// The formats that a puzzle can be saved in.

import { t } from "./messages.js";

/** @import { Format } from "../../lib/types.js" */

/**
 * Each one's file extension, in the order in which they are offered.
 * @type {Record<Format, string>}
 */
export const EXTENSIONS = {
  link: "txt",
  sudokupad: "txt",
  fpuzzles: "txt",
  line: "txt",
  sdm: "sdm",
  rows: "txt",
  grid: "txt",
  "pencil-marks": "txt",
  csv: "csv",
  sdk: "sdk",
  sukaku: "txt",
  hodoku: "txt",
  opensudoku: "opensudoku",
  solo: "txt",
  sudokuwiki: "txt",
  notation: "txt",
  json: "json",
};

const FORMATS = /** @type {Format[]} */ (Object.keys(EXTENSIONS));

/** For a field. */
export const formatChoices = () => FORMATS.map((format) => /** @type {const} */ ([format, t(`format-${format}`)]));
