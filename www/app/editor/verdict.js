// What the engine says of a draft as it is drawn: any fault, the number of solutions and the true candidates.

import { candidates, count, diagnose } from "../engine.js";
import { cellAt } from "../puzzles.js";
import { latestRequest } from "../stage.js";
import { button } from "../ui/button.js";
import { fill, h } from "../ui/dom.js";
import { switchField } from "../ui/fields.js";
import { describeError, note } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { puzzleOf, regionsLeft } from "./draft.js";
import { faultOf, splitPiece } from "./faults.js";
import { t } from "./messages.js";

/** @import { Count, Puzzle } from "../../lib/types.js" */
/** @import { Canvas } from "./canvas.js" */

/** How long a number that may get another figure is spared from being called wrong. */
const PATIENCE_MS = 900;
const UNASKED_MS = 3000;
const ASKED_MS = 60_000;
const MOST_COUNTED = 1000;

/** @param {Count} counted */
function solutionsIn({ count, complete, unknownRules }) {
  const rules = unknownRules ? "known-rules" : "all-rules";
  if (complete) return t(`solutions-exact.${rules}`, { count });
  if (count >= MOST_COUNTED) return t(`solutions-at-least.${rules}`, { count });
  return count ? t("solutions-in-time", { count }) : t("no-solution-in-time");
}

export class Verdict {
  /** What is wrong, which belongs near the tools. */
  fault = h("div", { class: "editor-fault" });
  /** The count again, for a small screen that may have scrolled away from it. */
  brief = h("small", { class: "editor-count", "aria-hidden": true });
  #words = h("div", { class: "stack", role: "status" });
  #choices = h("div", { class: "cluster" });
  #marks;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #canvas;
  #newRequest;
  #onShowPath;

  /**
   * @param {Canvas} canvas
   * @param {AbortSignal} signal
   * @param {boolean} showsCandidates at first
   * @param {() => void} onShowPath
   */
  constructor(canvas, signal, showsCandidates, onShowPath) {
    const help = t("true-candidates.help");
    this.#marks = switchField(t("true-candidates"), { value: showsCandidates, help });
    this.element = h("div", { class: "stack" }, this.#words, this.#choices, this.#marks.element);
    this.#canvas = canvas;
    this.#newRequest = latestRequest(signal);
    this.#onShowPath = onShowPath;
    this.#marks.element.addEventListener("input", () => this.renew());
  }

  /** Forgets what was said of the draft before, and judges this one. */
  renew() {
    const request = this.#newRequest();
    clearTimeout(this.#timer);
    for (const part of [this.brief, this.#words, this.#choices]) fill(part);
    this.#canvas.board.path = undefined;
    this.#timer = setTimeout(() => this.#judge(request, UNASKED_MS), this.#canvas.typing ? PATIENCE_MS : 0);
  }

  /** Shows the draft's fault, and says whether it is free of any. */
  async isSound() {
    const { draft, board } = this.#canvas;
    const [error] = await Promise.all([faultOf(draft), board.ready]);
    if (draft !== this.#canvas.draft) return false;
    const found = error ?? splitPiece(draft);
    if (this.fault.textContent !== (found?.text ?? ""))
      fill(this.fault, found && note(error ? "error" : "warning", found.text));
    if (found) this.fault.scrollIntoView({ block: "nearest" });
    if (found) board.flags = error ? { clash: found.cells } : { open: found.cells };
    return !error;
  }

  /**
   * @param {AbortSignal} request
   * @param {number} timeout
   */
  async #judge(request, timeout) {
    const { draft } = this.#canvas;
    if (request.aborted || !(await this.isSound()) || regionsLeft(draft)) return;
    const puzzle = puzzleOf(draft);
    await this.#attempt(t("solutions-counting"), request, async (signal) => {
      const counted = await count(puzzle, { limit: MOST_COUNTED, signal, timeout });
      fill(this.brief, t(counted.complete ? "solution-count" : "solutions-brief", { count: counted.count }));
      if (counted.complete && !counted.count && !counted.unknownRules) return this.#showDiagnosis(puzzle, signal);
      const isUnique = counted.complete && counted.count === 1;
      fill(this.#words, isUnique ? note("good", solutionsIn(counted)) : h("b", null, solutionsIn(counted)));
      const spare = () =>
        this.#attempt(t("editor-looking"), this.#newRequest(), (asked) => this.#showDiagnosis(puzzle, asked));
      const harder = button(t("verdict-unknown.question"), () => this.#judge(this.#newRequest(), ASKED_MS));
      const isCut = !counted.complete && counted.count < MOST_COUNTED;
      fill(
        this.#choices,
        isUnique && [button(t("editor-spare"), spare), button(t("editor-path"), this.#onShowPath)],
        isCut && harder,
      );
      if (this.#marks.value && counted.count) await this.#showCandidates(puzzle, { signal, timeout }, harder);
    });
  }

  /**
   * @param {Puzzle} puzzle
   * @param {{signal: AbortSignal, timeout: number}} options
   * @param {HTMLElement} harder
   */
  async #showCandidates(puzzle, options, harder) {
    const found = await candidates(puzzle, options);
    if (!found.complete) {
      this.#words.append(h("p", null, t("true-candidates.unfinished")));
      return this.#choices.append(harder);
    }
    // A cell that can hold anything shows nothing, or an empty grid would be all digits.
    this.#canvas.showCandidates(found.candidates.map((digits) => (digits.length < puzzle.size ? digits : [])));
  }

  /**
   * Names and marks what conflicts or, with one solution, what is not needed.
   * @param {Puzzle} puzzle
   * @param {AbortSignal} signal
   */
  async #showDiagnosis(puzzle, signal) {
    const diagnosis = await diagnose(puzzle, { signal, timeout: ASKED_MS });
    const isBroken = diagnosis.status === "none";
    const clues = [...diagnosis.conflict, ...diagnosis.redundant].map((place) => cellAt(place, puzzle.size));
    const rules = [...(diagnosis.rules?.conflict ?? []), ...(diagnosis.rules?.redundant ?? [])].flatMap(
      ({ cells }) => cells,
    );
    this.#canvas.board.flags = isBroken ? { mistake: clues, focus: rules } : { focus: [...clues, ...rules] };
    fill(this.#words, note(isBroken ? "error" : "good", diagnosis.summary)).scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} label
   * @param {AbortSignal} request
   * @param {(signal: AbortSignal) => Promise<unknown>} work
   */
  #attempt(label, request, work) {
    return withProgress(this.#words, label, ({ signal }) => work(signal), request).catch((error) =>
      fill(this.#words, note("error", describeError(error))),
    );
  }
}
