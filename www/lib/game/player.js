// Turns what a player does (a digit, with a tool, on a selection) into moves, and says what came of it.

import { has } from "./digits.js";
import { COLOURS } from "./history.js";
import { missesSum } from "./layout.js";
import { colourName, groupName, placeName } from "./names.js";
import { Selection } from "./selection.js";

/** @import { Effects, Game } from "./game.js" */
/** @import { Language } from "../languages/language.js" */
/** @typedef {"digit" | "corner" | "centre" | "colour"} Tool */
/** @typedef {{moved: boolean, said: string, blocker?: number}} Result `blocker` is the cell that was in the way. */

/** @type {Tool[]} */
export const TOOLS = ["digit", "corner", "centre", "colour"];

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

  /**
   * @param {Game} game
   * @param {Language} language
   */
  constructor(game, language) {
    this.game = game;
    this.language = language;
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
    return { moved, said: this.#entered(digit, open) };
  }

  /**
   * Among clues, erasing a blank cell steps back first, as in text.
   * @returns {Result}
   */
  erase() {
    const { game, selection } = this;
    const { t } = this.language;
    if (this.editing && selection.cells.length <= 1) {
      const stepsBack = !game.layers.given[selection.cursor];
      selection.set([Math.max(0, selection.cursor - Number(stepsBack))]);
    }
    const { cells } = selection;
    const moved = this.editing
      ? game.setClues(cells.map((cell) => [cell, 0]))
      : game.erase(cells, this.tool === "digit" ? "entry" : this.tool);
    return { moved, said: moved ? t("move-erased", { place: this.#name(cells) }) : t("move-nothing-to-erase") };
  }

  /**
   * Inserts a blank at the cursor (1) or deletes its cell (-1), and the clues after it move along.
   * @param {-1 | 1} direction
   * @returns {Result}
   */
  shift(direction) {
    const { cursor } = this.selection;
    const { t } = this.language;
    const clues = this.game.layers.given.map(Number);
    if (direction > 0 && clues.at(-1)) {
      return { moved: false, said: t("move-no-room"), blocker: clues.length - 1 };
    }
    const shifted = direction > 0 ? clues.toSpliced(cursor, 0, 0) : [...clues.toSpliced(cursor, 1), 0];
    const changed = this.game.layout.cells.filter((cell) => shifted[cell] !== clues[cell]);
    const moved = this.game.setClues(changed.map((cell) => [cell, shifted[cell]]));
    this.selection.set([cursor]);
    const done = t(direction > 0 ? "move-inserted" : "move-deleted", { place: this.#name([cursor]) });
    return { moved, said: moved ? done : t("move-no-clue-follows") };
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
    const { t } = this.language;
    const act = direction < 0 ? "undo" : "redo";
    if (!this.canTravel(direction)) return { moved: false, said: t(`move-nothing-to-${act}`) };
    const cells = [...new Set(this.game.moveTowards(direction).map(({ cell }) => cell))];
    this.game.travel(direction);
    if (cells.length === 1) this.selection.set(cells);
    return { moved: true, said: t(`move-${act}`, { place: this.#name(cells) }) };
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
      return { moved: false, said: this.language.t("move-last-cell"), blocker: cursor };
    }
    const moved = game.setClues([[cursor, digit]]);
    selection.set([isLast ? cursor : cursor + 1]);
    selection.pastEnd = isLast && digit > 0;
    return { moved, said: this.#entered(digit, [cursor]) };
  }

  /**
   * @param {number[]} cells
   * @param {"corner" | "centre"} layer
   * @param {number} digit
   * @returns {Result}
   */
  #mark(cells, layer, digit) {
    const { game, language } = this;
    const symbol = this.symbols[digit];
    if (game.toggleMark(cells, layer, digit)) {
      const marks = game.marks(layer);
      const change = cells.some((cell) => has(marks[cell], digit)) ? "added" : "removed";
      return { moved: true, said: language.t(`move-${change}-${layer}`, { digit: symbol, place: this.#name(cells) }) };
    }
    const blocker = game.layout.blocker(game.values, cells[0], digit);
    if (!blocker) return { moved: false, said: "" };
    const name = groupName(language, game.layout, blocker.group);
    const said =
      blocker.group.kind === "constraint"
        ? language.t("move-ruled-out", { digit: symbol, constraint: name })
        : language.t("move-already-in", { digit: symbol, group: name });
    return { moved: false, said, blocker: blocker.cell };
  }

  /**
   * @param {number} colour
   * @returns {Result}
   */
  #colour(colour) {
    const { language } = this;
    if (colour > COLOURS) return { moved: false, said: language.t("move-no-such-colour", { count: COLOURS }) };
    const { cells } = this.selection;
    const moved = this.game.toggleColour(cells, colour);
    const change = this.game.layers.colour[cells[0]] ? "added" : "removed";
    const slots = { colour: colourName(language, colour), place: this.#name(cells) };
    return { moved, said: language.t(`move-${change}-colour`, slots) };
  }

  /**
   * @param {number} digit
   * @returns {Result}
   */
  #pick(digit) {
    this.picked = this.picked === digit ? 0 : digit;
    const { language } = this;
    const reason = language.t(this.selection.cells.length ? "move-cell-filled" : "move-no-selection");
    const effect = language.t(this.picked ? "move-highlighting" : "move-not-highlighting", {
      digit: this.symbols[digit],
    });
    return { moved: false, said: language.heading(reason) + effect };
  }

  /**
   * What is said of a digit that was just entered.
   * @param {number} digit 0 for a blank
   * @param {number[]} cells
   */
  #entered(digit, cells) {
    const { language } = this;
    const place = this.#name(cells);
    if (!digit) return language.t("move-blank", { place });
    const move = language.t("move-digit", { digit: this.symbols[digit], place });
    const fault = this.#fault(cells[0]);
    return fault ? language.heading(move) + fault : move;
  }

  /** @param {number} cell */
  #fault(cell) {
    const { layout, values } = this.game;
    const { t } = this.language;
    if (!values[cell] || (this.errors === "none" && !this.editing)) return "";
    const blocker = layout.blocker(values, cell, values[cell]);
    if (blocker) return t("move-clashes", { place: this.#name([blocker.cell]) });
    const cage = layout.cageOf.get(cell);
    if (cage && missesSum(cage, values)) return t("move-misses-sum", { sum: cage.sum });
    const broken = layout.brokenConstraints(values).find(({ cells }) => cells.includes(cell));
    if (broken) return t("move-breaks", { constraint: broken.mention });
    return this.solution && this.solution[cell] !== values[cell] ? t("move-mistake") : "";
  }

  /** @param {number[]} cells */
  #name(cells) {
    const { language, game } = this;
    if (cells.length === 1) return placeName(language, game.layout, cells[0]);
    return language.t("cell-count", { count: cells.length });
  }
}
