import { copyFromPaper, openDaily, openScan, openText } from "../commands.js";
import { generate, OptionError } from "../engine.js";
import { start } from "../games/session.js";
import { levelChoices } from "../levels.js";
import { changeSettings, settings } from "../settings.js";
import { latestRequest } from "../stage.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { choiceField } from "../ui/fields.js";
import { describeError, note, toast } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { asSentence } from "../ui/text.js";
import { t } from "./messages.js";
import { sizeFields } from "./size-fields.js";
import { variantFields } from "./variant-fields.js";

/** @import { GenerateOptions, Generated } from "../../lib/types.js" */
/** @import { SavedGame } from "../games/storage.js" */

/** As in newspapers. */
export const SYMMETRY = "rotate-180";

/** After this long the nearest puzzle found is taken, with a notice. */
const PATIENCE_MS = 20_000;

/**
 * @param {Generated} generated
 * @param {Partial<SavedGame>} [facts]
 */
export function playGenerated({ solution, level, shortfall, ...puzzle }, facts) {
  start(puzzle, { level, unplayed: true, ...facts });
  if (shortfall) toast(asSentence(shortfall));
}

export function open() {
  const level = choiceField(t("level"), levelChoices(), { value: settings.level });
  const grid = sizeFields(settings.size);
  const variants = variantFields(settings.variants);
  const outcome = h("div", { class: "stack" });
  /**
   * @param {string} label
   * @param {() => unknown} run
   */
  const other = (label, run) =>
    button(label, () => {
      dialog.close();
      run();
    });
  const others = [
    other(t("new-daily"), openDaily),
    other(t("new-scan"), openScan),
    other(t("new-paper"), copyFromPaper),
    other(t("new-open"), openText),
  ];
  const confirm = button(t("new-generate"), () => finish(), { kind: "primary" });
  confirm.autofocus = true;
  const dialog = openDialog({
    title: t("menu-new"),
    body: [h("div", { class: "others" }, others), level.element, grid.element, variants.element, outcome],
    footer: confirm,
  });

  // The puzzle is made while the player chooses, so that it is usually ready at Generate.
  const newRequest = latestRequest(dialog.signal);
  /** @type {{making: Promise<Generated>, request: AbortSignal}} */
  let pending;
  /**
   * @param {AbortSignal} signal
   * @param {Partial<GenerateOptions>} [changes]
   */
  function make(signal, changes) {
    /** @type {Partial<GenerateOptions>} */
    const options = { level: level.value, ...grid.value, variant: variants.value, symmetry: SYMMETRY, ...changes };
    return generate({ ...options, signal, timeout: PATIENCE_MS });
  }

  function prepare() {
    const request = newRequest();
    pending = { making: make(request), request };
    pending.making.catch(() => {});
    fill(outcome);
  }

  /** A way out of a refusal. It goes again if the level was not the cause. */
  function anyLevelButton() {
    const request = newRequest();
    const making = make(request, { level: undefined });
    const control = button(t("new-any-level"), () => {
      pending = { making, request };
      fill(outcome);
      finish();
    });
    making.catch(() => control.remove());
    return control;
  }

  async function finish() {
    if (pending.request.aborted) prepare();
    const { making, request } = pending;
    confirm.hidden = true;
    try {
      const wait = (/** @type {{signal: AbortSignal}} */ { signal }) => {
        signal.addEventListener("abort", () => request.aborted || newRequest());
        return making;
      };
      const puzzle = await withProgress(dialog.footer, t("new-making"), wait, request);
      if (!puzzle) return;
      dialog.close();
      changeSettings({ level: level.value, size: grid.value.size, variants: variants.value });
      playGenerated(puzzle);
    } catch (error) {
      // So that Generate tries afresh.
      newRequest();
      fill(outcome, note("error", describeError(error)), error instanceof OptionError && anyLevelButton());
      outcome.scrollIntoView();
    } finally {
      confirm.hidden = false;
      confirm.focus();
    }
  }

  dialog.body.addEventListener("input", prepare);
  prepare();
}
