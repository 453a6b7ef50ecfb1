// A position with its markup, which is kept with the game.

import { remove } from "../../lib/storage.js";
import { Pieces } from "../games/pieces.js";
import { badge, coloured, drawingOf, isSame, linked, NO_MARKUP, within } from "./markup.js";

/** @import { SudoqedBoard } from "../../lib/element.js" */
/** @import { Puzzle, Step } from "../../lib/types.js" */
/** @import { Candidate, Link, Markup } from "./markup.js" */

/** @typedef {{markup: Markup, steps: Step[], anchor?: Candidate}} State `anchor` is where the next link starts. */

/** @type {Pieces<Markup>} */
const stored = new Pieces("markup", (markup) => drawingOf(markup).length > 0);

export class Analysis {
  /** @type {State[]} */
  #states;
  #board;
  #start;
  #key;
  #onChange;

  /**
   * @param {SudoqedBoard} board
   * @param {Puzzle} position
   * @param {string} gameId
   * @param {() => void} onChange
   */
  constructor(board, position, gameId, onChange) {
    this.#board = board;
    this.#start = position;
    this.#key = stored.keyOf(gameId);
    this.#onChange = onChange;
    this.#states = [{ markup: stored.load(this.#key)?.work ?? NO_MARKUP, steps: [] }];
    board.path = { puzzle: position, steps: [] };
  }

  /** With each empty cell's candidates. */
  get position() {
    return this.#board.position;
  }

  /** What is drawn on this position. The rest stays stored, for the position that it was drawn on. */
  get markup() {
    return within(this.#state.markup, this.position);
  }

  get anchor() {
    return this.#state.anchor;
  }

  /** The chains that were applied. */
  get steps() {
    return this.#state.steps;
  }

  get canUndo() {
    return this.#states.length > 1;
  }

  /**
   * @param {Candidate} candidate
   * @param {number} colour
   */
  colour(candidate, colour) {
    this.#commit({ markup: coloured(this.#state.markup, candidate, colour) });
  }

  /**
   * Links the anchor to a candidate, which becomes the anchor. Picking the anchor again lets go of it.
   * @param {Candidate} to
   * @param {Link["kind"]} kind
   */
  link(to, kind) {
    const { anchor: from, markup } = this.#state;
    if (from && !isSame(from, to)) this.#commit({ markup: linked(markup, { from, to, kind }), anchor: to });
    else this.#commit({ anchor: from ? undefined : to });
  }

  /** @param {Step} step that of the chain drawn, which is then done with */
  apply(step) {
    this.#commit({ markup: { ...this.#state.markup, links: [] }, steps: [...this.steps, step], anchor: undefined });
  }

  /** @param {keyof Markup} part */
  clear(part) {
    this.#commit({ markup: { ...this.#state.markup, [part]: [] }, anchor: undefined });
  }

  undo() {
    if (!this.canUndo) return;
    this.#states.pop();
    this.#changed();
  }

  /**
   * Draws the markup, and what a sound chain concludes.
   * @param {Step} [proved]
   */
  draw(proved) {
    const conclusions = proved?.drawing.filter(({ role }) => role === "removed" || role === "placed") ?? [];
    const drawing = [
      ...drawingOf(this.markup),
      ...(this.anchor ? [badge(this.anchor, "assumed")] : []),
      ...conclusions.map((mark) => ({ ...mark, frame: 0, until: undefined })),
    ];
    this.#board.preview = /** @type {Step} */ (
      /** @type {unknown} */ ({ placements: [], eliminations: [], captions: [], drawing })
    );
  }

  get #state() {
    return this.#states[this.#states.length - 1];
  }

  /** @param {Partial<State>} changes */
  #commit(changes) {
    this.#states.push({ ...this.#state, ...changes });
    this.#changed();
  }

  #changed() {
    const { markup, steps } = this.#state;
    Object.assign(this.#board, { path: { puzzle: this.#start, steps }, step: steps.length });
    if (drawingOf(markup).length) stored.save(this.#key, markup);
    else remove(this.#key);
    this.#onChange();
  }
}
