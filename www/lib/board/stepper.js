// The small controls and text with which an embedded board steps through its path, frame by frame.

import { UNSETTLED } from "../game/puzzle.js";
import { button, enable, html, icon } from "./dom.js";
import { lastFrame } from "./scene.js";

/** @import { Path } from "../game/walk.js" */
/** @import { SudoqedBoard } from "./board.js" */

/**
 * @param {Path} path
 * @param {number[]} values
 */
function endingOf({ status, solution, stop }, values) {
  if (stop === "unknown-rules") return UNSETTLED;
  if (status === "none") return "This puzzle has no solution.";
  if (status === "multiple") return `This puzzle has several solutions${solution ? "; here is one" : ""}.`;
  if (solution) return "The steps end here, and search filled in the rest.";
  return values.every(Boolean) ? "The grid is solved." : "The steps end here.";
}

export class Stepper {
  #board;
  #first = button("First step", () => this.#go(0), icon("first"));
  #back = button("Previous step", () => this.#turn(-1), icon("back"));
  #forward = button("Next step", () => this.#turn(1), icon("forward"));
  #last = button("The end", () => this.#go(Infinity), icon("last"));
  #count = html("span", { class: "count" });
  #text = html("div", { class: "step-text", "aria-live": "polite", "aria-atomic": "true" });
  element = html(
    "div",
    { class: "stepper", part: "steps", role: "group", "aria-label": "Steps" },
    html("div", { class: "transport" }, this.#first, this.#back, this.#count, this.#forward, this.#last),
    this.#text,
  );

  /** @param {SudoqedBoard} board */
  constructor(board) {
    this.#board = board;
  }

  show() {
    const { path, step: index, frame, values } = this.#board;
    const total = path?.steps.length ?? 0;
    const step = path?.steps[index];
    const frames = step ? lastFrame(step) + 1 : 1;
    const shown = Math.min(frame, frames - 1);
    for (const control of [this.#first, this.#back]) enable(control, index > 0 || shown > 0);
    for (const control of [this.#forward, this.#last]) enable(control, Boolean(step));
    this.#count.textContent = !path
      ? ""
      : step
        ? `Step ${index + 1} of ${total}`
        : `${total} step${total === 1 ? "" : "s"}`;

    /** @type {HTMLElement[]} */
    const lines = [];
    if (step) {
      const part = frames > 1 ? `, part ${shown + 1} of ${frames}` : "";
      const isLast = shown === frames - 1;
      const words = isLast ? step.text : (step.captions[shown] ?? step.text);
      lines.push(html("p", {}, html("strong", {}, `${step.name}${part}. `), words));
      if (isLast && step.notation) lines.push(html("p", { class: "notation" }, step.notation));
    } else if (path) lines.push(html("p", {}, endingOf(path, values)));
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
