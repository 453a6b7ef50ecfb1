// One family's page: its lesson with an example on a live board, and its drills.

import "../../lib/element.js";
import { language } from "../language.js";
import { button, iconButton } from "../ui/button.js";
import { fill, h } from "../ui/dom.js";
import { selectField } from "../ui/fields.js";
import { announce, describeError, note } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { freshExercise } from "./exercise.js";
import { effectCells, judge, patternCells } from "./judge.js";
import { lessonOf } from "./lessons.js";
import { t } from "./messages.js";
import { noteProgress } from "./progress.js";

/** @import { Step, TechniqueInfo } from "../../lib/types.js" */
/** @import { Dialog } from "../ui/dialog.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Exercise, Subject } from "./exercise.js" */
/** @import { Lesson } from "./lessons.js" */

/** @typedef {{id: string, lesson: Lesson, members: Subject[], first: Subject}} Course */

export class Study {
  #board = h("sudoqed-board", { bare: true, mode: "steps", highlight: "none" });
  #content = h("div", { class: "stack learn-content", tabindex: -1 });
  #feedback = h("div", { class: "stack learn-feedback" });
  #dialog;
  #catalogue;
  #id;
  #lesson;
  #choice;
  #back;
  #cancel = new AbortController();
  #drilling = false;

