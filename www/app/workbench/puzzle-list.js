// The puzzles that have been made, as a list of small pictures.

import { Pieces } from "../games/pieces.js";
import { removeWithUndo } from "../games/removal.js";
import { kindName } from "../kinds.js";
import { keepLabelled, language } from "../language.js";
import { levelName } from "../levels.js";
import { countFilled } from "../puzzles.js";
import { iconButton } from "../ui/button.js";
import { h } from "../ui/dom.js";
import { describeError } from "../ui/notice.js";
import { thumbnail } from "../ui/thumbnail.js";
import { t } from "./messages.js";

/** @import { Generated, Puzzle } from "../../lib/types.js" */

/** @typedef {Puzzle & Partial<Generated>} Listed */

/**
 * @param {Listed} listed
 * @returns {Puzzle}
 */
export const puzzleOf = ({ solution, level, shortfall, ...puzzle }) => puzzle;

/** @param {Puzzle} puzzle */
const identityOf = ({ givens, box, diagonals, windows, regions, cages, constraints, extras }) =>
  JSON.stringify([
    givens,
    box,
    diagonals,
    windows,
    regions,
    cages,
    ...(constraints ?? []),
    ...(extras ? [extras] : []),
  ]);

/**
 * The name is in the keys that earlier releases stored.
 * @type {Pieces<Listed>}
 */
const stored = new Pieces("shelf", ({ givens }) => Array.isArray(givens));

/** Storage holds the puzzles, and the list follows it, whichever tab changes it. */
export class PuzzleList {
  /**
   * By storage key.
   * @type {Map<string, {card: Element, saved: number, puzzle: Listed, identity: string}>}
   */
  #entries = new Map();
  #events;
  element = h("ol", { class: "puzzle-list", tabindex: -1 });

  /** @param {{onOpen: (puzzle: Puzzle) => void, onChange: () => void}} events */
  constructor(events) {
    this.#events = events;
    const followAll = () => {
      for (const key of [...this.#entries.keys(), ...stored.list().map(({ key }) => key)]) this.#follow(key);
    };
    keepLabelled(() => {
      this.element.ariaLabel = t("workbench-list");
      this.#entries.clear();
      this.element.replaceChildren();
      followAll();
    });
    stored.watch((key) => (key === null ? followAll() : this.#follow(key)));
  }

  get puzzles() {
    return this.#inOrder().map(({ puzzle }) => puzzle);
  }

  get size() {
    return this.#entries.size;
  }

  /**
   * Says whether it was new.
   * @param {Listed} puzzle
   */
  add(puzzle) {
    const identity = identityOf(puzzle);
    if ([...this.#entries.values()].some((entry) => entry.identity === identity)) return false;
    const key = stored.keyOf();
    stored.save(key, puzzle);
    this.#follow(key);
    return true;
  }

  /**
   * Removes some puzzles, or all, and offers to put them back.
   * @param {string[]} [keys]
   */
  remove(keys = [...this.#entries.keys()]) {
    const card = keys.length === 1 ? this.#entries.get(keys[0])?.card : undefined;
    const beside = card?.nextElementSibling ?? card?.previousElementSibling;
    removeWithUndo(keys, (count) => t("workbench-removed", { count }));
    (beside?.querySelector("button") ?? this.element).focus();
  }

  #inOrder() {
    return [...this.#entries.values()].sort((a, b) => a.saved - b.saved);
  }

  /**
   * Adds or removes a card, as storage has it.
   * @param {string} key
   */
  #follow(key) {
    const piece = stored.load(key);
    const entry = this.#entries.get(key);
    if (Boolean(piece) === Boolean(entry)) return;
    if (piece) {
      const { saved, work: puzzle } = piece;
      const card = this.#card(key, puzzle);
      this.element.insertBefore(card, this.#inOrder().find((other) => other.saved > saved)?.card ?? null);
      this.#entries.set(key, { card, saved, puzzle, identity: identityOf(puzzle) });
    } else {
      entry?.card.remove();
      this.#entries.delete(key);
    }
    this.#events.onChange();
  }

  /**
   * @param {string} key
   * @param {Listed} puzzle
   */
  #card(key, puzzle) {
    const name = puzzle.title ?? (puzzle.level ? levelName(puzzle.level) : t("workbench-untitled"));
    const clues = countFilled(puzzle.givens);
    const count =
      puzzle.cages && !clues ? t("cage-count", { count: puzzle.cages.length }) : t("clue-count", { count: clues });
    const open = h(
      "button",
      { type: "button", onclick: () => this.#events.onOpen(puzzleOf(puzzle)) },
      h("span", { class: "visually-hidden" }, t("workbench-open"), " "),
      thumbnail({ ...puzzleOf(puzzle), title: undefined }),
      h("strong", null, name),
      h("small", null, language.join([count, kindName(puzzle)])),
      puzzle.shortfall && h("small", { class: "shortfall" }, describeError(puzzle.shortfall)),
    );
    const bin = iconButton("trash", t("workbench-remove"), () => this.remove([key]));
    return h("li", null, open, bin);
  }
}
