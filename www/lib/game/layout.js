// A puzzle's geometry: enough to mark clashes and keep candidates while the engine is not yet loaded.

import { breakers } from "./constraints.js";
import { allDigits, has, only, range } from "./digits.js";
import { needsDescription } from "./puzzle.js";

/** @import { Cage, Described, Description, Puzzle } from "../types.js" */
/** @typedef {"row" | "column" | "box" | "region" | "diagonal" | "window" | "cage" | "constraint"} GroupKind */

/**
 * A house, a cage or a part of a constraint: no digit repeats in it.
 * @typedef {object} Group
 * @property {GroupKind} kind
 * @property {number} index its place among those of its kind, from 0; for a part, that of its constraint
 * @property {number[]} cells
 */

/**
 * The squarest box that is no taller than wide.
 * @param {number} size
 * @returns {[number, number]}
 */
function defaultBox(size) {
  let tall = Math.floor(Math.sqrt(size));
  while (size % tall) tall--;
  return [tall, size / tall];
}

/** @param {Puzzle} puzzle */
const rulesKey = ({ size, box, diagonals, windows, regions, cages, constraints, extras }) =>
  JSON.stringify([
    size,
    box ?? defaultBox(size),
    !diagonals,
    !windows,
    regions,
    cages ?? [],
    constraints ?? [],
    extras,
  ]);

export class Layout {
  /** @type {Group[]} */
  groups = [];
  /**
   * The engine's account of the constraints, once it has come.
   * @type {Description | undefined}
   */
  description;
  /**
   * The constraints on each cell that has any.
   * @type {Map<number, Described[]>}
   */
  constraintsOf = new Map();
  #key;
  #needsDescription;
  /** The language of the description's words. */
  #lang = "";

  /**
   * Regions may be of any size, so that a draft can be drawn.
   * @param {Puzzle} puzzle
   */
  constructor(puzzle) {
    const { size, regions } = puzzle;
    const [tall, wide] = puzzle.box ?? defaultBox(size);
    this.#key = rulesKey(puzzle);
    this.#needsDescription = needsDescription(puzzle);
    this.extras = puzzle.extras;
    this.size = size;
    this.cells = range(size * size);
    /** @type {Group[][]} */
    this.groupsOf = this.cells.map(() => []);
    /** @type {Cage[]} */
    this.cages = puzzle.cages ?? [];
    /** @type {Map<number, Cage>} */
    this.cageOf = new Map(this.cages.flatMap((cage) => cage.cells.map((cell) => [cell, cage])));

    this.#partition("row", (cell) => this.row(cell));
    this.#partition("column", (cell) => this.column(cell));
    if (regions) this.#partition("region", (cell) => regions[cell]);
    else if (tall > 1 && wide > 1) {
      this.#partition("box", (cell) => Math.floor(this.row(cell) / tall) * tall + Math.floor(this.column(cell) / wide));
    }
    if (puzzle.diagonals) {
      this.#partition("diagonal", (cell) => (this.row(cell) === this.column(cell) ? 0 : -1));
      this.#partition("diagonal", (cell) => (this.row(cell) + this.column(cell) === size - 1 ? 1 : -1));
    }
    if (puzzle.windows) this.#partition("window", (cell) => this.#windowOf(cell));
    for (const [index, { cells }] of this.cages.entries()) this.#add({ kind: "cage", index, cells });
  }

  /** Whether it has constraints or drawings that it knows nothing of yet. */
  get awaitsDescription() {
    return this.#needsDescription && !this.description;
  }

  /** @param {string} lang */
  lacksDescriptionIn(lang) {
    return this.#needsDescription && this.#lang !== lang;
  }

  /**
   * @param {Description} description it replaces any in another language
   * @param {string} lang
   */
  describe(description, lang) {
    const isFirst = !this.description;
    this.description = description;
    this.#lang = lang;
    this.constraintsOf.clear();
    for (const [index, constraint] of description.constraints.entries()) {
      for (const cell of new Set(constraint.cells)) {
        this.constraintsOf.set(cell, [...(this.constraintsOf.get(cell) ?? []), constraint]);
      }
      for (const { cells, distinct } of constraint.parts) {
        if (distinct && isFirst) this.#add({ kind: "constraint", index, cells });
      }
    }
  }

