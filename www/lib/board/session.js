// One board's state: its game, the path or step on show, and its flags. It knows no DOM and no engine.

import { Game } from "../game/game.js";
import { Player } from "../game/player.js";
import { alphabet, emptyPuzzle, symbolsOf } from "../game/puzzle.js";
import { Selection } from "../game/selection.js";
import { english } from "../languages/load.js";
import { attentionOf, blankPosition, errorFlags, gamePosition, overlayOf, walkPosition } from "./scene.js";

/** @import { Result } from "../game/player.js" */
/** @import { Reach } from "../game/selection.js" */
/** @import { Walk } from "../game/walk.js" */
/** @import { Puzzle, Step } from "../types.js" */
/** @import { BoardLanguage } from "./language.js" */
/** @import { Flags, Scene } from "./scene.js" */
/** @import { Settings } from "./settings.js" */

/** @typedef {"load" | "move" | "undo" | "redo"} Cause */

/**
 * @typedef {object} Listeners
 * @property {() => void} draw
 * @property {(result: Result) => void} tell
 * @property {(cause: Cause) => void} changed
 * @property {(by: "player" | "engine") => void} solved
 */

export class Session {
  #player = new Player(new Game(emptyPuzzle(9)), english);
  /** @type {Walk | undefined} */
  walk;
  step = 0;
  frame = Infinity;
  /** @type {Step | undefined} */
  preview;
  /** @type {Flags} */
  flags = {};
  /** The first half of a two-digit number. */
  typed = "";
  #listeners;
  #stale = false;

  /**
   * @param {Settings} settings
   * @param {BoardLanguage} language
   * @param {Listeners} listeners
   */
  constructor(settings, language, listeners) {
    this.settings = settings;
    this.language = language;
    this.#listeners = listeners;
  }

  /** The player, kept in line with the settings and with the grid on show. */
  get player() {
    const player = this.#player;
    const { mode, errors, candidates, symbols } = this.settings;
    const puzzle = this.shownWalk?.puzzle ?? player.game.start;
    Object.assign(player, { editing: mode === "edit", errors, symbols: symbolsOf(puzzle, symbols) });
    if (player.selection.size !== puzzle.size) player.selection = new Selection(puzzle.size);
    player.game.marking = candidates;
    player.language = this.language.current;
    return player;
  }

  get shownWalk() {
    return this.settings.mode === "steps" ? this.walk : undefined;
  }

  /** The step that is drawn. */
  get shownStep() {
    return this.preview ?? this.shownWalk?.path.steps[this.step];
  }

  get editable() {
    return !this.settings.paused && (this.settings.mode === "play" || this.settings.mode === "edit");
  }

  get values() {
    const { game, editing } = this.player;
    return this.shownWalk?.at(this.step).values ?? (editing ? game.puzzle.givens : game.values);
  }

  /**
   * It names the symbols on show, so that a hint's words use them too.
   * @returns {Puzzle}
   */
  get position() {
    const { symbols, ...position } = this.shownWalk?.position(this.step) ?? this.player.game.position;
    const shown = alphabet({ ...position, symbols }, this.settings.symbols);
    return shown ? { ...position, symbols: shown } : position;
  }

  /** @returns {Scene} */
  get scene() {
    const { player, shownWalk: walk, shownStep: step, frame, flags, typed, settings } = this;
    const { layout } = walk ?? player.game;
    const { language } = player;
    if (settings.paused) {
      const blank = blankPosition(layout);
      return {
        ...blank,
        ...overlayOf(layout, undefined, 0, []),
        ...attentionOf(player, blank, "none"),
        selection: [],
        typed,
        language,
      };
    }
    const position = walk
      ? walkPosition(walk, this.step)
      : gamePosition(player, step, overlayOf(layout, step, frame, [flags]));
    const overlay = overlayOf(layout, step, frame, [flags, errorFlags(player, position, !walk)]);
    // A step has colours of its own, which highlights would muddy.
    const attention = attentionOf(player, position, step ? "none" : settings.highlight);
    return { ...position, ...overlay, ...attention, typed, language };
  }

  /** @param {Game} game */
  start(game) {
    const { tool, editing, selection, language } = this.player;
    this.#player = Object.assign(new Player(game, language), { tool });
    Object.assign(this, { walk: undefined, step: 0, frame: Infinity, preview: undefined, flags: {}, typed: "" });
    // The focus stays where it was, unless clues are to be typed from the top.
    if (editing) this.#player.selection.set([0]);
    else if (selection.size === game.layout.size) this.#player.selection.cursor = selection.cursor;
    this.refresh();
    this.#listeners.changed("load");
  }

  /**
   * @param {number} cell
   * @param {Reach} reach
   */
  select(cell, reach) {
    this.player.selection.reach(cell, reach);
    if (!this.isDigitFirst) this.player.picked = 0;
    this.refresh();
  }

  get isDigitFirst() {
    return this.editable && this.settings.mode === "play" && this.settings.entry === "digit-first";
  }

  /** Where the digit is chosen first, a tap ends by entering it, or by taking it out again. */
  enterPicked() {
    const { picked, selection, game, tool } = this.player;
    if (!this.isDigitFirst || !picked || !selection.cells.length) return;
    const [cell] = selection.cells;
    const isAlone = selection.cells.length === 1;
    if (isAlone && tool !== "colour" && game.layers.given[cell]) this.player.picked = game.values[cell];
    else {
      const isThere = isAlone && tool === "digit" && game.values[cell] === picked;
      this.play((player) => player.enter(isThere ? 0 : picked));
      this.player.picked = picked;
    }
    this.refresh();
  }

  /**
   * @param {(player: Player) => Result} act
   * @param {Cause} cause
   * @param {"player" | "engine"} by
   */
  play(act, cause = "move", by = "player") {
    const { player } = this;
    const wasComplete = player.game.complete;
    const result = act(player);
    this.refresh();
    this.#listeners.tell(result);
    if (!result.moved) return;
    this.preview = undefined;
    const solved = cause === "move" && !player.editing && !wasComplete && player.game.complete;
    this.#listeners.changed(cause);
    if (solved) this.#listeners.solved(by);
  }

  /** @param {"undo" | "redo"} cause */
  travel(cause) {
    this.play((player) => player.travel(cause === "undo" ? -1 : 1), cause);
  }

  /** Draws once, after all that the current task changes. */
  refresh() {
    if (!this.#stale) queueMicrotask(() => this.flush());
    this.#stale = true;
  }

  /** Draws now, if anything changed. */
  flush() {
    if (!this.#stale) return;
    this.#stale = false;
    this.#listeners.draw();
  }
}
