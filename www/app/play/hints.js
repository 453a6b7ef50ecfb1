import { hint } from "../../lib/index.js";
import { editClues, openLearn, openTechniques } from "../commands.js";
import { game, save } from "../games/session.js";
import { cellAt, cellName } from "../puzzles.js";
import { logicOptions, settings } from "../settings.js";
import { board, panel, refill, showError, takingTurns } from "../stage.js";
import { effects, stepView } from "../step-view.js";
import { button, iconButton } from "../ui/button.js";
import { cardTitle } from "../ui/card.js";
import { h } from "../ui/dom.js";
import { announce, toast } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { levelName, listed, plural } from "../ui/words.js";

/** @import { Hint, HintOptions, Step, Technique } from "../../lib/types.js" */
/** @import { Child } from "../ui/dom.js" */

/** @type {Technique[]} */
const SINGLES = ["full-house", "hidden-single-box", "hidden-single-line", "naked-single"];

/** How many cells a message names before it just counts the rest. */
const NAMED = 3;

/** @param {{row: number, column: number}[]} places */
function named(places) {
  const names = places.map(({ row, column }) => `row ${row} column ${column}`);
  return listed(names.length > NAMED + 1 ? [...names.slice(0, NAMED), `${names.length - NAMED} more`] : names);
}

/** Three dots, filled as far as she has climbed. @param {number} rung */
const rungs = (rung) => h("span", { class: "rungs", "data-rung": rung }, h("i"), h("i"), h("i"));

/** Gives help a rung at a time: any mistake, where to look, which technique, the pattern drawn, and then the move. */
export class HintLadder {
  button = button("Hint", () => this.climb(), { kind: "primary", icon: "hint" });
  /** Whether the panel is free of hints. */
  idle = true;
  /** What the button does next. @type {(() => unknown) | undefined} */
  #next;
  #nextTurn;
  #onRest;

  /** @param {AbortSignal} signal @param {() => void} onRest called when the panel is given back */
  constructor(signal, onRest) {
    this.#nextTurn = takingTurns(signal);
    this.#onRest = onRest;
    this.button.id = "hint";
    board.addEventListener("change", () => this.#close(), { signal });
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  climb() {
    if (this.#next) this.#next();
    else this.#begin();
  }

  /** Marks the cells that can be filled at once, without giving their digits. */
  async showSolvable() {
    const answer = await this.#ask({ techniques: SINGLES, all: true });
    if (!answer) return;
    const { size } = board.puzzle;
    const places = new Map(answer.steps.flatMap((step) => step.placements).map((at) => [cellAt(at, size), at]));
    board.flags = { focus: [...places.keys()] };
    const words = places.size
      ? `${plural(places.size, "cell")} can be solved now: ${named([...places.values()])}.`
      : "No cell can be solved at once: some candidates must be ruled out first. A hint shows how.";
    this.#show("Solvable cells", words);
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key }) {
    if (key === "Escape" && !this.idle && !document.querySelector("dialog[open]")) this.#close();
  }

  #close() {
    this.#nextTurn();
    this.idle = true;
    this.#offer();
    board.flags = {};
    board.preview = undefined;
    this.#onRest();
  }

  /** @param {string} [label] @param {() => unknown} [next] */
  #offer(label, next) {
    this.#next = next;
    /** @type {Element} */ (this.button.lastElementChild).textContent = label ? `Hint: ${label}` : "Hint";
  }

  /**
   * @param {string} title
   * @param {string} words announced, and shown unless there is a `body`
   * @param {{aside?: Child, tone?: string, body?: Child, choices?: Child}} [more]
   */
  #show(title, words, { aside, tone = "", body, choices } = {}) {
    const close = iconButton("close", "Close the hint", () => this.#close());
    const heading = cardTitle(title, aside, close);
    const rest = [body ?? h("p", null, words), choices && h("div", { class: "cluster" }, choices)];
    refill(panel, h("div", { class: `card ${tone}` }, heading, ...rest));
    this.idle = false;
    announce(`${title}. ${words}`);
  }

