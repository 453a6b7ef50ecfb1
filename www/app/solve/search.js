// "Solve": search gives the verdict, and logic then shows the way. The player's game is left as it was.

import { editClues } from "../commands.js";
import { solve } from "../engine.js";
import { game } from "../games/session.js";
import { language } from "../language.js";
import { asSet, countFilled } from "../puzzles.js";
import { actions, board, go, panel, refill, showError } from "../stage.js";
import { button, iconButton } from "../ui/button.js";
import { cardTitle } from "../ui/card.js";
import { fill, h } from "../ui/dom.js";
import { announce } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { t } from "./messages.js";
import { Walkthrough } from "./walkthrough.js";

/** @import { Outcome, Puzzle } from "../../lib/types.js" */
/** @import { Child } from "../ui/dom.js" */

const PAGED = 10;
const FIRST_TRY_MS = 30_000;

/**
 * @param {string} title
 * @param {string} words
 * @param {string} tone
 * @param {...Child} choices
 */
function showVerdict(title, words, tone, ...choices) {
  refill(
    panel,
    h(
      "div",
      { class: `card ${tone}` },
      cardTitle(title),
      h("p", null, words),
      h("div", { class: "cluster" }, ...choices),
    ),
  );
  announce(language.heading(title) + words);
}

/** @param {Puzzle} puzzle */
const fromClues = (puzzle) => ({ label: t("from-clues"), puzzle });

/**
 * @param {Puzzle} puzzle
 * @param {number[]} [solution]
 */
function showGrid(puzzle, solution) {
  board.path = { puzzle, steps: [], solution };
  board.step = 0;
}

/**
 * @param {Puzzle} puzzle
 * @param {number[][]} found
 * @param {AbortSignal} signal
 */
function showSeveral(puzzle, found, signal) {
  const solutions = found.slice(0, PAGED);
  const differs = [...solutions[0].keys()].filter((cell) =>
    solutions.some((other) => other[cell] !== solutions[0][cell]),
  );
  const label = h("b", { role: "status" });
  let shown = 0;
  const turn = (/** @type {number} */ by) => {
    shown = (shown + by + solutions.length) % solutions.length;
    showGrid(puzzle, solutions[shown]);
    board.flags = { differs };
    label.textContent = t("solution-number", { number: shown + 1, count: solutions.length });
  };
  const [previous, next] = [
    iconButton("back", t("solution-previous"), () => turn(-1)),
    iconButton("forward", t("solution-next"), () => turn(1)),
  ];
  fill(actions, h("div", { class: "transport" }, previous, label, next));
  turn(0);
  showVerdict(
    found.length > PAGED ? t("solutions-many") : t("solution-count", { count: found.length }),
    t(found.length > PAGED ? "solutions-many-differ" : "solutions-differ", { count: differs.length }),
    "warning",
    button(t("check-clues"), () => editClues(true)),
    button(t("show-steps"), () => new Walkthrough([fromClues(puzzle)], signal)),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {Partial<Outcome>} outcome
 * @param {Child} retry
 */
function showUnknown(puzzle, { solutions = [], certain }, retry) {
  showGrid(puzzle, solutions[0] ?? certain);
  const more = certain ? countFilled(certain) - countFilled(puzzle.givens) : 0;
  const words = solutions.length
    ? t("unknown-unproved")
    : language.sentences([t("unknown-unsolved"), more > 0 && t("unknown-certain", { count: more })]);
  showVerdict(t("not-known"), words, "warning", retry);
}

/**
 * Whether a position is begun, unfinished and free of mistakes.
 * @param {Puzzle} position
 * @param {number[]} solution
 */
function isUnderWay({ givens, entries, candidates }, solution) {
  const open = [...givens.keys()].filter((cell) => !givens[cell] && !entries?.[cell]);
  const rightSoFar = entries?.every((digit, cell) => !digit || digit === solution[cell]) ?? Boolean(candidates);
  return rightSoFar && open.length > 0 && open.every((cell) => candidates?.[cell].includes(solution[cell]) ?? true);
}

/**
 * Whether a position says no more than a sukaku's own candidates do.
 * @param {Puzzle} position
 * @param {Puzzle} puzzle
 */
const isSamePosition = (position, puzzle) => Boolean(puzzle.candidates) && !position.entries && !board.canUndo;

/**
 * @param {AbortSignal} signal
 */
export async function search(signal, timeout = FIRST_TRY_MS) {
  /** @type {number[][]} */
  const solutions = [];
  board.path = undefined;
  const own = board.position;
  // Its words then use the symbols that are on show.
  let puzzle = /** @type {Puzzle} */ ({ ...board.puzzle, symbols: own.symbols });
  showGrid(puzzle);
  refill(panel);
  const outcome = await withProgress(
    panel,
    t("solving"),
    async (task) => {
      puzzle = await asSet(puzzle, { signal: task.signal, timeout });
      const onSolution = (/** @type {number[]} */ solution) => {
        if (solutions.push(solution) === 1) showGrid(puzzle, solution);
        task.report(t("solving-others"));
      };
      return solve(puzzle, { limit: PAGED + 1, signal: task.signal, timeout, onSolution });
    },
    signal,
  );
  if (signal.aborted) return;

  if (solutions.length > 1) showSeveral(puzzle, solutions, signal);
  else if (outcome?.status === "unique") {
    const canStartThere = !game.draft && isUnderWay(own, solutions[0]) && !isSamePosition(own, puzzle);
    const starts = [fromClues(puzzle), ...(canStartThere ? [{ label: t("from-position"), puzzle: own }] : [])];
    // A pencil-mark grid is pasted to learn how to go on from it.
    if (board.puzzle.candidates) starts.reverse();
    new Walkthrough(starts, signal, solutions[0]);
  } else if (outcome?.byKnownRules) {
    const steps = button(t("show-steps"), () => new Walkthrough([fromClues(puzzle)], signal));
    showVerdict(t("not-known"), t("unsettled"), "warning", outcome.byKnownRules === "multiple" && steps);
  } else if (outcome?.status === "none") {
    board.flags = { clash: outcome.clashes };
    const words = outcome.clashes?.length ? t("none-clash") : t("none-hidden");
    showVerdict(
      t("verdict-none"),
      words,
      "error",
      button(t("check-clues"), () => editClues(true)),
    );
  } else {
    const retry = outcome
      ? button(t("try-longer"), () => search(signal, timeout * 10).catch(showError))
      : button(t("try-again"), () => go("solve"));
    showUnknown(puzzle, { ...outcome, solutions }, retry);
  }
}
