// The editor's board, the drafts that undo goes back over, and the number that is being typed.

import "../../lib/element.js";
import { h } from "../ui/dom.js";
import { announce } from "../ui/notice.js";
import { puzzleOf, regionsLeft } from "./draft.js";
import { t } from "./messages.js";

/** @import { Draft } from "./draft.js" */

/**
 * Something just placed, whose number the next figures give.
 *
 * @typedef {object} Typing
 * @property {number[]} cells
 * @property {string} text the figures so far
 * @property {(text: string) => Draft} make the draft with that number
 * @property {(text: string) => string} say
 */

/** More figures than any sum has, or than fit a circle. */
const LONGEST = 11;

export class Canvas {
  board = h("sudoqed-board", {
    bare: true,
    multiple: true,
    mode: "steps",
    highlight: "none",
    errors: "none",
    "aria-label": t("editor-board"),
  });
  /** @type {Typing | undefined} */
  typing;
  /** @type {Draft[]} */
  #drafts;
  #onChange;
  /**
   * What is selected, for a puzzle that is still loading to take over.
   * @type {number[]}
   */
  #selection = [];

  /**
   * @param {Draft} draft
   * @param {() => void} onChange called when the draft has changed
   */
  constructor(draft, onChange) {
    this.#drafts = [draft];
    this.#onChange = onChange;
    const { board } = this;
    board.addEventListener("update", () => {
      this.#selection = board.selection;
    });
    board.addEventListener("change", () => {
      board.selection = this.#selection;
      if (this.typing && board.multiple) board.flags = { glow: this.typing.cells };
    });
    this.#load();
  }

  get draft() {
    return this.#drafts[this.#drafts.length - 1];
  }

  get canUndo() {
    return this.#drafts.length > 1;
  }

  /**
   * @param {Draft} draft
   * @param {Typing} [typing]
   */
  commit(draft, typing) {
    this.#drafts.push(draft);
    this.#show(typing);
  }

  undo() {
    if (!this.canUndo) return;
    this.#drafts.pop();
    this.#show();
    announce(t("editor-undone"));
  }

  /**
   * Places something that takes a number.
   * @param {Typing} typing
   */
  place(typing) {
    this.commit(typing.make(typing.text), typing);
    announce(typing.say(typing.text));
  }

  /**
   * Changes the figures of what was just placed. They are all one thing to undo.
   * @param {string} text
   */
  retype(text) {
    if (!this.typing || text.length > LONGEST) return;
    this.#drafts.pop();
    this.place({ ...this.typing, text });
  }

  /**
   * Shows these digits in the cells, and leaves the selection as it is.
   * @param {number[][]} candidates
   */
  showCandidates(candidates) {
    this.board.path = { puzzle: { ...puzzleOf(this.draft), candidates }, steps: [] };
  }

  /** @param {Typing} [typing] */
  #show(typing) {
    const { board } = this;
    this.typing = typing;
    if (board.multiple) board.selection = [];
    this.#selection = board.selection;
    this.#load();
    this.#onChange();
  }

  #load() {
    const { draft } = this;
    // The engine draws constraints, and only on a layout that is whole.
    this.board.puzzle = puzzleOf(regionsLeft(draft) ? { ...draft, constraints: [] } : draft);
  }
}
