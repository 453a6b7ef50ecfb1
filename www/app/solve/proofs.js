import { verify } from "../../lib/index.js";
import { button } from "../ui/button.js";
import { download } from "../ui/download.js";
import { describeError, toast } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { plural } from "../ui/words.js";

/** @import { Path } from "./path.js" */

/**
 * Buttons that hand a path to the checker, and save it as the file that `sudoqed verify` reads.
 *
 * @param {Path} path
 * @param {HTMLElement} work where progress is shown
 * @param {AbortSignal} signal
 */
export function proofButtons({ version, puzzle, steps, solved }, work, signal) {
  const text = () => `${JSON.stringify({ version, puzzle, steps, solved })}\n`;
  async function check() {
    try {
      const verdict = await withProgress(work, "Checking", (task) => verify(text(), { signal: task.signal }), signal);
      if (verdict?.valid) toast(`The checker accepts all ${plural(steps.length, "proof")}.`);
      else if (verdict) toast(`The checker refuses step ${verdict.error?.step}: ${verdict.error?.message}`);
    } catch (error) {
      toast(describeError(error));
    }
  }
  return [
    button("Check proofs", check),
    button("Export", () => download("sudoku-proofs.json", text(), "application/json")),
  ];
}
