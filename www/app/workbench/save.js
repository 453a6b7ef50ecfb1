// The dialog that saves the puzzles: as a collection in any format, or as a picture for each.

import { EXTENSIONS, formatChoices } from "../dialogs/formats.js";
import { draw, format, solve } from "../engine.js";
import { h } from "../ui/dom.js";
import { selectField } from "../ui/fields.js";
import { openFileDialog } from "./file-dialog.js";
import { t } from "./messages.js";
import { puzzleOf } from "./puzzle-list.js";

/** @import { Format, Puzzle } from "../../lib/types.js" */
/** @import { MadeFile } from "./file-dialog.js" */
/** @import { Listed } from "./puzzle-list.js" */

/** How long to look for the answer of one puzzle, in milliseconds. */
const SOLVING_TIME = 10_000;

/**
 * An SVG of each puzzle, and one of its answer if it has just one.
 * @param {Puzzle[]} puzzles
 * @param {AbortSignal} signal
 * @returns {Promise<MadeFile>}
 */
async function pictures(puzzles, signal) {
  const files = [];
  for (const [index, puzzle] of puzzles.entries()) {
    const number = String(index + 1).padStart(String(puzzles.length).length, "0");
    files.push({ name: `puzzle-${number}.svg`, input: await draw(puzzle, { signal }) });
    const { status, solutions } = await solve(puzzle, { signal, timeout: SOLVING_TIME });
    if (status !== "unique") continue;
    files.push({ name: `answer-${number}.svg`, input: await draw({ ...puzzle, entries: solutions[0] }, { signal }) });
  }
  const { downloadZip } = await import("client-zip");
  const content = new Uint8Array(await downloadZip(files).arrayBuffer());
  return { name: "sudoku.zip", content, type: "application/zip" };
}

/**
 * @param {Puzzle[]} puzzles
 * @param {Format} to
 * @param {AbortSignal} signal
 * @returns {Promise<MadeFile>}
 */
async function collection(puzzles, to, signal) {
  /** @type {string[]} */
  const warnings = [];
  const base = new URL(".", location.href).href;
  const content = await format(puzzles, { to, base, signal, onLoss: (loss) => warnings.push(loss) });
  return { name: `sudoku.${EXTENSIONS[to]}`, content, warnings };
}

/** @param {Listed[]} listed */
export function openSave(listed) {
  const puzzles = listed.map(puzzleOf);
  const isPlain = puzzles.every(
    (own) => !(own.diagonals || own.windows || own.regions || own.cages || own.constraints || own.extras),
  );
  /** @type {import("../ui/fields.js").Choices<Format | undefined>} */
  const choices = [...formatChoices(), [undefined, t("workbench-format.pictures")]];
  /** @type {Format} */
  const value = isPlain ? "line" : "json";
  const kind = selectField(t("workbench-format"), choices, { value });
  openFileDialog(t("workbench-save-title", { count: puzzles.length }), h("form", null, kind.element), (signal) =>
    kind.value ? collection(puzzles, kind.value, signal) : pictures(puzzles, signal),
  );
}
