import { verify } from "../engine.js";
import { button } from "../ui/button.js";
import { download } from "../ui/download.js";
import { describeError, toast } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { t } from "./messages.js";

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
      const verdict = await withProgress(
        work,
        t("checking"),
        (task) => verify(text(), { signal: task.signal }),
        signal,
      );
      if (verdict?.valid) toast(t("proofs-accepted", { count: steps.length }));
      else if (verdict?.error)
        toast(t("proofs-refused", { step: verdict.error.step ?? steps.length, cause: verdict.error.message }));
    } catch (error) {
      toast(describeError(error));
    }
  }
  return [
    button(t("proofs-check"), check),
    button(t("export"), () => download("sudoku-proofs.json", text(), "application/json")),
  ];
}
