import { copyFromPaper, editClues, loadPart, openNew, openText } from "../commands.js";
import { rate, solve } from "../engine.js";
import { game, gameEvents, save } from "../games/session.js";
import { hasVariantRules, kindName } from "../kinds.js";
import { t } from "../language.js";
import { asSet } from "../puzzles.js";
import { changeSettings } from "../settings.js";
import { actions, board, go, panel, refill, showError } from "../stage.js";
import { button, relabel, rowButton } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { announce, describeError, note } from "../ui/notice.js";
import { finishCard } from "./finish.js";
import { Hints } from "./hints.js";
import { restoreButton } from "./mistakes.js";

/** @import { Activity } from "../stage.js" */

/** How long a puzzle is looked into unasked. */
const ASSESS_MS = 5000;

const reveal = () => go("solve");

/** Someone who has only opened a puzzle came for its solution. Someone who is playing may have missed Hint. */
const wouldSpoil = () => !game.finished && !game.revealed && !board.complete && Boolean(game.daily || board.canUndo);

function toggleCandidates() {
  const auto = board.candidates !== "auto";
  board.candidates = auto ? "auto" : "notes";
  changeSettings({ autoCandidates: auto });
  save();
}

/** A variant's rules: whole where there is room, and behind a button on a phone. */
function rulesPanel() {
  const { puzzle } = board;
  if (!hasVariantRules(puzzle) && !puzzle.extras) return undefined;
  const opener = rowButton(
    t("rules"),
    () => rules.then(({ list }) => openDialog({ title: t("rules"), body: list() })),
    {
      icon: "book",
    },
  );
  const element = h("div", { class: "rules-panel" }, opener);
  const rules = loadPart(import("./rules.js")).then((part) => part.rulesOf(puzzle));
  rules.then(
    ({ names, list }) => {
      relabel(opener, t("rules-named", { names: names || kindName(puzzle) || t("rules-classic") }));
      element.append(list());
    },
    (error) => fill(element, note("error", describeError(error))),
  );
  return element;
}

/** @type {Activity} */
export async function play(signal, asked) {
  /** @type {string | undefined} */
  let fault;
  const hints = new Hints(signal, rest);
  const another = button(t("play-another"), openNew, { kind: "primary", icon: "plus" });
  const solveButton = button(t("solve"), () => (wouldSpoil() ? hints.confirmSolving(reveal) : reveal()), {
    icon: "steps",
  });
  solveButton.id = "solve";
  const candidates = rowButton(t("auto-candidates"), toggleCandidates, {
    icon: "grid",
    detail: t("auto-candidates.detail"),
  });
  const offers = h(
    "div",
    { class: "offers" },
    rowButton(t("menu-paper"), copyFromPaper, { icon: "pencil", detail: t("menu-paper.detail") }),
    rowButton(t("menu-open"), () => openText(), { icon: "folder", detail: t("menu-open.detail") }),
    rowButton(t("solvable"), () => hints.showSolvable(), { icon: "check", detail: t("solvable.detail") }),
    candidates,
  );
  const rules = rulesPanel();
  const showCandidates = () => candidates.setAttribute("aria-pressed", String(board.candidates === "auto"));

  /** What the panel holds while no hint does. */
  function rest() {
    const first = board.complete ? another : hints.button;
    if (!first.isConnected) refill(actions, first, solveButton);
    if (board.complete) return refill(panel, finishCard());
    const check = button(t("check-clues"), () => editClues(true));
    if (fault) return refill(panel, note("warning", fault), check, rules);
    if (board.values.includes(0)) return refill(panel, restoreButton(rest), rules, offers);
    refill(panel, note("warning", t("full-but-wrong")));
  }

  board.addEventListener("update", showCandidates, { signal });
  const onSolved = () => {
    board.selection = [];
    celebrate(signal);
  };
  board.addEventListener("solved", onSolved, { signal });
  // The record of a finish is saved after the move, or comes from another tab.
  gameEvents.addEventListener("change", () => board.complete && hints.idle && rest(), { signal });
  showCandidates();
  rest();
  if (asked) hints.advance();

  if (game.level) return;
  const options = { signal, timeout: ASSESS_MS };
  try {
    const puzzle = await asSet(board.puzzle, options);
    const { status } = await solve(puzzle, options);
    if (status === "none") fault = t("no-solution");
    if (status === "multiple") fault = t("several-solutions");
    if (fault && hints.idle) {
      rest();
      announce(fault);
    }
    if (status === "unique") save({ level: (await rate(puzzle, options)).level });
  } catch (error) {
    if (!signal.aborted && hints.idle) showError(error);
  }
}

/** @param {AbortSignal} signal */
function celebrate(signal) {
  announce(panel.querySelector(".finish p")?.textContent ?? "");
  document.body.classList.add("celebrating");
  const stop = () => document.body.classList.remove("celebrating");
  signal.addEventListener("abort", stop);
  setTimeout(stop, 2000);
}
