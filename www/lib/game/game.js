// A game: a puzzle, what the player has written on it, and the moves that led there.
//
// A digit never deletes marks. It hides those that it rules out, so they are back as soon as it is gone.

import { has, listOf, only, setOf } from "./digits.js";
import { History, LAYERS, NUMBER_LAYERS } from "./history.js";
import { Layout } from "./layout.js";
import { checkedPuzzle, needsDescription, withoutProgress } from "./puzzle.js";

/** @import { Puzzle } from "../types.js" */
/** @import { Layer, Write } from "./history.js" */
/** @typedef {"notes" | "complete" | "auto"} Marking What centre marks mean. */
/** @typedef {{row: number, column: number, digit: number}} Effect */
/** @typedef {{placements?: Effect[], eliminations?: Effect[]}} Effects */
/** @typedef {{version: 1 | 2, puzzle: Puzzle, candidates: Marking, moves: string[], made: number}} Snapshot */

export class Game {
  /** @type {Marking} */
  marking = "notes";
  /** The time played, where a board keeps it. */
  seconds = 0;
  #history;
  #derived = { revision: -1, groups: 0, values: [0], allowed: [0n] };

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    /** The puzzle before any move. */
    this.start = checkedPuzzle(puzzle);
    const { size, givens, entries, candidates, pencil } = this.start;
    this.layout = new Layout(this.start);
    this.#history = new History(size);
    this.layers = this.#history.layers;
    for (const [cell, given] of givens.entries()) {
      this.layers[given ? "given" : "entry"][cell] = BigInt(given || (entries?.[cell] ?? 0));
    }
    for (const [cell, list] of candidates?.entries() ?? []) {
      if (this.values[cell]) continue;
      this.layers.centre[cell] = setOf(list);
      this.layers.ruledOut[cell] = this.allowed[cell] & ~setOf(list);
    }
    if (pencil?.corner) this.layers.corner = pencil.corner.map(setOf);
    if (pencil?.centre) this.layers.centre = pencil.centre.map(setOf);
    if (pencil?.colours) this.layers.colour = pencil.colours.map(BigInt);
  }

  /**
   * Throws a `TypeError` on damaged data.
   * @param {Snapshot} snapshot
   */
  static restore(snapshot) {
    if (![1, 2].includes(snapshot?.version)) throw new TypeError("This is no saved game of version 1 or 2.");
    const game = new Game(snapshot.puzzle);
    game.#history.load(snapshot.moves, snapshot.made);
    if (snapshot.candidates === "auto" || snapshot.candidates === "complete") game.marking = snapshot.candidates;
    return game;
  }

  /** @returns {Snapshot} */
  get snapshot() {
    const puzzle = structuredClone(this.start);
    const history = this.#history;
    // A board that knows only version 1 would overlook constraints and extras.
    const version = needsDescription(puzzle) ? 2 : 1;
    return { version, puzzle, candidates: this.marking, moves: history.save(), made: history.made };
  }

  /**
   * The puzzle as it came or, once its clues are edited, the new clues alone.
   * @returns {Puzzle}
   */
  get puzzle() {
    const givens = this.layers.given.map(Number);
    const rules = withoutProgress(this.start);
    return givens.every((digit, cell) => digit === rules.givens[cell]) ? { ...this.start } : { ...rules, givens };
  }

  /**
   * The puzzle as it stands, with candidates only if they say more than the digits do.
   * @returns {Puzzle}
   */
  get position() {
    const left = this.candidates;
    return {
      ...withoutProgress(this.puzzle),
      ...(this.layers.entry.some(Boolean) && { entries: this.layers.entry.map(Number) }),
      ...(left.some((digits, cell) => digits !== this.allowed[cell]) && { candidates: left.map(listOf) }),
    };
  }

  /**
   * The position, with all the player's marks and colours.
   * @returns {Puzzle}
   */
  get progress() {
    const { corner, colour } = this.layers;
    const centre = this.marking === "auto" ? this.candidates : this.layers.centre;
    const pencil = {
      ...(corner.some(Boolean) && { corner: corner.map(listOf) }),
      ...(centre.some(Boolean) && { centre: centre.map(listOf) }),
      ...(colour.some(Boolean) && { colours: colour.map(Number) }),
    };
    return { ...this.position, ...(Object.keys(pencil).length > 0 && { pencil }) };
  }

  get values() {
    return this.#derive().values;
  }

  /** For each empty cell, the digits that no peer holds. */
  get allowed() {
    return this.#derive().allowed;
  }

  /** What is still possible in each cell, going by the marks that can be trusted. */
  get candidates() {
    return this.allowed.map((digits, cell) => digits & ~this.excluded(cell));
  }

  /**
   * The marks to show in each cell.
   * @param {"corner" | "centre"} layer
   */
  marks(layer) {
    const possible = this.marking === "auto" ? this.candidates : this.allowed;
    if (layer === "centre" && this.marking === "auto") return possible;
    return possible.map((digits, cell) => digits & this.layers[layer][cell]);
  }

  get fullyMarked() {
    return !this.values.every(Boolean) && this.marks("centre").every((digits, cell) => digits || this.values[cell]);
  }

  get complete() {
    return this.values.every(Boolean) && !this.layout.awaitsDescription && !this.layout.clashes(this.values).length;
  }

  /**
   * Makes all that `edit` writes one move. Each kind of move says whether it changed anything.
   * @param {(write: Write) => void} edit
   */
  move(edit) {
    return this.#history.move(edit);
  }

  /**
   * 0 erases.
   * @param {number[]} cells
   * @param {number} digit
   */
  place(cells, digit) {
    return this.move((write) => {
      for (const cell of cells) if (!this.layers.given[cell]) write("entry", cell, digit);
    });
  }

  /**
   * Enters the digits of a whole grid, leaving cells that are 0 in it alone.
   * @param {number[]} digits
   */
  fill(digits) {
    return this.move((write) => {
      for (const [cell, digit] of digits.entries()) if (digit && !this.layers.given[cell]) write("entry", cell, digit);
    });
  }

  /** @param {[cell: number, digit: number][]} clues 0 removes a clue */
  setClues(clues) {
    return this.move((write) => {
      for (const [cell, digit] of clues) {
        write("given", cell, digit);
        write("entry", cell, 0);
      }
    });
  }

  /**
   * Marks the digit in those cells that allow it; if all have the mark, removes it.
   * @param {number[]} cells
   * @param {"corner" | "centre"} layer
   * @param {number} digit
   */
  toggleMark(cells, layer, digit) {
    const open = cells.filter((cell) => has(this.allowed[cell], digit));
    const shown = this.marks(layer);
    const adding = open.some((cell) => !has(shown[cell], digit));
    const automatic = layer === "centre" && this.marking === "auto";
    return this.move((write) => {
      for (const cell of open) {
        if (!automatic) this.#mark(write, layer, cell, digit, adding);
        if (automatic || adding) this.#mark(write, "struck", cell, digit, !adding);
        if (adding) this.#mark(write, "ruledOut", cell, digit, false);
      }
    });
  }

  /**
   * Colours the cells; if all have that colour, removes it.
   * @param {number[]} cells
   * @param {number} colour
   */
  toggleColour(cells, colour) {
    const removing = cells.every((cell) => Number(this.layers.colour[cell]) === colour);
    return this.move((write) => {
      for (const cell of cells) write("colour", cell, removing ? 0 : colour);
    });
  }

  /**
   * Erases the first layer that shows anything in these cells.
   * @param {number[]} cells
   * @param {Layer} first
   */
  erase(cells, first) {
    /** @type {Layer[]} */
    const order = [first, "entry", "centre", "corner", "colour"];
    return order.some((name) => {
      const layer = name === "centre" && this.marking === "auto" ? "struck" : name;
      const showing = cells.filter((cell) => layer === "entry" || layer === "colour" || !this.values[cell]);
      return this.move((write) => {
        for (const cell of showing) write(layer, cell, 0);
      });
    });
  }

  /**
   * A cell without marks that loses a candidate is given those that are left, or nothing would show.
   * @param {Effects} step
   */
  apply({ placements = [], eliminations = [] }) {
    const left = this.candidates;
    const marks = this.marks("centre");
    return this.move((write) => {
      for (const cell of eliminations.map((effect) => this.layout.cellAt(effect))) {
        if (!marks[cell] && this.marking !== "auto") write("centre", cell, left[cell]);
      }
      for (const effect of eliminations) {
        const cell = this.layout.cellAt(effect);
        this.#mark(write, "ruledOut", cell, effect.digit, true);
        this.#mark(write, "centre", cell, effect.digit, false);
        this.#mark(write, "corner", cell, effect.digit, false);
      }
      for (const effect of placements) {
        const cell = this.layout.cellAt(effect);
        if (!this.layers.given[cell]) write("entry", cell, effect.digit);
      }
    });
  }

  /** Back to the clues. Candidates that came with no entries may be a sukaku's, so they stay. */
  restart() {
    const { entries, candidates } = this.puzzle;
    const fresh = new Game({ ...withoutProgress(this.puzzle), candidates: entries ? undefined : candidates });
    return this.move((write) => {
      for (const layer of LAYERS) for (const cell of this.layout.cells) write(layer, cell, fresh.layers[layer][cell]);
    });
  }

  /**
   * Makes the changes that lead from one state of this puzzle to another.
   * @param {Game} before
   * @param {Game} after
   */
  copyChanges(before, after) {
    return this.move((write) => {
      for (const layer of LAYERS) {
        for (const cell of this.layout.cells) {
          const changed = before.layers[layer][cell] ^ after.layers[layer][cell];
          // A set of marks changes digit by digit, and a number all at once.
          const mask = changed && NUMBER_LAYERS.includes(layer) ? ~0n : changed;
          write(layer, cell, (this.layers[layer][cell] & ~mask) | (after.layers[layer][cell] & mask));
        }
      }
    });
  }

  /**
   * The move that undo (-1) or redo (1) would flip.
   * @param {-1 | 1} direction
   */
  moveTowards(direction) {
    return this.#history.moves[this.#history.made + Math.min(direction, 0)];
  }

  /** @param {-1 | 1} direction */
  changesClues(direction) {
    return this.moveTowards(direction)?.some(({ layer }) => layer === "given") ?? false;
  }

  /**
   * Undoes (-1) or redoes (1) one move.
   * @param {-1 | 1} direction
   */
  travel(direction) {
    if (!this.moveTowards(direction)) return false;
    this.#history.goTo(this.#history.made + direction);
    return true;
  }

  /**
   * The digits known not to be in a cell, beyond those that its peers hold.
   * @param {number} cell
   */
  excluded(cell) {
    const { ruledOut, struck, centre } = this.layers;
    if (this.marking === "auto") return ruledOut[cell] | struck[cell];
    return this.marking === "complete" && centre[cell] ? ruledOut[cell] | ~centre[cell] : ruledOut[cell];
  }

  /**
   * @param {Write} write
   * @param {Layer} layer
   * @param {number} cell
   * @param {number} digit
   * @param {boolean} present
   */
  #mark(write, layer, cell, digit, present) {
    const digits = this.layers[layer][cell];
    write(layer, cell, present ? digits | only(digit) : digits & ~only(digit));
  }

  #derive() {
    const { revision } = this.#history;
    const groups = this.layout.groups.length;
    if (this.#derived.revision !== revision || this.#derived.groups !== groups) {
      const values = this.layers.given.map((given, cell) => Number(given || this.layers.entry[cell]));
      this.#derived = { revision, groups, values, allowed: this.layout.allowed(values) };
    }
    return this.#derived;
  }
}
