// The small controls and text with which an embedded board steps through its path, frame by frame.

import { button, enable, html, icon, label } from "./dom.js";
import { lastFrame } from "./scene.js";

/** @import { Path } from "../game/walk.js" */
/** @import { Language } from "../languages/language.js" */
/** @import { SudoqedBoard } from "./board.js" */

/**
 * The id of the message that ends a path.
 * @param {Path} path
 * @param {number[]} values
 */
function endingOf({ status, solution, stop }, values) {
  if (stop === "unknown-rules") return "unsettled";
  if (status === "none") return "no-solution";
  if (status === "multiple") return solution ? "steps-end-one-of-several" : "steps-end-several";
  if (solution) return "steps-end-searched";
  return values.every(Boolean) ? "grid-solved" : "steps-end";
}

export class Stepper {
  #board;
  #first = button(() => this.#go(0), icon("first"));
  #back = button(() => this.#turn(-1), icon("back"));
  #forward = button(() => this.#turn(1), icon("forward"));
  #last = button(() => this.#go(Infinity), icon("last"));
  #count = html("span", { class: "count" });
  #text = html("div", { class: "step-text", "aria-live": "polite", "aria-atomic": "true" });
  element = html(
    "div",
    { class: "stepper", part: "steps", role: "group" },
    html("div", { class: "transport" }, this.#first, this.#back, this.#count, this.#forward, this.#last),
    this.#text,
  );

  /** @param {SudoqedBoard} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {Language} language */
  show(language) {
    const { t } = language;
    this.element.ariaLabel = t("steps");
    label(this.#first, t("step-first"));
    label(this.#back, t("step-previous"));
    label(this.#forward, t("step-next"));
    label(this.#last, t("step-end"));

    const { path, step: index, frame, values } = this.#board;
    const total = path?.steps.length ?? 0;
    const step = path?.steps[index];
    const frames = step ? lastFrame(step) + 1 : 1;
    const shown = Math.min(frame, frames - 1);
    for (const control of [this.#first, this.#back]) enable(control, index > 0 || shown > 0);
    for (const control of [this.#forward, this.#last]) enable(control, Boolean(step));
    const place = step ? t("step-number", { number: index + 1, count: total }) : t("step-count", { count: total });
    this.#count.textContent = path ? place : "";

    /** @type {HTMLElement[]} */
    const lines = [];
    if (step) {
      const title = frames > 1 ? t("step-part", { name: step.name, number: shown + 1, count: frames }) : step.name;
      const isLast = shown === frames - 1;
      const words = isLast ? step.text : (step.captions[shown] ?? step.text);
      lines.push(html("p", {}, html("strong", {}, language.heading(title)), words));
      if (isLast && step.notation) lines.push(html("p", { class: "notation" }, step.notation));
    } else if (path) lines.push(html("p", {}, t(endingOf(path, values))));
    if (this.#text.textContent !== lines.map((line) => line.textContent).join("")) this.#text.replaceChildren(...lines);
  }

  /** @param {number} step */
  #go(step, frame = 0) {
    Object.assign(this.#board, { step, frame });
  }

  /** @param {-1 | 1} direction */
  #turn(direction) {
    const { path, step, frame } = this.#board;
    const last = path?.steps[step] ? lastFrame(path.steps[step]) : 0;
    const next = Math.min(frame, last) + direction;
    if (next >= 0 && next <= last) this.#go(step, next);
    else this.#go(step + direction, direction > 0 ? 0 : Infinity);
  }
}
