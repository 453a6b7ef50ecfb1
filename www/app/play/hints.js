import { Game } from "../../lib/game/game.js";
import { hasUnknownRules } from "../../lib/game/puzzle.js";
import { editClues, openLearn, openTechniques } from "../commands.js";
import { hint, solve } from "../engine.js";
import { game, save } from "../games/session.js";
import { language, t } from "../language.js";
import { levelName } from "../levels.js";
import { pointed } from "../pointing.js";
import { cellAt, withoutProgress } from "../puzzles.js";
import { logicOptions, settings } from "../settings.js";
import { board, latestRequest, panel, refill, showError } from "../stage.js";
import { effects, stepView } from "../step-view.js";
import { button, iconButton, relabel } from "../ui/button.js";
import { cardTitle } from "../ui/card.js";
import { inDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { announce } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { asSentence } from "../ui/text.js";
import { describeMistakes, goBack, mistakesIn, ownMistakes, restoreButton } from "./mistakes.js";
import { describeMarks, named } from "./words.js";

/** @import { HintOptions, Mistake, Step, Technique } from "../../lib/types.js" */
/** @import { Child } from "../ui/dom.js" */

/** @type {Technique[]} */
const SINGLES = ["full-house", "hidden-single-box", "hidden-single-line", "naked-single"];

/**
 * Three dots, filled up to the stage that the hint has reached.
 * @param {number} stage
 */
const stageDots = (stage) => h("span", { class: "stages", "data-stage": stage }, h("i"), h("i"), h("i"));

/**
 * Counts a hint, unless it is one that was opened before.
 * @param {unknown} subject what tells it from others
 */
function count(subject) {
  const key = JSON.stringify(subject);
  const hinted = game.hinted ?? [];
  if (!game.finished && !hinted.includes(key)) save({ hints: game.hints + 1, hinted: [...hinted, key] });
}

/** @param {{row: number, column: number, digit: number}[]} list */
const brief = (list) => list.map(({ row, column, digit }) => `${row},${column},${digit}`).join(" ");

const checkClues = () => button(t("check-clues"), () => editClues(true));

/** Gives help a stage at a time: any mistake, where to look, which technique, the pattern drawn, and then the move. */
export class Hints {
  button = button(t("hint"), () => this.advance(), { kind: "primary", icon: "hint" });
  /** Whether the panel is free of hints. */
  idle = true;
  /**
   * What the button does next.
   * @type {(() => unknown) | undefined}
   */
  #next;
  #newRequest;
  #onRest;

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onRest called when the panel is given back
   */
  constructor(signal, onRest) {
    this.#newRequest = latestRequest(signal);
    this.#onRest = onRest;
    this.button.id = "hint";
    board.addEventListener("change", () => this.#close(), { signal });
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  advance() {
    if (this.#next) this.#next();
    else this.#begin();
  }

  /**
   * Asks before Solve shows the whole answer.
   * @param {() => void} reveal
   */
  confirmSolving(reveal) {
    this.#close();
    const choices = [button(t("confirm-solve.yes"), reveal), button(t("confirm-solve.no"), () => this.#close())];
    this.#show(t("confirm-solve"), t("confirm-solve.text"), { choices });
  }

  /** Marks the cells that can be filled at once, without giving their digits. */
  async showSolvable() {
    const answer = await this.#ask({ techniques: SINGLES, all: true });
    if (!answer) return;
    const { size } = board.puzzle;
    const places = new Map(answer.steps.flatMap((step) => step.placements).map((at) => [cellAt(at, size), at]));
    board.flags = { focus: [...places.keys()] };
    count([...places.keys()].sort().join());
    const words = places.size
      ? t("solvable-some", { count: places.size, cells: named([...places.values()]) })
      : t("solvable-none");
    this.#show(t("solvable"), words);
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key }) {
    if (key === "Escape" && !this.idle && !inDialog()) this.#close();
  }

  #close() {
    this.#newRequest();
    this.idle = true;
    this.#offer();
    board.flags = {};
    board.preview = undefined;
    this.#onRest();
  }

  /**
   * @param {string} [label]
   * @param {() => unknown} [next]
   */
  #offer(label = t("hint"), next) {
    this.#next = next;
    relabel(this.button, label);
  }

  /**
   * @param {string} title
   * @param {string} words announced, and shown unless there is a `body`
   * @param {{aside?: Child, tone?: string, body?: Child, choices?: Child}} [more]
   */
  #show(title, words, { aside, tone = "", body, choices } = {}) {
    const close = iconButton("close", t("hint-close"), () => this.#close());
    const heading = cardTitle(title, aside, close);
    const rest = [body ?? h("p", null, words), choices && h("div", { class: "cluster" }, choices)];
    refill(panel, h("div", { class: `card ${tone}` }, heading, ...rest));
    this.idle = false;
    announce(language.heading(title) + words);
  }

  /**
   * Runs work that ends when the hint is closed or the board changes.
   *
   * @template Result
   * @param {(signal: AbortSignal) => Promise<Result>} work
   * @returns {Promise<Result | undefined>} nothing if it was cancelled or failed
   */
  async #attempt(work) {
    const request = this.#newRequest();
    this.idle = false;
    board.preview = undefined;
    this.#offer();
    return withProgress(panel, t("hint-looking"), ({ signal }) => work(signal), request).catch((error) => {
      showError(error);
      return undefined;
    });
  }

  /**
   * Asks the engine about the position. One that has gone wrong is dealt with here, and gives nothing.
   * @param {Partial<HintOptions>} options
   */
  async #ask(options) {
    const answer = await this.#attempt((signal) => hint(board.position, { ...options, signal }));
    if (answer?.mistakes.length) this.#showMistakes(answer.mistakes);
    else if (answer?.stop === "contradiction") await this.#showContradiction();
    else return answer;
  }

  async #begin() {
    const answer = await this.#ask(logicOptions());
    if (!answer) return;
    const [step] = answer.steps;
    if (!step) return this.#showDeadEnd();
    // The marks matter only when the next step is about candidates.
    const worthAsking = !step.placements.length && board.candidates === "notes" && board.fullyMarked;
    if (worthAsking && !game.marksAsked) this.#askAboutMarks();
    else this.#showWhere(step);
  }

  /** @param {Mistake[]} found */
  #showMistakes(found) {
    const mistakes = ownMistakes(found);
    const { title, words } = describeMistakes(mistakes);
    count(brief(mistakes));
    board.flags = { mistake: mistakes.map((place) => cellAt(place, board.puzzle.size)) };
    const slots = { count: mistakes.length };
    const back = () => this.#goBack(mistakes);
    const body = h("p", null, language.sentences([words, t("mistakes-mending", slots)]));
    this.#show(title, words, { tone: "error", body, choices: button(t("mistakes-go-back", slots), back) });
    this.#offer(t("hint-mend", slots), () => this.#mend(mistakes));
  }

  /** @param {Mistake[]} mistakes */
  async #mend(mistakes) {
    board.mend(mistakes);
    board.selection = [cellAt(mistakes[0], board.puzzle.size)];
    // Erasing a digit may uncover marks that are wrong too.
    const more = await this.#attempt((signal) => mistakesIn(Game.restore(board.snapshot), signal));
    if (more?.length) this.#showMistakes(more);
    else if (more) this.#show(t("mended"), t("mended.text"), { tone: "good" });
  }

  /** @param {Mistake[]} mistakes */
  async #goBack(mistakes) {
    // The move that it makes closes this hint, so its words are kept apart from the work.
    let words = "";
    await this.#attempt(async (signal) => {
      words = await goBack(mistakes, signal);
    });
    if (words) this.#show(t("gone-back"), words, { tone: "good", choices: restoreButton(() => this.#close()) });
  }

  async #showContradiction() {
    const clues = await this.#attempt((signal) => solve(withoutProgress(board.puzzle), { limit: 1, signal }));
    if (!clues) return;
    const [words, choices] = clues.status === "none" ? [t("hint-none.clues"), checkClues()] : [t("hint-none.marks")];
    this.#show(t("hint-none"), words, { tone: "warning", choices });
  }

  #showDeadEnd() {
    const [words, choices] =
      settings.techniques.length > 0 || !settings.uniqueness
        ? [t("hint-none.techniques"), button(t("choose-techniques"), openTechniques)]
        : hasUnknownRules(board.puzzle)
          ? [t("unsettled")]
          : [t("hint-none.logic"), checkClues()];
    this.#show(t("hint-none"), words, { tone: "warning", choices });
  }

  #askAboutMarks() {
    const reply = (/** @type {boolean} */ complete) => () => {
      if (complete) board.candidates = "complete";
      save({ marksAsked: true });
      this.#begin();
    };
    const choices = [button(t("ask-marks.yes"), reply(true)), button(t("ask-marks.no"), reply(false))];
    this.#show(t("ask-marks"), t("ask-marks.text"), { choices });
    this.#offer(t("hint-skip"), reply(false));
  }

  /** @param {Step} step */
  #showWhere(step) {
    count(`${brief(step.placements)}/${brief(step.eliminations)}`);
    board.flags = { focus: step.focus };
    this.#show(t("hint-where"), step.where, { aside: stageDots(1) });
    this.#offer(t("hint-technique"), () => this.#showTechnique(step));
  }

  /** @param {Step} step */
  #showTechnique(step) {
    save({ hintedTechniques: { ...game.hintedTechniques, [step.technique]: step.name } });
    const goal = step.placements.length ? t("hint-gives-digit") : t("hint-rules-out");
    const words = language.sentences([step.where, goal]);
    const learn = h(
      "button",
      { type: "button", class: "link", onclick: () => openLearn(step.technique) },
      t("hint-how"),
    );
    const body = h("p", null, words, " ", learn, " ", h("span", { class: "badge" }, levelName(step.level)));
    this.#show(step.name, words, { aside: stageDots(2), body });
    this.#offer(t("hint-why"), () => this.#showPattern(step));
  }

  /** @param {Step} found */
  #showPattern(found) {
    const step = settings.pointing ? pointed(found, board.puzzle.size) : found;
    board.flags = {};
    board.preview = step;
    const { words, buttons, isLong } = stepView(step);
    const aside = buttons.hasChildNodes() ? buttons : stageDots(3);
    this.#show(step.name, step.text, { aside, body: words, tone: isLong ? "long" : "" });
    this.#offer(t("hint-apply"), () => this.#apply(step));
  }

  /** @param {Step} step */
  #apply(step) {
    const unseen = !step.placements.length && board.candidates === "notes" && !board.fullyMarked;
    const done = effects(step, board.position.symbols);
    board.apply(step);
    if (!unseen) return board.complete || announce(t("hint-applied", { effects: done }));
    const reveal = button(t("hint-show-candidates"), () => {
      board.candidates = "auto";
      save();
      this.#close();
    });
    const words = language.sentences([asSentence(done), describeMarks(step, board.progress)]);
    this.#show(t("hint-ruled-out"), words, { choices: reveal });
  }
}
