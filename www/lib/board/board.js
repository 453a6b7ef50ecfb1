// <sudoqed-board>: its public interface, as docs/element.md describes it.

import { Game } from "../game/game.js";
import { mend, rewind } from "../game/mistakes.js";
import { TOOLS } from "../game/player.js";
import { Walk } from "../game/walk.js";
import { solve } from "../index.js";
import { errorText } from "../languages/errors.js";
import { Chrome } from "./chrome.js";
import { Keyboard } from "./keyboard.js";
import { BoardLanguage } from "./language.js";
import { Loader } from "./loader.js";
import { listenForSelecting, listenForZooming } from "./pointer.js";
import { Session } from "./session.js";
import { Settings } from "./settings.js";

/** @import { Effects, Snapshot } from "../game/game.js" */
/** @import { Slip } from "../game/mistakes.js" */
/** @import { Path } from "../game/walk.js" */
/** @import { Outcome, Puzzle, Step } from "../types.js" */
/** @import { Cause } from "./session.js" */

const GAME_ATTRIBUTES = ["level", "size", "seed", "variant", "storage-key"];
const VIEW_ATTRIBUTES = [
  "mode",
  "candidates",
  "errors",
  "highlight",
  "symbols",
  "theme",
  "bare",
  "paused",
  "multiple",
  "entry",
  "tools",
  "hints",
  "clock",
  "aria-label",
];

/** A Sudoku to play, view, enter or step through. */
export class SudoqedBoard extends Settings {
  static observedAttributes = ["puzzle", "lang", ...GAME_ATTRIBUTES, ...VIEW_ATTRIBUTES];

