// The positions along a path of steps. One position is kept and moved, so memory grows with the effects alone.

import { has, listOf, only, setOf } from "./digits.js";
import { Layout } from "./layout.js";
import { checkedPuzzle } from "./puzzle.js";

/** @import { Puzzle, Status, Step } from "../types.js" */
/** @typedef {{puzzle: Puzzle, steps: Step[], solution?: number[], status?: Status, stop?: string}} Path */

export class Walk {
  /** What each step taken so far changed: a placement as `[cell, 0]`, an elimination as `[cell, digit]`.
   * @type {[number, number][][]} */
  #taken = [];
  #values;
  #left;

  /**
   * @param {Path} path
   * @param {Layout} [known] one to keep if it fits, which saves drawing it again
   */
  constructor(path, known) {
    this.path = path;
    this.puzzle = checkedPuzzle(path.puzzle);
    const { givens, entries, candidates } = this.puzzle;
    this.layout = known?.fits(this.puzzle) ? known : new Layout(this.puzzle);
    this.#values = givens.map((given, cell) => given || (entries?.[cell] ?? 0));
    this.#left = givens.map((_, cell) => (candidates ? setOf(candidates[cell]) : ~0n));
  }

  /**
   * The digits and candidates before a step; past the last step, the end.
   * @param {number} index
   */
  at(index) {
    const { steps, solution } = this.path;
    const target = Math.min(index, steps.length);
    while (this.#taken.length > target) this.#back();
    while (this.#taken.length < target) this.#take(steps[this.#taken.length]);
    const values = [...(index >= steps.length && solution ? solution : this.#values)];
    return { values, candidates: this.layout.allowed(values).map((digits, cell) => digits & this.#left[cell]) };
  }

  /**
   * The same as a puzzle.
   * @param {number} index
   * @returns {Puzzle}
   */
  position(index) {
    const { values, candidates } = this.at(index);
    const entries = values.map((digit, cell) => (this.puzzle.givens[cell] ? 0 : digit));
    return { ...this.puzzle, entries, candidates: candidates.map(listOf) };
  }

  /** @param {Step} step */
  #take({ placements, eliminations }) {
    /** @type {[number, number][]} */
    const changes = [];
    for (const effect of placements) {
      const cell = this.layout.cellAt(effect);
      if (this.#values[cell] !== 0) continue;
      this.#values[cell] = effect.digit;
      changes.push([cell, 0]);
    }
    for (const effect of eliminations) {
      const cell = this.layout.cellAt(effect);
      if (!has(this.#left[cell] ?? 0n, effect.digit)) continue;
      this.#left[cell] ^= only(effect.digit);
      changes.push([cell, effect.digit]);
    }
    this.#taken.push(changes);
  }

  #back() {
    for (const [cell, digit] of this.#taken.pop() ?? []) {
      if (digit) this.#left[cell] ^= only(digit);
      else this.#values[cell] = 0;
    }
  }
}
