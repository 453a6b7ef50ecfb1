import { generate } from "../../lib/index.js";
import { copyFromPaper, openDaily, openScan, openText } from "../commands.js";
import { start } from "../games/session.js";
import { changeSettings, settings } from "../settings.js";
import { takingTurns } from "../stage.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { choiceField } from "../ui/fields.js";
import { describeError, note, toast } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { LEVELS } from "../ui/words.js";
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
  if (shortfall) toast(describeError(shortfall));
}

export function open() {
  const level = choiceField("Level", LEVELS, { value: settings.level });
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
    other("Daily", openDaily),
    other("Scan", openScan),
    other("Copy from paper", copyFromPaper),
    other("Paste or open", openText),
  ];
  const confirm = button("Generate", () => finish(), { kind: "primary" });
  confirm.autofocus = true;
  const dialog = openDialog({
    title: "New puzzle",
    body: [h("div", { class: "others" }, others), level.element, grid.element, variants.element, outcome],
    footer: confirm,
  });

  // The puzzle is made while the player chooses, so that it is usually ready at Generate.
  const nextTurn = takingTurns(dialog.signal);
  /** @type {{making: Promise<Generated>, turn: AbortSignal}} */
  let order;
  /** @param {Partial<GenerateOptions>} [changes] */
  function prepare(changes) {
    const turn = nextTurn();
    /** @type {Partial<GenerateOptions>} */
    const options = { level: level.value, ...grid.value, variant: variants.value, symmetry: SYMMETRY, ...changes };
    order = { making: generate({ ...options, signal: turn, timeout: PATIENCE_MS }), turn };
    order.making.catch(() => {});
    fill(outcome);
  }

  async function finish() {
    if (order.turn.aborted) prepare();
    const { making, turn } = order;
    confirm.hidden = true;
    try {
      const wait = (/** @type {{signal: AbortSignal}} */ { signal }) => {
        signal.addEventListener("abort", () => turn.aborted || nextTurn());
        return making;
      };
      const puzzle = await withProgress(dialog.footer, "Making your puzzle", wait, turn);
      if (!puzzle) return;
      dialog.close();
      changeSettings({ level: level.value, size: grid.value.size, variants: variants.value });
      playGenerated(puzzle);
    } catch (error) {
      // So that Generate tries afresh.
      nextTurn();
      const anyLevel = button("Take any level", () => {
        prepare({ level: undefined });
        finish();
      });
      const words = describeError(error);
      fill(outcome, note("error", words), /level|easy|medium|hard|expert|extreme/i.test(words) && anyLevel);
      outcome.scrollIntoView();
    } finally {
      confirm.hidden = false;
      confirm.focus();
    }
  }

  dialog.body.addEventListener("input", () => prepare());
  prepare();
}