  #language = new BoardLanguage(this, () => this.#session.refresh());
  /** @type {Session} */
  #session = new Session(this, this.#language, {
    draw: () => this.#draw(),
    tell: (result) => this.#chrome.tell(result),
    changed: (cause) => this.#changed(cause),
    solved: (by) => this.#solved(by),
  });
  #loader = new Loader(this.#session, (error) => this.#fail(error));
  /** @type {Chrome} */
  #chrome = new Chrome(this);
  #keyboard = new Keyboard(this.#session, this.#chrome.view);
  /** Aborted when the board leaves the page. */
  #whileConnected = new AbortController();

  constructor() {
    super();
    listenForSelecting(this.#session, this.#chrome.view);
    listenForZooming(this.#chrome.view);
  }

  connectedCallback() {
    // Properties that a script set before the element was defined hide the real ones.
    for (const [name, value] of Object.entries(this)) {
      if (name in SudoqedBoard.prototype && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
    }
    this.#language.connect();
    if (this.#whileConnected.signal.aborted) {
      this.#whileConnected = new AbortController();
      this.#loader.resume();
    }
    this.#chrome.view.viewport.connect();
    this.#session.refresh();
  }

  disconnectedCallback() {
    this.#keyboard.enterTyped();
    this.#language.disconnect();
    this.#chrome.view.viewport.disconnect();
    // A board that is only being moved keeps its work.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#loader.stop();
      this.#whileConnected.abort();
    });
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} now
   */
  attributeChangedCallback(name, before, now) {
    if (name === "puzzle") this.#loader.request(now);
    if (before === now) return;
    if (name === "lang") this.#language.update();
    if (GAME_ATTRIBUTES.includes(name)) this.#loader.request();
    if (name === "mode" && now === "edit" && !this.selection.length) this.selection = [0];
    this.#session.refresh();
  }

  /** Settles once the last puzzle asked for is shown or refused, and the board's language has loaded or failed to. */
  get ready() {
    this.#language.update();
    return this.#loader.ready.then(() => this.#language.ready);
  }

  /**
   * The puzzle, without the moves made on it. Setting text or an object starts a new game.
   * @returns {Puzzle}
   */
  get puzzle() {
    return structuredClone(this.#game.puzzle);
  }
  /** @param {Puzzle | string | null} source `null` asks for another puzzle of `level` */
  set puzzle(source) {
    this.#loader.request(source ?? null, !source);
  }

  /**
   * The digits on show, row by row, with 0 for a blank.
   * @returns {number[]}
   */
  get values() {
    return [...this.#session.values];
  }

  /**
   * The puzzle as it stands, with candidates only where they can be trusted: what `hint` takes.
   * @returns {Puzzle}
   */
  get position() {
    return structuredClone(this.#session.position);
  }

  /**
   * The player's game in any mode, with every mark and colour: what a link should carry.
   * @returns {Puzzle}
   */
  get progress() {
    return structuredClone(this.#game.progress);
  }

  /** Whether every empty cell has centre marks. */
  get fullyMarked() {
    return this.#game.fullyMarked;
  }

  /** Whether the player's grid is full and breaks no rule. */
  get complete() {
    return this.#game.complete;
  }

  get canUndo() {
    return this.#session.player.canTravel(-1);
  }

  get canRedo() {
    return this.#session.player.canTravel(1);
  }

  /** The selected cells; the last has the cursor. */
  get selection() {
    return [...this.#session.player.selection.cells];
  }
  set selection(cells) {
    this.#session.player.selection.set(cells ?? []);
    this.#session.refresh();
  }

  /** What a digit does. */
  get tool() {
    return this.#session.player.tool;
  }
  set tool(tool) {
    if (TOOLS.includes(tool)) this.#session.player.tool = tool;
    this.#session.refresh();
  }

  /** The digit that is highlighted, or 0. Where the digit is chosen first, a tap on a cell enters it. */
  get picked() {
    return this.#session.player.picked;
  }
  set picked(digit) {
    const { player } = this.#session;
    player.picked = Number.isInteger(digit) && digit > 0 && digit <= player.game.layout.size ? digit : 0;
    this.#session.refresh();
  }

  /** The time played, while the board has a `clock`. */
  get seconds() {
    return this.#game.seconds;
  }

  /**
   * The whole game with its history, as JSON data. Setting a damaged one throws and changes nothing.
   * @returns {Snapshot}
   */
  get snapshot() {
    return this.#game.snapshot;
  }
  set snapshot(snapshot) {
    this.#loader.restore(Game.restore(snapshot));
  }

  /**
   * What the `steps` mode shows, as `explain` gives it. It never alters the game.
   * @returns {Path | undefined}
   */
  get path() {
    return this.#session.walk?.path;
  }
  /** @param {Path | null | undefined} path */
  set path(path) {
    const session = this.#session;
    const last = session.walk;
    const shown = session.shownStep;
    session.walk = path ? new Walk(path, last?.layout ?? this.#game.layout) : undefined;
    session.step = Math.min(session.step, path?.steps.length ?? 0);
    if (session.shownStep !== shown) session.frame = Infinity;
    session.refresh();
  }

  /** An index into `path.steps`; at its length, the end is shown. */
  get step() {
    return this.#session.step;
  }
  set step(index) {
    const step = Math.max(0, Math.min(Math.trunc(index) || 0, this.path?.steps.length ?? Infinity));
    this.#show({ step, frame: Infinity, preview: undefined });
  }

  /**
   * A step drawn on `position`: a hint, or an alternative to the path's step. A move clears it.
   * @returns {Step | undefined}
   */
  get preview() {
    return this.#session.preview;
  }
  /** @param {Step | null | undefined} step */
  set preview(step) {
    if ((step ?? undefined) !== this.preview) this.#show({ preview: step ?? undefined, frame: Infinity });
  }

  /** The frame of the drawn step, from 0; `Infinity` is the last. */
  get frame() {
    return this.#session.frame;
  }
  set frame(frame) {
    this.#show({ frame: Math.max(0, Math.trunc(frame) || 0) });
  }

  /** Cells or candidates to mark, by kind. */
  get flags() {
    return this.#session.flags;
  }
  set flags(flags) {
    this.#show({ flags: flags ?? {} });
  }

  /**
   * Fills the grid as one move. Where there is no solution, the board says so and fires `error`.
   * @param {{signal?: AbortSignal, timeout?: number}} [options]
   * @returns {Promise<Outcome>}
   */
  async solve({ signal, timeout } = {}) {
    await this.ready;
    const game = this.#game;
    const { tag: lang, t } = this.#language.current;
    const cancel = AbortSignal.any([this.#whileConnected.signal, ...(signal ? [signal] : [])]);
    /** @type {Outcome} */
    const outcome = await solve(game.puzzle, { signal: cancel, timeout, lang }).catch((error) => {
      if (!cancel.aborted) this.#fail(error);
      throw error;
    });
    const [solution] = outcome.solutions;
    if (game !== this.#game) return outcome;
    if (solution) this.#session.play(() => ({ moved: game.fill(solution), said: "" }), "move", "engine");
    else if (outcome.byKnownRules) this.#fail(new Error(t("unsettled")));
    else this.#fail(new Error(t(outcome.status === "none" ? "no-solution" : "no-solution-in-time")));
    return outcome;
  }

  /**
   * Acts on the selection with the current tool. 0 erases or, among clues, skips the cell.
   * @param {number} digit
   */
  enter(digit) {
    const { size } = this.#game.layout;
    if (!Number.isInteger(digit) || digit < 0 || digit > size)
      throw new RangeError(`A digit must be from 0 to ${size}.`);
    this.#keyboard.enterTyped();
    if (this.#session.editable) this.#session.play((player) => player.enter(digit));
  }

  /** Erases the selected cells' digits or, if they have none, their marks or colours. */
  erase() {
    this.#keyboard.enterTyped();
    if (this.#session.editable) this.#session.play((player) => player.erase());
  }

  /** Among clues, puts a blank at the cursor, and moves the clues from there on one cell along. */
  insertCell() {
    this.#shift(1);
  }

  /** Among clues, takes out the cursor's cell, and moves the clues after it one cell back. */
  deleteCell() {
    this.#shift(-1);
  }

  undo() {
    this.#keyboard.enterTyped();
    this.#session.travel("undo");
  }

  redo() {
    this.#keyboard.enterTyped();
    this.#session.travel("redo");
  }

  /** Clears all that the player wrote, as one move. */
  restart() {
    this.#session.play(({ game }) => ({ moved: game.restart(), said: "" }));
  }

  /**
   * Makes a step's placements and eliminations as one move; in the `edit` mode, they add and remove clues.
   * @param {Effects} step
   */
  apply(step) {
    this.#session.play((player) => player.apply(step));
  }

  /**
   * Undoes to just before the first of `hint`'s mistakes was made.
   * @param {Slip[]} mistakes
   */
  rewind(mistakes) {
    this.#session.play(({ game }) => ({ moved: rewind(game, mistakes), said: "" }), "undo");
  }

  /**
   * Takes out `hint`'s mistakes as one move, and keeps the moves that do not rest on them.
   * @param {Slip[]} mistakes
   */
  mend(mistakes) {
    this.#session.play(({ game }) => ({ moved: mend(game, mistakes), said: "" }));
  }

  /**
   * Acts on a key that was pressed elsewhere and, if it was of use, takes the focus and says so.
   * @param {KeyboardEvent} event
   */
  handleKey(event) {
    const isUsed = this.#keyboard.press(event);
    if (isUsed) this.focus();
    return isUsed;
  }

  /**
   * The candidate nearest to a point of the screen, in the cell there.
   * @param {number} clientX
   * @param {number} clientY
   */
  candidateAt(clientX, clientY) {
    return this.#chrome.view.candidateAt({ clientX, clientY });
  }

  /**
   * Focuses the cursor's cell. @override
   * @param {FocusOptions} [options]
   */
  focus(options) {
    this.#session.flush();
    this.#chrome.view.focus(options);
  }

  get #game() {
    return this.#session.player.game;
  }

  /** @param {-1 | 1} direction */
  #shift(direction) {
    this.#keyboard.enterTyped();
    if (this.#session.editable && this.mode === "edit") this.#session.play((player) => player.shift(direction));
  }

  /** @param {Partial<Pick<Session, "step" | "frame" | "preview" | "flags">>} changes */
  #show(changes) {
    Object.assign(this.#session, changes).refresh();
  }

  #draw() {
    if (!this.isConnected) return;
    this.#loader.sync();
    this.#chrome.show(this.#session, this.#loader.busy);
    this.dispatchEvent(new CustomEvent("update"));
  }

  /** @param {Cause} cause */
  #changed(cause) {
    this.#chrome.say("");
    if (cause !== "load") this.#loader.save();
    this.dispatchEvent(new CustomEvent("change", { bubbles: true, detail: { cause } }));
  }

  /** @param {"player" | "engine"} by */
  #solved(by) {
    this.#chrome.congratulate(
      this.#language.current,
      by === "player" ? this.#session.player.selection.cursor : undefined,
    );
    this.dispatchEvent(new CustomEvent("solved", { bubbles: true, detail: { by } }));
  }

  /** @param {unknown} error */
  #fail(error) {
    const { message = String(error), line, column } = Object(error);
    this.#chrome.say(errorText(this.#language.current, error), "error");
    this.dispatchEvent(new CustomEvent("error", { detail: { message, ...(line && { line, column }) } }));
  }
}