  /**
   * Each constraint that cannot be met, with the filled cells at fault.
   * @param {number[]} values
   */
  brokenConstraints(values) {
    const { description } = this;
    const faults = description?.constraints.map((each) => ({ ...each, cells: breakers(each, description, values) }));
    return faults?.filter(({ cells }) => cells.length) ?? [];
  }

  /**
   * Whether a puzzle has this very geometry.
   * @param {Puzzle} puzzle
   */
  fits(puzzle) {
    return rulesKey(puzzle) === this.#key;
  }

  /**
   * From 0.
   * @param {number} cell
   */
  row(cell) {
    return Math.floor(cell / this.size);
  }

  /**
   * From 0.
   * @param {number} cell
   */
  column(cell) {
    return cell % this.size;
  }

  /**
   * The cell of a step's effect, whose row and column count from 1.
   * @param {{row: number, column: number}} place
   */
  cellAt({ row, column }) {
    return (row - 1) * this.size + column - 1;
  }

  /** @param {GroupKind[]} kinds */
  groupsOfKind(...kinds) {
    return this.groups.filter(({ kind }) => kinds.includes(kind));
  }

  /**
   * Another cell that holds `digit` and sees `cell`.
   * @param {number[]} values
   * @param {number} cell
   * @param {number} digit
   */
  blocker(values, cell, digit) {
    for (const group of this.groupsOf[cell]) {
      const other = group.cells.find((peer) => peer !== cell && values[peer] === digit);
      if (other !== undefined) return { cell: other, group };
    }
    return undefined;
  }

  /**
   * The cells whose digit is repeated in a group, or breaks a sum or a constraint.
   * @param {number[]} values
   */
  clashes(values) {
    /** @type {Set<number>} */
    const found = new Set();
    for (const { cells } of this.groups) {
      let [seen, repeated] = [0n, 0n];
      for (const cell of cells) {
        repeated |= seen & only(values[cell]);
        seen |= only(values[cell]);
      }
      if (repeated) for (const cell of cells) if (has(repeated, values[cell])) found.add(cell);
    }
    for (const cage of this.cages) if (missesSum(cage, values)) for (const cell of cage.cells) found.add(cell);
    for (const { cells } of this.brokenConstraints(values)) for (const cell of cells) found.add(cell);
    return [...found];
  }

  /**
   * For each empty cell, the digits that no peer holds.
   * @param {number[]} values
   */
  allowed(values) {
    const all = allDigits(this.size);
    const allowed = values.map((digit) => (digit ? 0n : all));
    for (const { cells } of this.groups) {
      const free = ~cells.reduce((used, cell) => used | only(values[cell]), 0n);
      for (const cell of cells) if (!values[cell]) allowed[cell] &= free;
    }
    return allowed;
  }

  /**
   * Windows are square, with a gap of one cell between and around them.
   * @param {number} cell
   */
  #windowOf(cell) {
    const side = Math.round(Math.sqrt(this.size));
    const band = (/** @type {number} */ line) => (line % (side + 1) ? Math.floor(line / (side + 1)) : -1);
    const down = band(this.row(cell));
    const across = band(this.column(cell));
    return down < 0 || across < 0 ? -1 : down * (side - 1) + across;
  }

  /**
   * @param {GroupKind} kind
   * @param {(cell: number) => number} indexOf negative for a cell in none
   */
  #partition(kind, indexOf) {
    /** @type {number[][]} */
    const parts = range(this.size).map(() => []);
    for (const cell of this.cells) parts[indexOf(cell)]?.push(cell);
    for (const [index, cells] of parts.entries()) {
      if (cells.length) this.#add({ kind, index, cells });
    }
  }

  /** @param {Group} group */
  #add(group) {
    this.groups.push(group);
    for (const cell of group.cells) this.groupsOf[cell].push(group);
  }
}

/**
 * Whether a cage is full, with the wrong total.
 * @param {Cage} cage
 * @param {number[]} values
 */
export function missesSum({ sum, cells }, values) {
  return cells.every((cell) => values[cell]) && cells.reduce((total, cell) => total + values[cell], 0) !== sum;
}
