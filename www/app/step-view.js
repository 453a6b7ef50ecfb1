// A step in words, as hints and the solver both show it.

import { t } from "./language.js";
import { cellName } from "./puzzles.js";
import { board, glow } from "./stage.js";
import { button, iconButton } from "./ui/button.js";
import { h } from "./ui/dom.js";
import { announce } from "./ui/notice.js";
import { lengthOf } from "./ui/text.js";

/** @import { Step } from "../lib/types.js" */

/** A proof with more letters than this is too much to take in whole, so it opens at its first part. */
const LONG_PROOF = 500;

/** A reason with more letters than this does not fit beside the keypad on a small phone. */
const LONG_REASON = 170;

/**
 * The step that was last put into parts.
 * @type {{pager: HTMLElement, turn: (by: number) => boolean} | undefined}
 */
let latest;

/**
 * Shows the next (1) or the previous (-1) part of the step on show, and says whether there was one.
 * @param {number} by
 */
export const turnPart = (by) => Boolean(latest?.pager.isConnected && !latest.pager.hidden && latest.turn(by));

/**
 * Such as "r3c2 = 5" or "r1c4 ≠ 7, r2c4 ≠ 7".
 * @param {Step} step
 * @param {string} [symbols]
 */
export function effects({ placements, eliminations }, symbols) {
  const [list, sign] = placements.length ? [placements, "="] : [eliminations, "≠"];
  const shown = list
    .slice(0, 3)
    .map((effect) => `${cellName(effect)} ${sign} ${symbols?.[effect.digit - 1] ?? effect.digit}`);
  return shown.join(", ") + (list.length > shown.length ? ", …" : "");
}

/**
 * The step's reason. Pointing at a cell or house that it names lights that up on the board.
 * @param {Step} step
 */
function reason({ words }) {
  const spans = words.map(({ kind, text, cells }) => {
    const pointing = cells && { onpointerenter: glow(cells), onpointerleave: glow(undefined) };
    return kind === "text" ? text : h("span", { class: `word-${kind}`, ...pointing }, text);
  });
  return h("p", null, spans);
}

/**
 * The reason for a step that is drawn on the board. A long proof can be walked through frame by frame.
 *
 * @param {Step} step
 * @param {...HTMLElement} choices more buttons to go under it
 * @returns {{words: HTMLElement[], buttons: HTMLElement, isLong: boolean, showFrame: (frame: number) => void}}
 */
export function stepView(step, ...choices) {
  const { captions, notation } = step;
  const isLong = lengthOf(step.text) > LONG_REASON;
  // What scrolls must take the focus, for the keyboard's sake.
  const scrolling = isLong && { tabindex: 0, role: "group", "aria-label": t("reason") };
  const whole = h("div", { class: "reason", ...scrolling }, reason(step), notation && h("code", null, notation));
  // A long reason may have to scroll, so what it proves stays in view.
  const outcome = isLong ? [h("p", { class: "outcome" }, effects(step, board.position.symbols))] : [];
  const buttons = h("div", { class: "cluster" }, choices);
  if (captions.length < 2) return { words: [...outcome, whole], buttons, isLong, showFrame() {} };

  let shown = Infinity;
  const [caption, count] = [h("p"), h("small")];
  const turn = (/** @type {number} */ frame) => {
    showFrame(frame);
    announce(captions[frame] ?? step.text);
    if (frame >= captions.length) toggle.focus({ preventScroll: true });
  };
  const toggle = button(t("walk-through"), () => {
    turn(pager.hidden ? 0 : Infinity);
    if (!pager.hidden) next.focus();
  });
  const next = iconButton("forward", t("part-next"), () => turn(shown + 1));
  const previous = iconButton("back", t("part-previous"), () => turn(Math.max(shown - 1, 0)));
  const pager = h("div", { class: "frames", hidden: true }, previous, h("div", { ...scrolling }, count, caption), next);
  latest = {
    pager,
    turn(by) {
      if (shown + by < 0) return false;
      turn(shown + by);
      return true;
    },
  };

  /** @param {number} frame past the last, the whole step shows again */
  function showFrame(frame) {
    const unfolding = frame < captions.length;
    board.frame = shown = unfolding ? frame : Infinity;
    [pager.hidden, whole.hidden] = [!unfolding, unfolding];
    toggle.textContent = unfolding ? t("whole-step") : t("walk-through");
    count.textContent = t("part-number", { number: frame + 1, count: captions.length });
    caption.textContent = captions[frame] ?? "";
    pager.children[1].scrollTop = 0;
  }
  buttons.prepend(toggle);
  if (lengthOf(step.text) > LONG_PROOF) showFrame(0);
  return { words: [...outcome, whole, pager], buttons, isLong, showFrame };
}
