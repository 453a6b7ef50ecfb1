import { hint, techniques } from "../../lib/index.js";
import { logicOptions } from "../settings.js";
import { actions, board, panel, refill } from "../stage.js";
import { effects, stepView } from "../step-view.js";
import { button, rowButton } from "../ui/button.js";
import { cardTitle } from "../ui/card.js";
import { fill, h } from "../ui/dom.js";
import { announce, describeError, note } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { plural } from "../ui/words.js";

/** @import { Puzzle, Step } from "../../lib/types.js" */

/** For each technique. One that takes longer gives what it has found by then. */
const TECHNIQUE_MS = 1500;

/** Of one technique, at most so many are listed. */
const LISTED = 100;

/**
 * Lists every step that can be taken in a position, a technique at a time, and draws the one that she picks.
 *
 * @param {Puzzle} position
 * @param {AbortSignal} outerSignal
 * @returns {Promise<Step | undefined>} the one to take, if any
 */
export function chooseAlternative(position, outerSignal) {
  return new Promise((resolve) => {
    const choosing = new AbortController();
    const signal = AbortSignal.any([outerSignal, choosing.signal]);
    /** @type {Step | undefined} */
    let chosen;
    const finish = (/** @type {Step | undefined} */ step) => () => {
      resolve(step);
      choosing.abort();
    };
    outerSignal.addEventListener("abort", finish(undefined), { signal });

    const card = h("div", { class: "card step-card", role: "group", tabindex: 0, "aria-label": "This step" });
    const [work, list] = [h("div"), h("div", { class: "alternatives" })];
    const take = button("Take this step", () => finish(chosen)(), { kind: "primary", disabled: true });
    fill(card, cardTitle("All steps here"), h("p", null, "Pick one to see it on the board."));
    refill(panel, card, work, list);
    fill(actions, button("Back to the path", finish(undefined), { icon: "back" }), take);

    /** @param {Step} step */
    const row = (step) => {
      const element = rowButton(effects(step, position.symbols), () => {
        for (const other of list.querySelectorAll("[aria-current]")) other.removeAttribute("aria-current");
        element.ariaCurrent = "true";
        board.preview = chosen = step;
        take.disabled = false;
        const { words, buttons } = stepView(step);
        refill(card, cardTitle(step.name), words, buttons);
        announce(step.text);
      });
      return element;
    };

    /** @param {{signal: AbortSignal}} task */
    const find = async ({ signal }) => {
      const { uniqueness, techniques: wanted } = logicOptions();
      for (const technique of wanted ?? (await techniques()).map(({ id }) => id)) {
        const { steps } = await hint(position, {
          techniques: [technique],
          uniqueness,
          all: true,
          signal,
          timeout: TECHNIQUE_MS,
        });
        if (!steps.length || signal.aborted) continue;
        const summary = h("summary", null, steps[0].name, " ", h("small", null, plural(steps.length, "step")));
        const rows = steps.slice(0, LISTED).map(row);
        list.append(h("details", { open: !list.childElementCount }, summary, rows));
        if (!chosen) rows[0].click();
      }
      announce(`${plural(list.childElementCount, "technique")} can be used here.`);
    };
    withProgress(work, "Trying each technique", find, signal).catch((error) =>
      fill(work, note("error", describeError(error))),
    );
  });
}
