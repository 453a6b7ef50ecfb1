// What is on the board, as a PDF page or an SVG picture.

import { draw, print } from "../engine.js";
import { board } from "../stage.js";
import { button } from "../ui/button.js";
import { download } from "../ui/download.js";
import { describeError, toast } from "../ui/notice.js";
import { t } from "./messages.js";

/** @import { Puzzle } from "../../lib/types.js" */

const LETTER_REGIONS = ["US", "CA", "MX", "PH", "CL", "CO", "VE"];

/** @returns {"a4" | "letter"} */
export const usualPaper = () => (LETTER_REGIONS.includes(navigator.language.split("-")[1]) ? "letter" : "a4");

/** The hint or the step of the solution that the board shows, if any. */
export const shownStep = () => board.preview ?? (board.mode === "steps" ? board.path?.steps[board.step] : undefined);

/**
 * Two buttons, which save the step on show in its position, or else a puzzle.
 *
 * @param {() => Puzzle | Promise<Puzzle>} puzzle
 */
export function pictureButtons(puzzle) {
  const onWarning = (/** @type {string} */ warning) => toast(describeError(warning));
  /** @param {"pdf" | "svg"} kind */
  async function save(kind) {
    try {
      const step = shownStep();
      const shown = step ? board.position : await puzzle();
      const name = `${step?.name ?? shown.title ?? "sudoku"}.${kind}`;
      if (kind === "svg") download(name, await draw(shown, { step }), "image/svg+xml");
      else download(name, await print(shown, { step, paper: usualPaper(), onWarning }), "application/pdf");
    } catch (error) {
      toast(describeError(error));
    }
  }
  return [button(t("workbench-pdf"), () => save("pdf")), button(t("workbench-svg"), () => save("svg"))];
}
