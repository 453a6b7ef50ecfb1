// Analyse: colour candidates, filter them, and draw a chain for the engine to judge.

import { commandOf } from "../../lib/board/keys.js";
import { symbolsOf } from "../../lib/game/puzzle.js";
import { judgeChain } from "../engine.js";
import { nameOfCell } from "../puzzles.js";
import { latestRequest } from "../stage.js";
import { effects } from "../step-view.js";
import { button, iconButton } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { choiceField } from "../ui/fields.js";
import { announce, describeError, note } from "../ui/notice.js";
import { capitalised } from "../ui/text.js";
import { Analysis } from "./analysis.js";
import { Filter } from "./filter.js";
import { t } from "./messages.js";

/** @import { Puzzle, Step } from "../../lib/types.js" */
/** @import { Candidate } from "./markup.js" */

/** The board's sets A to E. */
const COLOURS = /** @type {const} */ (["orange", "teal", "pink", "purple", "blue"]);

/**
 * @param {Puzzle} position
 * @param {string} gameId the markup is kept under it
 * @param {(step: Step) => void} [onApply] takes each chain that was applied, once the dialog closes
 */
export function open(position, gameId, onApply) {
  const board = h("sudoqed-board", { bare: true, mode: "steps", "aria-label": t("analyse-board") });
  const analysis = new Analysis(board, position, gameId, show);
  const symbols = symbolsOf(position, null);
  const filter = new Filter(symbols.slice(1), () => showCells());
  const tool = choiceField(
    t("analyse-tool"),
    /** @type {const} */ ([
      ["link", t("analyse-link")],
      ["colour", t("analyse-colour")],
      ["filter", t("analyse-filter")],
    ]),
  );
  const strength = choiceField(
    t("analyse-next-link"),
    /** @type {const} */ ([
      ["strong", t("analyse-strong")],
      ["weak", t("analyse-weak")],
    ]),
  );
  const colour = choiceField(
    t("analyse-colour"),
    COLOURS.map((name, index) => [index, capitalised(t(`colour-${name}`))]),
  );
  colour.element.classList.add("swatches");
  const keys = symbols.slice(1).map((symbol, index) => button(symbol, () => pickDigit(index + 1)));
  const pad = h("div", { class: "digit-pad", role: "group", "aria-label": t("analyse-pad") }, keys);
  const verdict = h("div", { class: "stack", role: "status" });
  const undo = iconButton("restart", t("undo"), () => analysis.undo());
  const clear = button(t("clear"), () => analysis.clear(tool.value === "colour" ? "colours" : "links"));
  const apply = button(t("analyse-apply"), () => proved && analysis.apply(proved), { kind: "primary" });
  const tools = [tool.element, strength.element, colour.element, pad, filter.element];
  const dialog = openDialog({
    title: t("analyse-title"),
    size: "full",
    body: h("div", { class: "beside-board tools analyse" }, board, h("div", { class: "stack" }, tools, verdict)),
    footer: [undo, clear, apply],
  });
  const newRequest = latestRequest(dialog.signal);
  /**
   * What the chain that is drawn proves.
   * @type {Step | undefined}
   */
  let proved;
  /**
   * The ends of the link that fails.
   * @type {Candidate[] | undefined}
   */
  let faulty;

  /** @param {Candidate} candidate */
  function pick(candidate) {
    const slots = { digit: symbols[candidate[1]], cell: nameOfCell(candidate[0], position.size) };
    if (tool.value === "colour") analysis.colour(candidate, colour.value);
    if (tool.value === "link") analysis.link(candidate, strength.value);
    if (tool.value !== "filter") announce(t("analyse-picked", slots));
  }

  /** @param {number} digit */
  function pickDigit(digit) {
    const cell = board.selection.at(-1) ?? -1;
    if (analysis.position.candidates?.[cell]?.includes(digit)) pick([cell, digit]);
    else announce(t("analyse-no-candidate"));
  }

  function showCells() {
    board.flags = { focus: filter.cellsIn(analysis.position.candidates ?? []), mistake: faulty };
  }

  /** @param {Step} step */
  const conclusion = (step) => [
    note("good", h("b", null, t("analyse-proved", { technique: step.name, effects: effects(step, position.symbols) }))),
    step.notation && h("code", null, step.notation),
    h("p", null, step.text),
  ];

  async function show() {
    const signal = newRequest();
    const { links } = analysis.markup;
    proved = undefined;
    faulty = undefined;
    apply.disabled = true;
    strength.element.hidden = tool.value !== "link";
    colour.element.hidden = tool.value !== "colour";
    pad.hidden = tool.value === "filter";
    clear.hidden = tool.value === "filter";
    filter.element.hidden = tool.value !== "filter";
    undo.ariaDisabled = String(!analysis.canUndo);
    analysis.draw();
    showCells();
    if (!links.length || tool.value !== "link")
      fill(verdict, h("p", { class: "muted" }, t(`analyse-${tool.value}.prompt`)));
    if (!links.length) return;
    try {
      const {
        steps: [step],
        link: fault,
        text,
      } = await judgeChain(analysis.position, links, { signal });
      [proved, apply.disabled] = [step, !step];
      faulty = fault === undefined ? undefined : [links[fault].from, links[fault].to];
      analysis.draw(step);
      showCells();
      if (tool.value === "link")
        fill(verdict, step ? conclusion(step) : faulty ? note("error", text) : h("p", null, text));
    } catch (error) {
      if (!signal.aborted) fill(verdict, note("error", describeError(error)));
    }
  }

  // Links take turns, as in a chain.
  let drawn = -1;
  board.addEventListener("update", () => {
    const { links } = analysis.markup;
    const left = analysis.position.candidates?.[board.selection.at(-1) ?? -1] ?? [];
    for (const [index, key] of keys.entries()) key.ariaDisabled = String(!left.includes(index + 1));
    if (links.length !== drawn)
      strength.element.querySelectorAll("input")[links.at(-1)?.kind === "strong" ? 1 : 0].checked = true;
    drawn = links.length;
  });
  board.addEventListener("pointerup", (event) => {
    const under = board.candidateAt(event.clientX, event.clientY);
    const left = analysis.position.candidates?.[under?.[0] ?? -1] ?? [];
    // A finger is too wide to aim at one candidate, and uses the keys under the board.
    if (under && filter.digit && left.includes(filter.digit)) pick([under[0], filter.digit]);
    else if (under && event.pointerType !== "touch") pick(under);
  });
  dialog.body.parentElement?.addEventListener("keydown", (event) => {
    const command = commandOf(event, symbols);
    if (command?.act === "undo") analysis.undo();
    else if (command?.act === "type" && !event.ctrlKey && !event.metaKey) pickDigit(symbols.indexOf(command.text));
    else return;
    event.preventDefault();
  });
  tool.element.addEventListener("input", show);
  dialog.signal.addEventListener("abort", () => {
    for (const step of analysis.steps) onApply?.(step);
  });
  show();
}
