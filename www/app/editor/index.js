// The editor: clues, cages, regions and constraints on one board, with the engine's verdict as they are drawn.

import { commandOf } from "../../lib/board/keys.js";
import { button, iconButton } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { choiceField } from "../ui/fields.js";
import { note } from "../ui/notice.js";
import { Canvas } from "./canvas.js";
import { Catalogue } from "./catalogue.js";
import { blankDraft, draftOf, drawingOf, puzzleOf, regionsLeft } from "./draft.js";
import { Drawings } from "./drawings.js";
import { constraintListing } from "./listing.js";
import { t } from "./messages.js";
import { ruleFields } from "./rules.js";
import { clueTool } from "./tools/clues.js";
import { constraintTool } from "./tools/constraints.js";
import { cageTool, regionTool } from "./tools/pieces.js";
import { Verdict } from "./verdict.js";

/** @import { Host } from "../parts.js" */
/** @import { Tool } from "./tools/tool.js" */

const NUMERALS = [..."0123456789"];

/** @param {Host} host */
export async function open(host) {
  const drawings = new Drawings(host);
  const catalogue = new Catalogue();
  await catalogue.fit(drawings.fromBoard.base.size);
  const canvas = new Canvas(drawings.fromBoard, () => {
    drawings.save(canvas.draft);
    show();
  });
  const { board } = canvas;
  const cages = cageTool(canvas);
  const constraints = constraintTool(canvas, () => catalogue.kinds);
  /** @type {[Tool, string][]} */
  const tools = [
    [clueTool(canvas), t("editor-tool.clues")],
    [cages, t("editor-tool.cages")],
    [regionTool(canvas), t("editor-tool.regions")],
    [constraints, t("rules")],
  ];
  const tool = choiceField(t("editor-tool"), tools, { value: host.puzzle.constraints ? constraints : cages });
  const figures = [..."1234567890,"].map((figure) => button(figure, () => tool.value.type?.(figure)));
  const pad = h(
    "div",
    {
      class: "digit-pad",
      role: "group",
      "aria-label": t("editor-number"),
      onmousedown: (event) => event.preventDefault(),
    },
    figures,
  );
  const prompt = h("p", { class: "muted" });
  const rules = ruleFields(canvas, startAfresh);
  const listing = constraintListing(canvas);
  const undo = iconButton("restart", t("undo"), () => canvas.undo());
  const earlier = h("div", { role: "group", "aria-label": t("drawings") });
  const panel = h("div", { class: "stack" });
  const dialog = openDialog({
    title: t("editor-title"),
    size: "full",
    body: h("div", { class: "beside-board tools editor" }, board, panel),
    footer: [
      undo,
      button(t("key-erase"), () => tool.value.erase()),
      button(t("clear"), () => startAfresh(canvas.draft.base.size)),
      button(t("editor-done"), () => finish(), { kind: "primary" }),
    ],
  });
  const isBoards = drawingOf(drawings.fromBoard) === drawingOf(draftOf(host.puzzle));
  // The true candidates of a puzzle that is being played are its answer.
  const verdict = new Verdict(canvas, dialog.signal, host.isDraft || !isBoards, () => finish(host.solve));
  dialog.heading.after(verdict.brief);
  fill(
    panel,
    tool.element,
    constraints.element,
    pad,
    verdict.fault,
    prompt,
    verdict.element,
    earlier,
    listing.element,
    rules.element,
    h("small", null, t("editor-keys")),
  );

  /** @param {number} size */
  function startAfresh(size) {
    drawings.setAside();
    canvas.commit(blankDraft(size, canvas.draft.base.title));
  }

  /** @param {() => void} [then] */
  async function finish(then) {
    const { draft } = canvas;
    const left = regionsLeft(draft);
    if (left) return fill(verdict.fault, note("error", t("editor-regions-missing", { count: left })));
    if (!(await verdict.isSound()) || dialog.signal.aborted) return;
    drawings.finish();
    dialog.close();
    if (!isBoards || draft.base.size !== host.puzzle.size || drawingOf(draft) !== drawingOf(drawings.fromBoard))
      host.draft(puzzleOf(draft));
    then?.();
  }

  function showTool() {
    for (const [{ element }] of tools) if (element) element.hidden = element !== tool.value.element;
    pad.hidden = !tool.value.type || tool.value.takesNumber?.() === false;
    // Only a list of digits above 9 needs commas.
    figures[10].hidden = tool.value !== constraints || canvas.draft.base.size <= 9;
    board.multiple = !tool.value.isSingle;
    fill(prompt, tool.value.prompt());
  }

  function show() {
    undo.ariaDisabled = String(!canvas.canUndo);
    for (const part of [rules, listing]) part.show();
    verdict.renew();
    showTool();
    // If the engine fails, the verdict says so.
    catalogue.fit(canvas.draft.base.size).then(showTool, () => {});
  }

  /**
   * The board leaves the keys that edit alone, since it only shows.
   * @param {KeyboardEvent} event
   */
  function press(event) {
    if (event.defaultPrevented || /** @type {Element} */ (event.target).matches("select")) return;
    const command = commandOf(event, NUMERALS);
    const isPlain = !event.ctrlKey && !event.metaKey;
    const typed = board.selection.length ? "" : (canvas.typing?.text ?? "");
    if (command?.act === "undo") canvas.undo();
    else if (command?.act === "type" && isPlain) tool.value.type?.(command.text);
    else if (event.key === "," && !figures[10].hidden) tool.value.type?.(",");
    else if (event.key.toLowerCase() === "a" && isPlain) tool.value.add?.();
    else if (event.key === "Backspace" && typed.length > 1) canvas.retype(typed.slice(0, -1));
    else if (command?.act === "erase" || command?.act === "delete") tool.value.erase();
    else if (command?.act === "move" && event.target instanceof HTMLButtonElement) board.handleKey(event);
    else return;
    event.preventDefault();
  }

  tool.element.addEventListener("input", () => {
    [canvas.typing, board.selection] = [undefined, []];
    showTool();
  });
  constraints.element?.addEventListener("input", showTool);
  // Not during a drag: a selection that is whole may still be a slip of the finger.
  let atPress = 0;
  board.addEventListener("pointerdown", () => (atPress = board.selection.length), { capture: true });
  board.addEventListener("pointerup", () => tool.value.selected?.(atPress === 0 && board.selection.length > 1));
  board.addEventListener("keyup", () => tool.value.selected?.(false));
  board.addEventListener("update", () => fill(prompt, tool.value.prompt()));
  dialog.body.parentElement?.addEventListener("keydown", press);

  const showStored = () => {
    const { own } = drawings;
    if (own && drawingOf(own) !== drawingOf(canvas.draft)) canvas.commit(own);
    const rows = drawings.otherRows((draft) => canvas.commit(draft));
    fill(earlier, rows).hidden = rows.length === 0;
  };
  show();
  showStored();
  // Only on arrival do earlier drawings come first: later they would move the tools under the finger.
  if (!earlier.hidden) panel.prepend(earlier);
  drawings.watch(showStored, dialog.signal);
}