  /**
   * Asks the engine about her position. Mistakes and failures are dealt with here, and give nothing.
   *
   * @param {Partial<HintOptions>} options
   */
  async #ask(options) {
    const turn = this.#nextTurn();
    this.idle = false;
    board.preview = undefined;
    this.#offer();
    try {
      const find = (/** @type {{signal: AbortSignal}} */ { signal }) => hint(board.position, { ...options, signal });
      const answer = await withProgress(panel, "Looking for a hint", find, turn);
      if (!answer) return;
      save({ hints: game.hints + 1 });
      if (!answer.mistakes.length) return answer;
      this.#showMistakes(answer.mistakes);
    } catch (error) {
      showError(error);
    }
  }

  async #begin() {
    const answer = await this.#ask(logicOptions());
    if (!answer) return;
    const [step] = answer.steps;
    if (!step) return this.#showDeadEnd(answer);
    // Her marks matter only when the next step is about candidates.
    const worthAsking = !step.placements.length && board.candidates === "notes" && board.fullyMarked;
    if (worthAsking && !game.marksAsked) this.#askAboutMarks();
    else this.#showWhere(step);
  }

  /** @param {Hint["mistakes"]} mistakes */
  #showMistakes(mistakes) {
    const wrong = mistakes.filter(({ kind }) => kind === "wrong-digit");
    const struck = mistakes.filter(({ kind }) => kind !== "wrong-digit");
    const words = [
      wrong.length &&
        `The ${wrong.length > 1 ? "digits" : "digit"} in ${named(wrong)} ${wrong.length > 1 ? "are" : "is"} wrong.`,
      struck.length && `The right digit is missing from your marks in ${named(struck)}.`,
    ];
    board.flags = { mistake: mistakes.map((place) => cellAt(place, board.puzzle.size)) };
    const title = mistakes.length > 1 ? `${mistakes.length} mistakes` : "A mistake";
    const erase = () => {
      board.selection = wrong.map((place) => cellAt(place, board.puzzle.size));
      board.erase();
    };
    const choices = wrong.length > 0 && button(wrong.length > 1 ? "Just erase them" : "Just erase it", erase);
    this.#show(title, words.filter(Boolean).join(" "), { tone: "error", choices });
    this.#offer("go back", () => {
      board.rewind(mistakes);
      toast("You are back where all was right. Redo brings your later moves back.");
    });
  }

  /** @param {Hint} answer */
  #showDeadEnd({ stop }) {
    const limited = stop === "techniques" && (settings.techniques.length > 0 || !settings.uniqueness);
    const [words, choices] = limited
      ? ["None of the techniques that you chose applies here.", button("Choose techniques", openTechniques)]
      : [
          stop === "contradiction"
            ? "This position leads to no solution. A clue may have been copied wrongly."
            : "Logic finds nothing more here. The puzzle may have several solutions.",
          button("Check the clues", () => editClues(true)),
        ];
    this.#show("No step found", words, { tone: "warning", choices });
  }

  #askAboutMarks() {
    const reply = (/** @type {boolean} */ complete) => () => {
      if (complete) board.candidates = "complete";
      save({ marksAsked: true, hints: game.hints - 1 });
      this.#begin();
    };
    const choices = [button("Yes, use them", reply(true)), button("No, just notes", reply(false))];
    this.#show("Are your marks complete?", "If so, a digit that you left out counts as ruled out.", { choices });
    this.#offer("skip this", reply(false));
  }

  /** @param {Step} step */
  #showWhere(step) {
    board.flags = { focus: step.focus };
    this.#show("Where to look", step.where, { aside: rungs(1) });
    this.#offer("technique", () => this.#showTechnique(step));
  }

  /** @param {Step} step */
  #showTechnique(step) {
    const goal = step.placements.length ? "It gives a digit." : "It rules out candidates.";
    const words = `${step.where} ${goal}`;
    const learn = h(
      "button",
      { type: "button", class: "link", onclick: () => openLearn(step.technique) },
      "How does it work?",
    );
    const body = h("p", null, words, " ", learn, " ", h("span", { class: "badge" }, levelName(step.level)));
    this.#show(step.name, words, { aside: rungs(2), body });
    this.#offer("show why", () => this.#showPattern(step));
  }

  /** @param {Step} step */
  #showPattern(step) {
    board.flags = {};
    board.preview = step;
    const { words, buttons } = stepView(step);
    this.#show(step.name, step.text, { aside: buttons.hasChildNodes() ? buttons : rungs(3), body: words });
    this.#offer("apply it", () => this.#apply(step));
  }

  /** @param {Step} step */
  #apply(step) {
    const unseen = !step.placements.length && board.candidates === "notes" && !board.fullyMarked;
    const done = effects(step, board.position.symbols);
    board.apply(step);
    if (!unseen) return board.complete || announce(`Applied: ${done}.`);
    const reveal = button("Show all candidates", () => {
      board.candidates = "auto";
      save();
      this.#close();
    });
    const cells = new Set(step.eliminations.map(cellName));
    const where = cells.size > NAMED ? `${cells.size} cells` : listed([...cells]);
    this.#show("Ruled out", `The marks in ${where} show what is left.`, { choices: reveal });
  }
}
