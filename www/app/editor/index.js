// The editor: copies a variant's regions, cages, diagonals and windows from paper.

import { unfinished } from "../games/unfinished.js";
import { button, iconButton } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { choiceField } from "../ui/fields.js";
import { note } from "../ui/notice.js";
import { plural } from "../ui/words.js";
import { Canvas } from "./canvas.js";
import { blankDraft, draftOf, puzzleOf, regionsLeft } from "./draft.js";
import { ruleFields, SIZES } from "./rules.js";
import { faultOf, promptOf } from "./verdict.js";

/** @import { Host } from "../parts.js" */
/** @import { Draft } from "./draft.js" */

/** How long a sum that may get another digit is spared from being called wrong. */
const PATIENCE_MS = 1200;
const KEYS =
  "With a keyboard: Shift and the arrows, or Space, select. Digits give a sum, Delete erases, and Ctrl+Z undoes.";

/** A drawing that was closed unfinished, kept for her return. @type {ReturnType<typeof unfinished<Draft>>} */
const abandoned = unfinished("drawing", (draft) => puzzleOf(draft).givens.length === draft.base.size ** 2);

/** A variant on the board is there to be changed; a classic's clues would only be in the way. @param {Host} host */
function firstDraft({ puzzle }) {
  const isVariant = puzzle.diagonals || puzzle.windows || puzzle.regions || puzzle.cages?.length;
  return isVariant ? draftOf(puzzle) : blankDraft(SIZES.includes(puzzle.size) ? puzzle.size : 9);
}

/** @param {Host} host */
export function open(host) {
  const canvas = new Canvas(firstDraft(host), () => {
    abandoned.save(canvas.draft);
    show();
  });
  const { board } = canvas;
  const kind = choiceField(
    "Draw",
    /** @type {const} */ ([
      ["cages", "Cages"],
      ["regions", "Regions"],
    ]),
  );
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((digit) => button(String(digit), () => canvas.type(digit)));
  const pad = h(
    "div",
    { class: "editor-pad", role: "group", "aria-label": "Sum", onmousedown: (event) => event.preventDefault() },
    digits,
  );
  const [prompt, fault] = [h("p", { class: "muted" }), h("div", { class: "editor-fault" })];
  const rules = ruleFields(canvas, host.puzzle);
  const undo = iconButton("restart", "Undo", () => canvas.undo());
  const panel = h("div", { class: "stack" }, kind.element, pad, fault, prompt, rules.element, h("small", null, KEYS));
  const dialog = openDialog({
    title: "Draw regions and cages",
    size: "full",
    body: h("div", { class: "beside-board editor" }, board, panel),
    footer: [
      undo,
      button("Erase", () => canvas.erase()),
      button("Clear", () => canvas.commit(blankDraft(canvas.draft.base.size))),
      button("Done", finish, { kind: "primary" }),
    ],
  });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** Shows the draft's fault, and says whether it is free of any. */
  async function judge() {
    const { draft } = canvas;
    const found = await faultOf(draft);
    if (draft !== canvas.draft) return false;
    if (fault.textContent !== (found?.text ?? "")) fill(fault, found && note("error", found.text));
    if (found) board.flags = { clash: found.cells };
    return !found;
  }

  async function finish() {
    const { draft } = canvas;
    const left = regionsLeft(draft);
    if (left) return fill(fault, note("error", `The jigsaw still needs ${plural(left, "more region")}.`));
    if (!(await judge())) return;
    abandoned.save(undefined);
    dialog.close();
    host.draft(puzzleOf(draft));
  }

  function show() {
    rules.show();
    undo.setAttribute("aria-disabled", String(!canvas.canUndo));
    clearTimeout(timer);
    timer = setTimeout(judge, canvas.midSum ? PATIENCE_MS : 0);
  }

  kind.element.addEventListener("input", () => {
    canvas.kind = kind.value;
    pad.hidden = kind.value !== "cages";
    board.selection = [];
  });
  board.addEventListener("update", () => fill(prompt, promptOf(canvas.draft, canvas.kind, board.selection.length)));
  const earlier = abandoned.load();
  if (earlier) canvas.commit(earlier);
  else show();
}
