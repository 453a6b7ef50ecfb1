// Turns what a player does (a digit, with a tool, on a selection) into moves, and says what came of it.

import { has } from "./digits.js";
import { COLOURS } from "./history.js";
import { missesSum } from "./layout.js";
import { Selection } from "./selection.js";

/** @import { Effects, Game } from "./game.js" */
/** @import { Layout } from "./layout.js" */
/** @typedef {"digit" | "corner" | "centre" | "colour"} Tool */
/** @typedef {{moved: boolean, said: string, blocker?: number}} Result `blocker` is the cell that was in the way. */

/** @type {Tool[]} */
export const TOOLS = ["digit", "corner", "centre", "colour"];
export const COLOUR_NAMES = ["", "red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "grey"];

/**
 * @param {Layout} layout
 * @param {number} cell
 */
export const placeName = (layout, cell) => `row ${layout.row(cell) + 1}, column ${layout.column(cell) + 1}`;

export class Player {
  /** @type {Tool} */
  tool = "digit";
  /** Whether digits are clues. */
  editing = false;
  /** Which errors are spoken of. */
  errors = "clashes";
  /**
   * Known only while wrong digits are marked.
   * @type {number[] | undefined}
   */
  solution;
  /**
   * The text of each digit.
   * @type {string[]}
   */
  symbols = [];
  /** A digit picked with no cell to put it in, to be highlighted. */
  picked = 0;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.selection = new Selection(game.layout.size);
  }

  /**
   * 0 erases or, among clues, leaves the cell blank.
   * @param {number} digit
   * @param {Tool} tool
   * @returns {Result}
   */
  enter(digit, tool = this.tool) {
    const { game } = this;
    const { cells } = this.selection;
    if (this.editing) return this.#enterClue(digit);
    if (!digit) return this.erase();
    if (tool === "colour" && cells.length) return this.#colour(digit);
    const open = cells.filter((cell) => (tool === "digit" ? !game.layers.given[cell] : !game.values[cell]));
    if (!open.length) return this.#pick(digit);
    this.picked = 0;
    if (tool === "corner" || tool === "centre") return this.#mark(open, tool, digit);
    // One digit cannot go in cells that see each other, so there a mark is meant.
    const seen = open.flatMap((cell) => game.layout.groupsOf[cell]);
    if (new Set(seen).size < seen.length) return this.enter(digit, "corner");
    const moved = game.place(open, digit);
    return { moved, said: `${this.symbols[digit]} in ${this.#name(open)}${this.#fault(open[0])}` };
  }

  /**
   * Among clues, erasing a blank cell steps back first, as in text.
   * @returns {Result}
   */
  erase() {
    const { game, selection } = this;
    if (this.editing && selection.cells.length <= 1) {
      const stepsBack = !game.layers.given[selection.cursor];
      selection.set([Math.max(0, selection.cursor - Number(stepsBack))]);
    }
    const { cells } = selection;
    const moved = this.editing
      ? game.setClues(cells.map((cell) => [cell, 0]))
      : game.erase(cells, this.tool === "digit" ? "entry" : this.tool);
    return { moved, said: moved ? `Erased ${this.#name(cells)}` : "Nothing to erase" };
  }

  /**
   * Inserts a blank at the cursor (1) or deletes its cell (-1), and the clues after it move along.
   * @param {-1 | 1} direction
   * @returns {Result}
   */
  shift(direction) {
    const { cursor } = this.selection;
    const clues = this.game.layers.given.map(Number);
    if (direction > 0 && clues.at(-1)) {
      return { moved: false, said: "No room: the last cell has a clue", blocker: clues.length - 1 };
    }
    const shifted = direction > 0 ? clues.toSpliced(cursor, 0, 0) : [...clues.toSpliced(cursor, 1), 0];
    const changed = this.game.layout.cells.filter((cell) => shifted[cell] !== clues[cell]);
    const moved = this.game.setClues(changed.map((cell) => [cell, shifted[cell]]));
    this.selection.set([cursor]);
    const done = `${direction > 0 ? "Inserted a blank in" : "Deleted"} ${this.#name([cursor])}`;
    return { moved, said: moved ? done : "No clue follows" };
  }

  /**
   * Among clues, a placement sets one and an elimination removes one.
   * @param {Effects} step
   * @returns {Result}
   */
  apply(step) {
    const { game } = this;
    const { placements = [], eliminations = [] } = step;
    const { size } = game.layout;
    const fits = (/** @type {number} */ number) => Number.isInteger(number) && number >= 1 && number <= size;
    if (![...placements, ...eliminations].every(({ row, column }) => fits(row) && fits(column))) {
      throw new RangeError(`A step's rows and columns must be from 1 to ${size}.`);
    }
    if (![...placements, ...(this.editing ? [] : eliminations)].every(({ digit }) => fits(digit))) {
      throw new RangeError(`A step's digits must be from 1 to ${size}.`);
    }
    if (!this.editing) return { moved: game.apply(step), said: "" };
    const effects = [...eliminations.map((effect) => ({ ...effect, digit: 0 })), ...placements];
    return { moved: game.setClues(effects.map((effect) => [game.layout.cellAt(effect), effect.digit])), said: "" };
  }

  /**
   * Undo (-1) and redo (1) change only what is on show: the clues, or else the player's moves.
   * @param {-1 | 1} direction
   */
  canTravel(direction) {
    return Boolean(this.game.moveTowards(direction)) && this.game.changesClues(direction) === this.editing;
  }

  /**
   * @param {-1 | 1} direction
   * @returns {Result}
   */
  travel(direction) {
    if (!this.canTravel(direction)) return { moved: false, said: `Nothing to ${direction < 0 ? "undo" : "redo"}` };
    const cells = [...new Set(this.game.moveTowards(direction).map(({ cell }) => cell))];
    this.game.travel(direction);
    if (cells.length === 1) this.selection.set(cells);
    return { moved: true, said: `${direction < 0 ? "Undid" : "Redid"} the move in ${this.#name(cells)}` };
  }

  /**
   * @param {number} digit
   * @returns {Result}
   */
  #enterClue(digit) {
    const { game, selection } = this;
    const { cursor } = selection;
    const isLast = cursor === game.values.length - 1;
    // The cursor cannot leave the last cell, so one key too many would land on its clue.
    if (selection.pastEnd || (isLast && !digit && game.layers.given[cursor])) {
      return { moved: false, said: "That was the last cell", blocker: cursor };
    }
    const moved = game.setClues([[cursor, digit]]);
    selection.set([isLast ? cursor : cursor + 1]);
    selection.pastEnd = isLast && digit > 0;
    return { moved, said: `${this.symbols[digit] || "Blank"} in ${this.#name([cursor])}${this.#fault(cursor)}` };
  }

  /**
   * @param {number[]} cells
   * @param {"corner" | "centre"} layer
   * @param {number} digit
   * @returns {Result}
   */
  #mark(cells, layer, digit) {
    const { game } = this;
    const symbol = this.symbols[digit];
    if (game.toggleMark(cells, layer, digit)) {
      const marks = game.marks(layer);
      const added = cells.some((cell) => has(marks[cell], digit));
      return { moved: true, said: `${added ? "Added" : "Removed"} ${layer} mark ${symbol} in ${this.#name(cells)}` };
    }
    const blocker = game.layout.blocker(game.values, cells[0], digit);
    const reason = blocker?.group.kind === "constraint" ? "is ruled out by" : "is already in";
    return { moved: false, said: `${symbol} ${reason} ${blocker?.group.name}`, blocker: blocker?.cell };
  }

  /**
   * @param {number} colour
   * @returns {Result}
   */
  #colour(colour) {
    if (colour > COLOURS) return { moved: false, said: `Colours run from 1 to ${COLOURS}` };
    const { cells } = this.selection;
    const moved = this.game.toggleColour(cells, colour);
    const verb = this.game.layers.colour[cells[0]] ? "Added" : "Removed";
    return { moved, said: `${verb} ${COLOUR_NAMES[colour]} in ${this.#name(cells)}` };
  }

  /**
   * @param {number} digit
   * @returns {Result}
   */
  #pick(digit) {
    this.picked = this.picked === digit ? 0 : digit;
    const reason = this.selection.cells.length ? "That cell is filled" : "No cell is selected";
    return {
      moved: false,
      said: `${reason}. ${this.picked ? "Highlighting" : "Not highlighting"} ${this.symbols[digit]}`,
    };
  }

  /** @param {number} cell */
  #fault(cell) {
    const { layout, values } = this.game;
    if (!values[cell] || (this.errors === "none" && !this.editing)) return "";
    const blocker = layout.blocker(values, cell, values[cell]);
    if (blocker) return `. It clashes with ${placeName(layout, blocker.cell)}`;
    const cage = layout.cageOf.get(cell);
    if (cage && missesSum(cage, values)) return `. The cage does not add up to ${cage.sum}`;
    const broken = layout.brokenConstraints(values).find(({ cells }) => cells.includes(cell));
    if (broken) return `. It breaks ${broken.mention}`;
    return this.solution && this.solution[cell] !== values[cell] ? ". That is a mistake" : "";
  }

  /** @param {number[]} cells */
  #name(cells) {
    return cells.length === 1 ? placeName(this.game.layout, cells[0]) : `${cells.length} cells`;
  }
}
