// Analyse: colour candidates, filter them, and draw a chain for the engine to judge.

import { commandOf } from "../../lib/board/keys.js";
import { symbolsOf } from "../../lib/game/puzzle.js";
import { judgeChain } from "../../lib/index.js";
import { nameOfCell } from "../puzzles.js";
import { takingTurns } from "../stage.js";
import { effects } from "../step-view.js";
import { button, iconButton } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { choiceField } from "../ui/fields.js";
import { announce, describeError, note } from "../ui/notice.js";
import { Analysis } from "./analysis.js";
import { Filter } from "./filter.js";

/** @import { Puzzle, Step } from "../../lib/types.js" */
/** @import { Candidate } from "./markup.js" */

/** The board's sets A to E. */
const COLOURS = ["Orange", "Teal", "Pink", "Purple", "Blue"];

const PROMPTS = {
  link: "Pick a candidate, then the next. Strong: if one is false, the other is true. Weak: they are not both true.",
  colour: "Pick a candidate to colour it, and again to clear it.",
  filter:
    "The cells that pass every test are lit. With one digit chosen, a tap on a cell picks that digit in the other tools.",
};

/**
 * @param {Puzzle} position
 * @param {string} gameId the markup is kept under it
 * @param {(step: Step) => void} [onApply] takes each chain that was applied, once the dialog closes
 */
export function open(position, gameId, onApply) {
  const board = h("sudoqed-board", { bare: true, mode: "steps", "aria-label": "Analysis" });
  const analysis = new Analysis(board, position, gameId, show);
  const symbols = symbolsOf(position, null);
  const filter = new Filter(symbols.slice(1), () => showCells());
  const tool = choiceField(
    "Tool",
    /** @type {const} */ ([
      ["link", "Link"],
      ["colour", "Colour"],
      ["filter", "Filter"],
    ]),
  );
  const strength = choiceField(
    "Next link",
    /** @type {const} */ ([
      ["strong", "Strong"],
      ["weak", "Weak"],
    ]),
  );
  const colour = choiceField(
    "Colour",
    COLOURS.map((name, index) => [index, name]),
  );
  colour.element.classList.add("swatches");
  const keys = symbols.slice(1).map((symbol, index) => button(symbol, () => pickDigit(index + 1)));
  const pad = h("div", { class: "digit-pad", role: "group", "aria-label": "Candidates of the selected cell" }, keys);
  const verdict = h("div", { class: "stack", role: "status" });
  const undo = iconButton("restart", "Undo", () => analysis.undo());
  const clear = button("Clear", () => analysis.clear(tool.value === "colour" ? "colours" : "links"));
  const apply = button("Apply", () => proved && analysis.apply(proved), { kind: "primary" });
  const tools = [tool.element, strength.element, colour.element, pad, filter.element];
  const dialog = openDialog({
    title: "Analyse",
    size: "full",
    body: h("div", { class: "beside-board tools analyse" }, board, h("div", { class: "stack" }, tools, verdict)),
    footer: [undo, clear, apply],
  });
  const nextTurn = takingTurns(dialog.signal);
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
    const name = `${symbols[candidate[1]]} in ${nameOfCell(candidate[0], position.size)}`;
    if (tool.value === "colour") analysis.colour(candidate, colour.value);
    if (tool.value === "link") analysis.link(candidate, strength.value);
    if (tool.value !== "filter") announce(`Picked ${name}.`);
  }

  /** @param {number} digit */
  function pickDigit(digit) {
    const cell = board.selection.at(-1) ?? -1;
    if (analysis.position.candidates?.[cell]?.includes(digit)) pick([cell, digit]);
    else announce("Select a cell that has this candidate.");
  }

  function showCells() {
    board.flags = { focus: filter.cellsIn(analysis.position.candidates ?? []), mistake: faulty };
  }

  /** @param {Step} step */
  const conclusion = (step) => [
    note("good", h("b", null, `${step.name}: ${effects(step, position.symbols)}`)),
    step.notation && h("code", null, step.notation),
    h("p", null, step.text),
  ];

  async function show() {
    const signal = nextTurn();
    const { links } = analysis.markup;
    [proved, faulty, apply.disabled] = [undefined, undefined, true];
    [strength.element.hidden, colour.element.hidden] = [tool.value !== "link", tool.value !== "colour"];
    [pad.hidden, clear.hidden] = [tool.value === "filter", tool.value === "filter"];
    filter.element.hidden = tool.value !== "filter";
    undo.ariaDisabled = String(!analysis.canUndo);
    analysis.draw();
    showCells();
    if (!links.length || tool.value !== "link") fill(verdict, h("p", { class: "muted" }, PROMPTS[tool.value]));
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
