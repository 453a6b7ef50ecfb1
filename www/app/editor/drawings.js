// Drawings that are not done yet. Each is kept under the game that was on the board, until it is done or removed.

import { remove } from "../../lib/storage.js";
import { Pieces } from "../games/pieces.js";
import { removeWithUndo } from "../games/removal.js";
import { hasVariantRules } from "../kinds.js";
import { language } from "../language.js";
import { iconButton, rowButton } from "../ui/button.js";
import { h } from "../ui/dom.js";
import { blankDraft, draftOf, drawingOf, puzzleOf } from "./draft.js";
import { t } from "./messages.js";
import { SIZES } from "./rules.js";

/** @import { Host } from "../parts.js" */
/** @import { Draft } from "./draft.js" */

/** @type {Pieces<Draft>} */
const stored = new Pieces("drawing", (work) => puzzleOf(whole(work)).givens.length === work.base.size ** 2);

/**
 * One stored before constraints could be drawn has no list of them.
 * @param {Draft} work
 * @returns {Draft}
 */
const whole = (work) => ({ ...work, constraints: work.constraints ?? [] });

const NOTHING_DRAWN = drawingOf(blankDraft(0));

/**
 * Such as "9×9, 12 cages".
 * @param {Draft} draft
 */
function describe({ base: { size, title }, cages, regions, constraints, diagonals, windows }) {
  return language.join([
    title,
    `${size}×${size}`,
    cages.length && t("cage-count", { count: cages.length }),
    regions.length && t("region-count", { count: regions.length }),
    constraints.length && t("constraint-count", { count: constraints.length }),
    diagonals && t("drawing-diagonals"),
    windows && t("drawing-windows"),
  ]);
}

export class Drawings {
  /**
   * What the editor starts from. A classic that is being played would only be in the way.
   * @type {Draft}
   */
  fromBoard;
  #key;
  #usesBoard;
  /** @type {{key: string, drawing: string} | undefined} */
  #aside;

  /** @param {Host} host */
  constructor({ puzzle, gameId, isDraft }) {
    this.#key = stored.keyOf(gameId);
    this.#usesBoard = isDraft || hasVariantRules(puzzle);
    this.fromBoard = this.#usesBoard ? draftOf(puzzle) : blankDraft(SIZES.includes(puzzle.size) ? puzzle.size : 9);
  }

  /** The one that is being drawn, in this tab or another. */
  get own() {
    const piece = stored.load(this.#key);
    return piece && this.#onBoard(whole(piece.work));
  }

  /**
   * A drawing with the clues that were typed on the board since, and its title.
   * @param {Draft} draft
   * @returns {Draft}
   */
  #onBoard({ boardClues, ...draft }) {
    const { base } = this.fromBoard;
    if (!this.#usesBoard || base.size !== draft.base.size) return draft;
    const givens = base.givens.map((digit, cell) =>
      digit === (boardClues?.[cell] ?? 0) ? draft.base.givens[cell] : digit,
    );
    return { ...draft, base: { ...base, givens } };
  }

  /** @param {Draft} draft */
  save(draft) {
    const isWork = ![NOTHING_DRAWN, drawingOf(this.fromBoard)].includes(drawingOf(draft));
    if (isWork) stored.save(this.#key, { ...draft, boardClues: this.fromBoard.base.givens });
    else this.finish();
    // An undo has brought it back.
    if (this.#aside?.drawing === drawingOf(draft)) remove(this.#aside.key);
  }

  /** Keeps the one that is being drawn in the list of earlier drawings, before another takes its place. */
  setAside() {
    const { own } = this;
    if (!own) return;
    this.#aside = { key: stored.keyOf(), drawing: drawingOf(own) };
    stored.save(this.#aside.key, own);
  }

  finish() {
    remove(this.#key);
  }

  /**
   * @param {() => void} listener
   * @param {AbortSignal} signal
   */
  watch(listener, signal) {
    stored.watch(listener, signal);
  }

  /**
   * A row for each drawing that was begun on another game.
   * @param {(draft: Draft) => void} onChoose
   */
  otherRows(onChoose) {
    const others = stored.list().filter(({ key }) => key !== this.#key);
    return others.reverse().map((piece) => {
      const [key, work] = [piece.key, whole(piece.work)];
      const choose = () => {
        // What is on the canvas now joins the list, and the chosen one leaves it.
        this.setAside();
        onChoose(work);
        remove(key);
      };
      const row = rowButton(t("drawing-continue"), choose, { icon: "history", detail: describe(work) });
      const discard = () => removeWithUndo([key], (count) => t("drawings-removed", { count }));
      const bin = iconButton("trash", t("drawing-remove", { drawing: describe(work) }), discard);
      return h("div", { class: "spread" }, row, bin);
    });
  }
}