  /**
   * @param {Dialog} dialog
   * @param {TechniqueInfo[]} catalogue
   * @param {Course} course
   * @param {{leave: () => void, signal: AbortSignal}} exit
   */
  constructor(dialog, catalogue, { id, lesson, members, first }, { leave, signal }) {
    this.#id = id;
    this.#dialog = dialog;
    this.#catalogue = catalogue;
    this.#lesson = lesson;
    this.#back = iconButton("back", t("learn-all"), leave);
    signal.addEventListener("abort", () => this.#cancel.abort());
    this.#choice = selectField(
      first.variant ? t("study-rule") : t("study-technique"),
      members.map((member) => [member, member.name]),
      { value: first },
    );
    this.#choice.element.addEventListener("input", () => (this.#drilling ? this.#drill() : this.#teach()));
    // A remark is about the cells that were marked when it was made.
    this.#board.addEventListener("pointerdown", () => this.#feedback.querySelector(".warning")?.remove());
    dialog.heading.textContent = this.#lesson.title;
    const panel = h(
      "div",
      { class: "stack", tabindex: 0, role: "group", "aria-label": t("study-lesson") },
      this.#feedback,
      this.#content,
      this.#choice.element,
    );
    fill(dialog.body, h("div", { class: "beside-board" }, this.#board, panel));
    noteProgress(id, 0);
    this.#teach();
  }

  async #teach() {
    const { why, how } = lessonOf(this.#choice.value, this.#lesson);
    const { variant, name, summary } = this.#choice.value;
    const example = h("div", { class: "stack" });
    this.#drilling = false;
    fill(
      this.#content,
      h("p", null, why),
      variant && h("p", null, h("strong", null, language.heading(name)), summary),
      example,
      h("p", null, h("strong", null, language.heading(t("study-spotting"))), how),
    );
    this.#offer(
      button(t("study-another"), () => this.#teach()),
      button(t("study-practise"), () => this.#drill(), { kind: "primary" }),
    );
    const exercise = await this.#load();
    if (exercise) fill(example, this.#explained(exercise.steps[exercise.index]));
  }

  async #drill() {
    const board = this.#board;
    const technique = this.#choice.value;
    const { task, marked } = lessonOf(technique);
    const lesson = button(t("study-lesson"), () => this.#teach(), { kind: "quiet" });
    const next = button(t("study-next-drill"), () => this.#drill(), { kind: "primary" });
    this.#drilling = true;
    fill(this.#content);
    this.#offer(lesson, next);
    const exercise = await this.#load();
    if (!exercise) return;
    const intended = exercise.steps[exercise.index];
    const { signal } = this.#cancel;
    const { position } = board;
    Object.assign(board, { path: { puzzle: position, steps: [] }, multiple: true });
    const question = language.heading(t("study-find", { technique: technique.name }));
    fill(
      this.#content,
      h("p", null, h("strong", null, question), task),
      h("p", { class: "muted" }, language.sentences([technique.summary, !exercise.needed && t("study-easier-steps")])),
    );
    announce(question + task);

    const reveal = (/** @type {Step} */ step, /** @type {string} */ praise) => {
      Object.assign(board, { flags: {}, selection: [], multiple: false, preview: step });
      fill(this.#feedback, praise && note("good", praise));
      fill(this.#content, this.#explained(step));
      announce(language.sentences([praise, step.text]));
      this.#offer(lesson, next);
    };
    const check = async () => {
      if (!board.selection.length) return this.#remark(t("study-select-first"));
      const judgement = await this.#attempt(t("checking"), signal, (signal) =>
        judge(position, board.selection, technique, marked, intended, signal),
      );
      if (judgement?.step) noteProgress(this.#id, 1);
      if (judgement?.step) return reveal(judgement.step, judgement.text);
      if (!judgement) return;
      board.flags = { mistake: judgement.wrong };
      this.#remark(judgement.text);
    };
    const nudge = () => {
      const cells = marked === "effect" ? effectCells(intended, position.size) : patternCells(intended);
      board.flags = { focus: intended.focus.length ? intended.focus : cells };
      this.#remark(intended.where);
      this.#offer(
        lesson,
        button(t("study-show"), () => reveal(intended, "")),
        checkButton,
      );
    };
    const checkButton = button(t("study-check"), check, { kind: "primary" });
    this.#offer(lesson, button(t("study-nudge"), nudge), checkButton);
  }

  /**
   * Opens a fresh puzzle at the step that needs the chosen technique.
   * @returns {Promise<Exercise | undefined>}
   */
  async #load() {
    const technique = this.#choice.value;
    this.#cancel.abort();
    this.#cancel = new AbortController();
    const { signal } = this.#cancel;
    Object.assign(this.#board, { paused: true, multiple: false, flags: {}, selection: [] });
    fill(this.#feedback);
    const exercise = await this.#attempt(t("study-finding"), signal, async (signal) => {
      const found = await freshExercise(technique, this.#catalogue, signal);
      if (!found) throw new Error(t("study-rare", { technique: technique.name }));
      return found;
    });
    if (exercise) Object.assign(this.#board, { paused: false, path: exercise, step: exercise.index });
    return exercise;
  }

  /**
   * @template Result
   * @param {string} label
   * @param {AbortSignal} signal
   * @param {(signal: AbortSignal) => Promise<Result>} work
   */
  async #attempt(label, signal, work) {
    try {
      return await withProgress(this.#feedback, label, (task) => work(task.signal), signal);
    } catch (error) {
      fill(this.#feedback, note("error", describeError(error)));
      return undefined;
    }
  }

  /**
   * A step's words, and buttons to unfold it if it has frames.
   * @param {Step} step
   */
  #explained({ name, text, notation, captions }) {
    const caption = h("p", { "aria-live": "polite" }, t("study-parts", { count: captions.length }));
    let frame = captions.length;
    const turn = (/** @type {number} */ direction) => () => {
      frame = frame === captions.length && direction > 0 ? 0 : (frame + direction + captions.length) % captions.length;
      this.#board.frame = frame;
      fill(caption, t("study-part", { number: frame + 1, count: captions.length, caption: captions[frame] }));
    };
    const frames = [
      iconButton("back", t("part-previous"), turn(-1)),
      caption,
      iconButton("forward", t("part-next"), turn(1)),
    ];
    return h(
      "div",
      { class: "learn-example stack" },
      h("p", null, h("strong", null, language.heading(name)), text),
      notation && h("code", null, notation),
      captions.length > 1 && h("div", { class: "spread" }, frames),
    );
  }

  /** @param {string} text */
  #remark(text) {
    fill(this.#feedback, note("warning", text)).scrollIntoView({ block: "nearest" });
    announce(text);
  }

  /**
   * Replaces the footer's buttons, without losing the focus.
   * @param {...Child} buttons
   */
  #offer(...buttons) {
    const { footer } = this.#dialog;
    const place = [...footer.children].findIndex((child) => child.matches(":focus"));
    fill(footer, this.#back, ...buttons);
    if (place >= 0) /** @type {HTMLElement} */ (footer.children[place] ?? footer.lastElementChild).focus();
  }
}
