// Copying a puzzle from paper, or repairing one: the verdict follows the typing.

import { openGrid, openScan } from "../commands.js";
import { diagnose, rate, solve } from "../engine.js";
import { game, rejoinOriginal, save } from "../games/session.js";
import { language, t } from "../language.js";
import { levelName } from "../levels.js";
import { cellAt, countFilled, withoutProgress } from "../puzzles.js";
import { actions, board, go, latestRequest, panel, refill, showError } from "../stage.js";
import { button } from "../ui/button.js";
import { cardTitle } from "../ui/card.js";
import { fill, h } from "../ui/dom.js";
import { announce } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { asSentence } from "../ui/text.js";
import { fixList, freedCell, inventedCells } from "./fixes.js";

/** @import { Diagnosis, Status } from "../../lib/types.js" */
/** @import { Activity } from "../stage.js" */
/** @import { Child } from "../ui/dom.js" */

/** Typing is never held up: past this the verdict is "not known yet", and longer can be asked for. */
const VERDICT_MS = 2000;
const DIAGNOSIS_MS = 20_000;

const TONES = { unique: "good", multiple: "", none: "error", unknown: "warning" };

/** @param {Status} status */
function verdictOf(status) {
  const id = status === "solved" ? "unknown" : status;
  return { title: t(`verdict-${id}`), question: t(`verdict-${id}.question`), tone: TONES[id] };
}

/** Whether cells remain to be copied: the cursor is past every clue, and short of the end. */
function isCopying() {
  const { givens } = board.puzzle;
  const cursor = board.selection.at(-1) ?? 0;
  return cursor > givens.findLastIndex(Boolean) && cursor < givens.length - 1;
}

/**
 * @param {string} status
 * @param {number} invented how many clues a fix made up
 */
function advice(status, invented) {
  if (status === "multiple") return isCopying() ? t("clues-keep-going") : t("clues-maybe-missing");
  if (status !== "unique") return "";
  if (!invented) return t("clues-ready");
  return t("clues-invented", { count: invented });
}

/** @param {boolean} [asked] */
function beginPlay(asked) {
  if (!rejoinOriginal()) save({ draft: false, cursor: undefined, original: undefined });
  go("play", asked);
}

/** A game that was only looked at goes back to play, where Solve asks before it shows the answer. */
function showSolution() {
  if (rejoinOriginal()) document.getElementById("solve")?.click();
  else go("solve");
}

/** @param {Diagnosis} diagnosis */
function markFindings({ conflict, suspects, open, redundant }) {
  const { size } = board.puzzle;
  const cells = (/** @type {Diagnosis["open"]} */ places) => places.map((place) => cellAt(place, size));
  // Where single clues can be blamed, they stand out from the rest of the conflict.
  const [blamed, involved] = suspects.length ? [suspects, conflict] : [conflict, []];
  board.flags = { mistake: cells(blamed), open: cells(open), focus: cells([...involved, ...redundant]) };
}

