// A board's shadow tree: the view and, unless the board is bare, its message, keypad, step controls and rules.

import { Clock } from "./clock.js";
import { html, setText, shadow } from "./dom.js";
import { Hinter } from "./hinter.js";
import { Legend } from "./legend.js";
import { Stepper } from "./stepper.js";
import boardStyles from "./styles/board.css";
import drawingStyles from "./styles/drawing.css";
import signStyles from "./styles/signs.css";
import themeStyles from "./styles/theme.css";
import { View } from "./view.js";

/** @import { Result } from "../game/player.js" */
/** @import { Language } from "../languages/language.js" */
/** @import { Busy } from "./loader.js" */
/** @import { SudoqedBoard } from "./board.js" */
/** @import { Session } from "./session.js" */

export class Chrome {
  view = new View();
  #board;
  #stepper;
  #hinter;
  #clock = new Clock();
  #aids = html("div", { class: "aids" });
  #keypad = html("sudoqed-keypad", { part: "keypad", exportparts: "key, count" });
  #legend = new Legend();
  #message = html("div", { class: "message", part: "message", role: "status" });
  #busy = html("div", { class: "busy", part: "message" });
  #frame = html("div", { class: "frame" }, this.view.element);
  /**
   * What was last brought into view, so that other changes leave the scrolling alone.
   * @type {unknown[]}
   */
  #presented = [];
  #mode = "";

  /** @param {SudoqedBoard} board */
  constructor(board) {
    this.#board = board;
    this.#stepper = new Stepper(board);
    this.#hinter = new Hinter(board);
    shadow(board, themeStyles, boardStyles, drawingStyles, signStyles).append(this.#frame);
  }

  /**
   * @param {Session} session
   * @param {Busy | undefined} busy
   */
  show(session, busy) {
    const { bare, mode, theme, paused, multiple, hints, clock } = this.#board;
    const { scene, editable, shownStep, frame, flags } = session;
    const { size, description } = scene.layout;
    const grid = this.view.grid.element;
    const { language } = scene;
    const name = this.#board.getAttribute("aria-label") ?? language.t("grid-default-name");
    grid.ariaLabel = language.join([language.t("grid-name", { name, size }), paused && language.t("grid-paused")]);
    grid.setAttribute("aria-readonly", String(!editable));
    grid.setAttribute("aria-busy", String(Boolean(busy)));
    this.#frame.dataset.theme = theme;
    this.#frame.lang = language.tag;
    this.#frame.classList.toggle("wordless", session.language.hidesWords);
    this.#frame.classList.toggle("draggable", editable || multiple);
    setText(this.#busy, busy ? language.t(`busy-${busy}`) : "");
    this.#include(this.#message, !bare);
    this.#include(this.#busy, !bare && Boolean(busy), this.view.viewport.element);
    this.#include(this.#keypad, !bare && (mode === "play" || mode === "edit"));
    this.#include(this.#stepper.element, !bare && mode === "steps");
    if (!bare && mode === "steps") this.#stepper.show(language);
    this.#include(this.#aids, !bare && mode === "play" && (hints || clock));
    this.#include(this.#clock.element, clock, this.#aids);
    for (const part of [this.#hinter.button, this.#hinter.text]) this.#include(part, hints, this.#aids);
    if (hints) this.#hinter.show(scene);
    if (clock) this.#clock.show(session);
    this.#include(this.#legend.element, !bare && Boolean(description));
    this.#legend.show(language, description, scene.layout.extras);
    this.view.show(scene);

    // A path starts from the whole grid.
    if (mode === "steps" && this.#mode !== mode) this.view.viewport.zoom(0);
    this.#mode = mode;
    const subject = [shownStep, frame, String(flags.focus), String(flags.mistake)];
    if (subject.some((part, index) => part !== this.#presented[index])) this.view.present();
    this.#presented = subject;
  }

  /** @param {Result} result */
  tell({ said, blocker }) {
    if (said) this.view.announce(said);
    if (blocker !== undefined) this.view.flash(blocker, said);
  }

  /**
   * Shows a message until the next move.
   * @param {string} text
   * @param {"error" | "good"} [tone]
   */
  say(text, tone = "good") {
    this.#message.textContent = text;
    this.#message.dataset.tone = tone;
  }

  /**
   * @param {Language} language
   * @param {number | undefined} lastCell where the player finished; undefined if the engine did
   */
  congratulate({ t }, lastCell) {
    if (lastCell === undefined) return this.view.announce(t("grid-solved"));
    this.view.grid.celebrate(lastCell);
    if (this.#board.bare) this.view.announce(t("grid-solved"));
    else this.say(t("well-done"));
  }

  /**
   * @param {HTMLElement} part
   * @param {boolean} wanted
   * @param {HTMLElement} parent
   */
  #include(part, wanted, parent = this.#frame) {
    if (!wanted) part.remove();
    else if (!part.parentNode) parent.append(part);
  }
}
