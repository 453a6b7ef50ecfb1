// Any kind of constraint, drawn as its entry in the catalogue says.

import { language } from "../../language.js";
import { nameOfCell } from "../../puzzles.js";
import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { selectField } from "../../ui/fields.js";
import { announce } from "../../ui/notice.js";
import { t } from "../messages.js";
import { movedTo, PLACERS } from "../placements.js";

/** @import { Constraint, Legend } from "../../../lib/types.js" */
/** @import { Canvas } from "../canvas.js" */
/** @import { Tool } from "./tool.js" */

/**
 * All the cells of a constraint, with any head or copy.
 * @param {Constraint} constraint
 * @param {Legend[]} kinds
 */
function cellsOf(constraint, kinds) {
  const fields = kinds.find(({ blank }) => blank.type === constraint.type)?.fields ?? [];
  const lists = fields.filter(({ holds }) => holds === "head" || holds === "copy").map(({ id }) => constraint[id]);
  return /** @type {number[]} */ ([constraint.cells ?? [], ...lists].flat());
}

/**
 * @param {Legend} kind
 * @param {string[]} contents
 */
const fieldOf = (kind, ...contents) => kind.fields.find(({ holds }) => contents.includes(holds));

/**
 * Digits above 9 are set apart by commas.
 * @param {string} text
 * @param {number} size
 */
const digitsIn = (text, size) =>
  text
    .split(size > 9 ? "," : "")
    .filter(Boolean)
    .map(Number);

/**
 * @param {Canvas} canvas
 * @param {() => Legend[]} catalogue for the draft's size
 * @returns {Tool}
 */
export function constraintTool(canvas, catalogue) {
  const { board } = canvas;
  const choices = catalogue().map(
    ({ id, name, placement }) => /** @type {const} */ ([id, name, t(`placement-${placement}`)]),
  );
  const choice = selectField(t("constraint-kind"), choices);
  const headLength = selectField(
    t("constraint-head"),
    [1, 2, 3].map((count) => [count, t("constraint-head-cells", { count })]),
  );
  const addButton = button(t("constraint-add"), () => add());
  const kind = () => /** @type {Legend} */ (catalogue().find(({ id }) => id === choice.value));
  const size = () => canvas.draft.base.size;
  /**
   * A shape that waits for the place of its copy.
   * @type {number[] | undefined}
   */
  let original;

  /**
   * The cells and the fields that hold cells, once the selection gives them all.
   * @returns {Partial<Constraint> | undefined}
   */
  function shape() {
    const head = fieldOf(kind(), "head");
    const copy = fieldOf(kind(), "copy");
    const cells = PLACERS[kind().placement].cells(board.selection, size());
    if (!cells) return undefined;
    if (copy && original) {
      const moved = movedTo(original, cells[0], size());
      return moved && { cells: original, [copy.id]: moved };
    }
    if (!head) return cells.length ? { cells } : {};
    const count = headLength.value;
    return cells.length > count ? { [head.id]: cells.slice(0, count), cells: cells.slice(count) } : undefined;
  }

  /** Whether its number has no usual value, so that it must be typed. */
  function needsNumber() {
    const field = fieldOf(kind(), "number", "digits");
    return field !== undefined && !(field.id in kind().blank);
  }

  /** @param {string} [figure] the first of its number */
  function add(figure = "") {
    const { draft } = canvas;
    const chosen = kind();
    const placed = shape();
    if (!placed || (needsNumber() && !figure)) return announce(prompt());
    if (fieldOf(chosen, "copy") && !original) {
      original = board.selection.toSorted((a, b) => a - b);
      board.selection = [];
      board.flags = { glow: original, focus: original.slice(0, 1) };
      return announce(prompt());
    }
    original = undefined;
    const field = fieldOf(chosen, "number", "digits");
    /** @param {string} text */
    const constraintWith = (text) => {
      const value = field?.holds === "digits" ? digitsIn(text, size()) : Number(text);
      return /** @type {Constraint} */ ({ ...chosen.blank, ...placed, ...(field && text && { [field.id]: value }) });
    };
    // It takes the place of one on the same cells, whatever that one's number. Rules of the whole grid may differ in just that.
    const identity = (/** @type {Constraint} */ one) =>
      JSON.stringify(
        Object.entries(one)
          .filter(([name]) => !placed.cells || name !== field?.id)
          .sort(),
      );
    canvas.place({
      cells: cellsOf(constraintWith(figure), catalogue()),
      text: figure,
      make(text) {
        const others = draft.constraints.filter((other) => identity(other) !== identity(constraintWith(text)));
        return { ...draft, constraints: [...others, constraintWith(text)] };
      },
      say: (text) =>
        text
          ? t("constraint-added-with", { kind: chosen.name, number: text })
          : t("constraint-added", { kind: chosen.name }),
    });
  }

  function prompt() {
    const { selection } = board;
    const field = fieldOf(kind(), "number", "digits");
    if (original) return t("constraint-place-copy", { cell: nameOfCell(original[0], size()) });
    if (selection.length && shape()) {
      const cells = language.join(selection.map((cell) => nameOfCell(cell, size())));
      const next =
        field && needsNumber() ? t("constraint-type-number", { field: field.name }) : t("constraint-select-more");
      return language.heading(cells) + next;
    }
    if (canvas.typing && field && !selection.length && !needsNumber())
      return t("constraint-change-number", { field: field.name });
    return language.sentences([t(`placement-${kind().placement}.how`), kind().rule]);
  }

  function show() {
    headLength.element.hidden = !fieldOf(kind(), "head");
    addButton.hidden = !PLACERS[kind().placement].isOpenEnded;
  }
  choice.element.addEventListener("input", () => {
    original = undefined;
    canvas.typing = undefined;
    board.selection = [];
    show();
  });
  board.addEventListener("change", show);
  show();

  return {
    element: h("div", { class: "editor-kind" }, choice.element, headLength.element, addButton),
    prompt,
    takesNumber: () => fieldOf(kind(), "number", "digits") !== undefined,
    add,
    selected(wasDrag) {
      const isWhole = original || wasDrag || !PLACERS[kind().placement].isOpenEnded;
      if (isWhole && board.selection.length && shape() && !needsNumber()) add();
    },
    type(figure) {
      if (!fieldOf(kind(), "number", "digits")) announce(t("constraint-no-number", { kind: kind().name }));
      else if (canvas.typing && !board.selection.length) canvas.retype(canvas.typing.text + figure);
      else add(figure);
    },
    erase() {
      const { draft, typing } = canvas;
      const { selection } = board;
      if (typing && !selection.length) return canvas.undo();
      const touched = draft.constraints.filter((one) =>
        cellsOf(one, catalogue()).some((cell) => selection.includes(cell)),
      );
      const ofThisKind = touched.filter(({ type }) => type === kind().blank.type);
      const going = ofThisKind.length ? ofThisKind : touched;
      [original, board.selection] = [undefined, []];
      if (going.length)
        canvas.commit({ ...draft, constraints: draft.constraints.filter((one) => !going.includes(one)) });
      announce(going.length ? t("removed-constraints", { count: going.length }) : t("editor-nothing-selected"));
    },
  };
}
