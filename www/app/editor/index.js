// The editor: copies a variant's regions, cages, diagonals and windows from paper.

import { button, iconButton } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { choiceField, selectField, switchField } from "../ui/fields.js";
import { note } from "../ui/notice.js";
import { plural } from "../ui/words.js";
import { Canvas } from "./canvas.js";
import { blankDraft, draftOf, puzzleOf, regionsLeft } from "./draft.js";
import { faultOf, promptOf } from "./verdict.js";

/** @import { Host } from "../parts.js" */
/** @import { Draft } from "./draft.js" */

const SIZES = [4, 5, 6, 7, 8, 9, 10, 12, 16];
/** How long a sum that may get another digit is spared from being called wrong. */
const PATIENCE_MS = 1200;
const KEYS =
  "With a keyboard: Shift and the arrows, or Space, select. Digits give a sum, Delete erases, and Ctrl+Z undoes.";

/** A drawing that was closed unfinished, kept for her return. @type {Draft | undefined} */
let abandoned;

/** A variant on the board is there to be changed; a classic's clues would only be in the way. @param {Host} host */
function firstDraft({ puzzle }) {
  const isVariant = puzzle.diagonals || puzzle.windows || puzzle.regions || puzzle.cages?.length;
  return abandoned ?? (isVariant ? draftOf(puzzle) : blankDraft(SIZES.includes(puzzle.size) ? puzzle.size : 9));
}

/** The size, the extra houses and the clues. Each change is a new draft. @param {Canvas} canvas @param {Host} host */
function ruleFields(canvas, { puzzle }) {
  const { base, diagonals, windows } = canvas.draft;
  const sizes = [...new Set([...SIZES, base.size])].sort((a, b) => a - b);
  const clues = puzzle.size === base.size ? puzzle.givens.filter(Boolean).length : 0;
  /** @template Value @param {{element: HTMLElement, value: Value}} field @param {(value: Value, draft: Draft) => Draft} change */
  const bound = (field, change) => {
    field.element.addEventListener("input", () => canvas.commit(change(field.value, canvas.draft)));
    return field.element;
  };
  return [
    bound(switchField("Diagonals", { value: diagonals }), (diagonals, draft) => ({ ...draft, diagonals })),
    base.size > 1 &&
      Number.isInteger(Math.sqrt(base.size)) &&
      bound(switchField("Windows", { value: windows }), (windows, draft) => ({ ...draft, windows })),
    clues > 0 &&
      bound(
        switchField(`Keep the board's ${plural(clues, "clue")}`, { value: base.givens.some(Boolean) }),
        (keep, draft) => ({
          ...draft,
          base: { ...draft.base, givens: puzzle.givens.map((digit) => (keep ? digit : 0)) },
        }),
      ),
    bound(
      selectField(
        "Size",
        sizes.map((size) => [size, `${size}×${size}`]),
        { value: base.size },
      ),
      blankDraft,
    ),
  ];
}

/** @param {Host} host */
export function open(host) {
  const canvas = new Canvas(firstDraft(host), () => {
    abandoned = canvas.draft;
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
  const [prompt, fault, rules] = [h("p", { class: "muted" }), h("div", { class: "editor-fault" }), h("div")];
  const undo = iconButton("restart", "Undo", () => canvas.undo());
  const panel = h(
    "div",
    { class: "editor-panel stack" },
    pad,
    fault,
    prompt,
    kind.element,
    rules,
    h("small", null, KEYS),
  );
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
    abandoned = undefined;
    dialog.close();
    host.draft(puzzleOf(draft));
  }

  function show() {
    const controls = () => [...rules.querySelectorAll("input, select")];
    const focused = controls().findIndex((control) => control === document.activeElement);
    const wasLast = focused >= 0 && focused === controls().length - 1;
    fill(rules, ruleFields(canvas, host));
    if (focused >= 0) /** @type {HTMLElement} */ (controls().at(wasLast ? -1 : focused)).focus();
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
  show();
}
