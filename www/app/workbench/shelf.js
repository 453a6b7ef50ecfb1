// The puzzles that have been made, as a list of small pictures.

import { unfinished } from "../games/unfinished.js";
import { countFilled, kindOf } from "../puzzles.js";
import { iconButton } from "../ui/button.js";
import { h } from "../ui/dom.js";
import { describeError, toast } from "../ui/notice.js";
import { thumbnail } from "../ui/thumbnail.js";
import { levelName, plural } from "../ui/words.js";

/** @import { Generated, Puzzle } from "../../lib/types.js" */

/** @typedef {Puzzle & Partial<Generated>} Shelved */

/** @param {Shelved} shelved @returns {Puzzle} */
export const puzzleOf = ({ solution, level, shortfall, ...puzzle }) => puzzle;

/** @param {Puzzle} puzzle */
const keyOf = ({ givens, box, diagonals, windows, regions, cages }) =>
  JSON.stringify([givens, box, diagonals, windows, regions, cages]);

/** @type {ReturnType<typeof unfinished<Shelved[]>>} */
const stored = unfinished("shelf", (all) => all.every((/** @type {Shelved} */ { givens }) => Array.isArray(givens)));

export class Shelf {
  /** @type {Map<Element, Shelved>} */
  #cards = new Map();
  /** @type {Set<string>} */
  #keys = new Set();
  #events;
  #isStale = false;
  element = h("ol", { class: "shelf", "aria-label": "Puzzles", tabindex: -1 });

  /** @param {{onOpen: (puzzle: Puzzle) => void, onChange: () => void}} events */
  constructor(events) {
    this.#events = events;
    for (const puzzle of stored.load() ?? []) this.add(puzzle);
  }

  get puzzles() {
    return [...this.#cards.values()];
  }

  /** Says whether it was new. @param {Shelved} puzzle */
  add(puzzle) {
    if (this.#keys.has(keyOf(puzzle))) return false;
    const name = puzzle.title ?? levelName(puzzle.level) ?? "Sudoku";
    const clues = countFilled(puzzle.givens);
    const count = puzzle.cages && !clues ? plural(puzzle.cages.length, "cage") : plural(clues, "clue");
    const open = h(
      "button",
      { type: "button", onclick: () => this.#events.onOpen(puzzleOf(puzzle)) },
      h("span", { class: "visually-hidden" }, "Open "),
      thumbnail({ ...puzzleOf(puzzle), title: undefined }),
      h("strong", null, name),
      h("small", null, [count, kindOf(puzzle)].filter(Boolean).join(", ")),
      puzzle.shortfall && h("small", { class: "shortfall" }, describeError(puzzle.shortfall)),
    );
    const card = h("li", null, open);
    card.append(iconButton("trash", "Remove this puzzle", () => this.remove([card])));
    this.#keys.add(keyOf(puzzle));
    this.#cards.set(card, puzzle);
    this.element.append(card);
    this.#changed();
    return true;
  }

  /** Removes some puzzles, or all, and offers to put them back. @param {Element[]} [cards] */
  remove(cards = [...this.#cards.keys()]) {
    const before = [...this.#cards];
    const beside = cards.length === 1 ? (cards[0].nextElementSibling ?? cards[0].previousElementSibling) : null;
    this.#arrange(before.filter(([card]) => !cards.includes(card)));
    (beside?.querySelector("button") ?? this.element).focus();
    const run = () => this.#arrange([...new Map([...before, ...this.#cards])]);
    toast(`Removed ${plural(cards.length, "puzzle")}.`, { label: "Undo", run });
  }

  /** @param {[Element, Shelved][]} cards */
  #arrange(cards) {
    this.#keys = new Set();
    this.#cards = new Map(cards.filter(([, puzzle]) => this.#keys.size < this.#keys.add(keyOf(puzzle)).size));
    this.element.replaceChildren(...this.#cards.keys());
    this.#changed();
  }

  /** Puzzles come many at a time, and are stored once for them all. */
  #changed() {
    if (!this.#isStale) {
      queueMicrotask(() => {
        this.#isStale = false;
        stored.save(this.puzzles);
      });
    }
    this.#isStale = true;
    this.#events.onChange();
  }
}
