import { hint } from "../engine.js";
import { logicOptions } from "../settings.js";
import { actions, board, panel, refill } from "../stage.js";
import { effects, stepView } from "../step-view.js";
import { button, rowButton } from "../ui/button.js";
import { cardTitle } from "../ui/card.js";
import { fill, h } from "../ui/dom.js";
import { announce, describeError, note } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { t } from "./messages.js";

/** @import { Puzzle, Step } from "../../lib/types.js" */

/** A search that takes longer gives what it has found by then. */
const SEARCH_MS = 15_000;

const PAGE = 100;

/** @param {Step} step */
function gainOf({ cracks, unlocks }) {
  if (cracks) return h("span", { class: "badge" }, t("alternatives-cracks"));
  return unlocks ? h("small", null, `+${t("cell-count", { count: unlocks })}`) : "";
}

/**
 * Lists every step that can be taken in a position, those that lead furthest first, and draws the one that is picked.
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

    const card = h("div", {
      class: "card step-card choosing",
      role: "group",
      tabindex: 0,
      "aria-label": t("this-step"),
    });
    const work = h("div");
    const list = h("div", { class: "alternatives" });
    const take = button(t("alternatives-take"), () => finish(chosen)(), { kind: "primary", disabled: true });
    const key = t("alternatives.text");
    fill(card, cardTitle(t("alternatives")), h("p", null, key));
    refill(panel, card, work, list);
    fill(actions, button(t("back"), finish(undefined), { icon: "back" }), take);

    /** @param {Step} step */
    const row = (step) => {
      const choose = () => {
        for (const other of list.querySelectorAll("[aria-current]")) other.removeAttribute("aria-current");
        element.ariaCurrent = "true";
        board.preview = chosen = step;
        take.disabled = false;
        const { words, buttons } = stepView(step);
        refill(card, cardTitle(step.name), words, buttons);
        announce(step.text);
      };
      const element = rowButton(step.name, choose, { detail: effects(step, position.symbols) });
      element.append(gainOf(step));
      return element;
    };

    /** @param {{signal: AbortSignal}} task */
    const find = async ({ signal }) => {
      const { steps, stop } = await hint(position, { ...logicOptions(), ranked: true, signal, timeout: SEARCH_MS });
      const cracking = steps.filter(({ cracks }) => cracks).length;
      const found = t(stop === "time" ? "alternatives-found-in-time" : "alternatives-found", {
        count: steps.length,
        cracking,
      });
      const left = [...steps];
      const more = rowButton(t("show-more"), () => extend()[0].focus());
      const extend = () => {
        const rows = left.splice(0, PAGE).map(row);
        more.before(...rows);
        more.hidden = left.length === 0;
        return rows;
      };
      fill(list, more);
      extend();
      card.append(h("b", null, found));
      announce(found);
    };
    withProgress(work, t("alternatives-finding"), find, signal).catch((error) =>
      fill(work, note("error", describeError(error))),
    );
  });
}