/** @type {Activity} */
export function enterClues(signal, asked) {
  const newRequest = latestRequest(signal);
  /** The last verdict announced: a screen reader hears of a change, not of every key. */
  let said = "";
  /** The verdict on show, unless it has been explained in depth. */
  let verdict = "";

  /**
   * @param {string} title
   * @param {string} tone
   * @param {...Child} body
   */
  function show(title, tone, ...body) {
    const count = h("small", null, t("clue-count", { count: countFilled(board.puzzle.givens) }));
    refill(panel, h("div", { class: `card ${tone}` }, cardTitle(title, count), ...body));
  }

  /** @param {string} words */
  function say(words) {
    if (words !== said) announce(words);
    said = words;
  }

  /**
   * @param {AbortSignal} request
   * @param {boolean} [wanted] whether the player asked for it
   */
  async function explainVerdict(request, wanted) {
    const look = (/** @type {{signal: AbortSignal}} */ task) =>
      diagnose(withoutProgress(board.puzzle), { signal: task.signal, timeout: DIAGNOSIS_MS });
    const diagnosis = await withProgress(panel, t("clues-diagnosing"), look, request);
    if (!diagnosis) return;
    const { title, tone } = verdictOf(diagnosis.status);
    const { status, detail, miscount, suspects, conflict } = diagnosis;
    // Unasked, a fix that invents many clues would only guess at rows that are yet to be copied.
    const fixes = diagnosis.fixes.filter(({ invented }) => wanted || invented <= 1);
    const hasYellow = status === "none" && suspects.length > 0 && suspects.length < conflict.length;
    // The first fix says what the miscount is, if it is listed.
    const showsFirstFix = fixes[0] === diagnosis.fixes[0];
    const words = language.sentences([detail, !showsFirstFix && miscount, hasYellow && t("clues-yellow")]);
    markFindings(diagnosis);
    show(title, wanted ? `${tone} asked` : tone, h("p", null, words), fixes.length > 0 && fixList(fixes));
    say(language.heading(title) + language.sentences([words, fixes.length && t("clues-fixes-listed")]));
  }

  /** @param {boolean} [inDepth] */
  async function judge(inDepth) {
    const request = newRequest();
    const puzzle = withoutProgress(board.puzzle);
    const grid = button(t("clues-grid"), openGrid);
    board.flags = {};
    verdict = "";
    if (!puzzle.givens.some(Boolean) && !puzzle.cages?.length && !puzzle.constraints?.length) {
      const words = t("clues-start.text");
      const scan = button(t("clues-scan"), () => openScan(), { icon: "camera" });
      show(t("clues-start"), "", h("p", null, words), h("div", { class: "cluster" }, scan, grid));
      return say(words);
    }
    try {
      const { status, byKnownRules } = await solve(puzzle, { signal: request, timeout: VERDICT_MS });
      if (byKnownRules) {
        show(t("not-known"), "warning", h("p", null, t("unsettled")), h("div", { class: "cluster" }, grid));
        return say(t("unsettled"));
      }
      const { title, tone, question } = verdictOf(status);
      const choices = h(
        "div",
        { class: "cluster" },
        button(question, () => judge(true)),
        grid,
      );
      const invented = inventedCells();
      const freed = freedCell();
      const words = h("p", null, freed.length ? t("clues-freed") : advice(status, invented.length));
      board.flags = { focus: [...invented, ...freed] };
      show(title, tone, words, choices);
      if (inDepth || status === "none") return await explainVerdict(request, inDepth);
      verdict = status;
      say(asSentence(title));
      if (status !== "unique" || invented.length || freed.length) return;
      const { level } = await rate(puzzle, { signal: request, timeout: VERDICT_MS });
      if (level) words.textContent = t("clues-ready-at-level", { level: levelName(level) });
    } catch (error) {
      if (!request.aborted) showError(error);
    }
  }

  const hint = button(t("hint"), () => beginPlay(true), { icon: "hint" });
  hint.id = "hint";
  const playButton = button(t("play"), () => beginPlay(), { kind: "primary", icon: "play" });
  fill(actions, playButton, hint, button(t("solve"), showSolution, { icon: "steps" }));
  board.addEventListener("change", () => judge(), { signal });

  // The next digit must not land on a clue.
  const { givens } = board.puzzle;
  const next = givens.findLastIndex(Boolean) + 1;
  let cursor = game.cursor ?? Math.min(next, givens.length - 1);
  board.selection = [Math.max(0, Math.min(cursor, givens.length - 1))];
  board.focus();

  // Skipping a blank changes no clue, but is work all the same.
  let wasCopying = isCopying();
  const onCursor = () => {
    const now = board.selection.at(-1) ?? cursor;
    if (now === cursor) return;
    cursor = now;
    save({ cursor });
    if (wasCopying !== isCopying() && verdict === "multiple") judge();
    wasCopying = isCopying();
  };
  board.addEventListener("update", onCursor, { signal });
  return judge(asked);
}
