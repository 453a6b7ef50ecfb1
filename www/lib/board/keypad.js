// <sudoqed-keypad>: digits with counts of those left, tools, erase, undo and redo. It uses only the board's public interface.

import { range } from "../game/digits.js";
import { COLOURS } from "../game/history.js";
import { colourName } from "../game/names.js";
import { TOOLS } from "../game/player.js";
import { symbolsOf } from "../game/puzzle.js";
import { english } from "../languages/load.js";
import { BaseElement, button, enable, html, icon, label, setText, shadow } from "./dom.js";
import { languageOf } from "./language.js";
import keypadStyles from "./styles/keypad.css";
import themeStyles from "./styles/theme.css";

/** @import { Tool } from "../game/player.js" */
/** @import { Language } from "../languages/language.js" */
/** @import { SudoqedBoard } from "./board.js" */

/** @typedef {Tool | "undo" | "redo" | "erase" | "skip" | "insert" | "remove" | "notes" | "more"} KeyName */

const SMALLEST_KEY = 34;

/**
 * How many keys in a row make them largest. With too many to fit, the rows scroll.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 */
function columnsFor(count, width, height) {
  const columnCounts = range(Math.max(1, Math.floor(height / SMALLEST_KEY))).map((rows) =>
    Math.ceil(count / (rows + 1)),
  );
  const side = (/** @type {number} */ columns) =>
    Math.min(width / columns, (1.3 * height) / Math.ceil(count / columns)) * (count % columns ? 0.75 : 1);
  const fitting = columnCounts.filter((columns) => width / columns >= SMALLEST_KEY);
  return fitting.reduce((best, columns) => (side(columns) > side(best) ? columns : best), Math.min(...columnCounts));
}

/** The keypad of the board whose id is in its `for` attribute. */
export class SudoqedKeypad extends BaseElement {
  static observedAttributes = ["for"];

  #digits = html("div", { class: "digits" });
  /** @type {Map<KeyName, HTMLElement>} */
  #named = new Map();
  #tools = TOOLS.map((tool) => this.#key(tool, (board) => (board.tool = tool)));
  #undo = this.#key("undo", (board) => board.undo());
  #redo = this.#key("redo", (board) => board.redo());
  #erase = this.#key("erase", (board) => board.erase());
  #skip = this.#key("skip", (board) => board.enter(0));
  #insert = this.#key("insert", (board) => board.insertCell());
  #delete = this.#key("remove", (board) => board.deleteCell());
  #cellGroup = html("div", { class: "cells" }, this.#insert, this.#delete, this.#skip);
  #notes = this.#key("notes", (board) => (board.tool = board.tool === "digit" ? "centre" : "digit"));
  #more = this.#key("more", (board) => (board.tools = "all"));
  #toolGroup = html("div", { class: "tools" }, ...this.#tools, this.#notes, this.#more);
  #actions = html(
    "div",
    { class: "actions" },
    html("div", { class: "edits" }, this.#undo, this.#redo, this.#erase),
    this.#toolGroup,
    this.#cellGroup,
  );
  #toolbar = html("div", { class: "keypad", role: "toolbar" }, this.#digits, this.#actions);
  #observer = new ResizeObserver(() => this.#arrange());
  /** @type {AbortController | undefined} */
  #listening;
  /**
   * The key that has the toolbar's one tab stop.
   * @type {Element | undefined}
   */
  #current;

  constructor() {
    super();
    shadow(this, themeStyles, keypadStyles).append(this.#toolbar);
    this.#skip.classList.add("skip");
    // A click leaves the focus on the grid, so that typing goes on working.
    this.#toolbar.addEventListener("mousedown", (event) => event.preventDefault());
    this.#digits.addEventListener("scroll", () => this.#showOverflow());
    this.#toolbar.addEventListener("keydown", (event) => this.#rove(event));
  }

  connectedCallback() {
    this.#listening = new AbortController();
    // Listening on the root finds a board that arrives later, or is replaced.
    const onUpdate = (/** @type {Event} */ { target }) => target === this.#board && this.#show();
    this.#scope.addEventListener("update", onUpdate, { capture: true, signal: this.#listening.signal });
    this.#observer.observe(this.#digits);
    this.#show();
  }

  disconnectedCallback() {
    this.#listening?.abort();
    this.#observer.disconnect();
  }

  attributeChangedCallback() {
    if (this.isConnected) this.#show();
  }

  /** Without `for`, this is the keypad inside a board. */
  get #scope() {
    const root = /** @type {Document | ShadowRoot} */ (this.getRootNode());
    return !this.hasAttribute("for") && "host" in root ? root.host : root;
  }

  get #board() {
    const scope = this.#scope;
    const board = "getElementById" in scope ? scope.getElementById(this.getAttribute("for") ?? "") : scope;
    return board && "canUndo" in board ? /** @type {SudoqedBoard} */ (board) : undefined;
  }

  /**
   * @param {KeyName} name that of its icon and its message
   * @param {(board: SudoqedBoard) => unknown} press
   */
  #key(name, press) {
    const key = button(() => this.#board && press(this.#board), icon(name), html("small"));
    this.#named.set(name, key);
    return key;
  }

  /** @param {Language} language */
  #label({ tag, t }) {
    if (this.#toolbar.lang === tag) return;
    Object.assign(this.#toolbar, { lang: tag, ariaLabel: t("keypad") });
    for (const [name, key] of this.#named) {
      label(key, t(`key-${name}`));
      setText(key.children[1], t(`key-${name}.caption`));
    }
  }

  #show() {
    const board = this.#board;
    const { current: language = english, hidesWords = false } = (board && languageOf(board)) ?? {};
    this.#label(language);
    this.#toolbar.classList.toggle("wordless", hidesWords);
    if (!board) return;
    const { puzzle, mode, paused, values } = board;
    const symbols = symbolsOf(puzzle, board.symbols);
    const active = !paused && (mode === "play" || mode === "edit");
    const tool = mode === "edit" ? "digit" : board.tool;
    const isDigitFirst = mode === "play" && board.entry === "digit-first";
    // A tool that a key of the keyboard chose needs its own key to show it.
    const isPlain = board.tools === "notes" && (tool === "digit" || tool === "centre");
    if (this.#digits.children.length !== puzzle.size) this.#build(puzzle.size);
    const left = symbols.map(() => puzzle.size);
    for (const digit of paused ? [] : values) left[digit]--;

    for (const [index, key] of [...this.#digits.querySelectorAll("button")].entries()) {
      const digit = index + 1;
      const count = Math.max(0, left[digit]);
      const colouring = tool === "colour" && digit <= COLOURS;
      setText(key.children[0], symbols[digit]);
      setText(key.children[1], String(count));
      key.className = colouring ? `colour colour-${digit}` : count ? "" : "done";
      const detail = colouring ? colourName(language, digit) : language.t("keypad-left", { count });
      key.ariaLabel = language.join([symbols[digit], detail]);
      key.ariaPressed = isDigitFirst ? String(board.picked === digit) : null;
      enable(key, active && (colouring || tool !== "colour"));
    }
    for (const [index, key] of this.#tools.entries()) {
      key.setAttribute("aria-pressed", String(TOOLS[index] === tool));
      key.hidden = isPlain;
    }
    this.#notes.ariaPressed = String(tool === "centre");
    this.#notes.hidden = !isPlain;
    this.#more.hidden = !isPlain;
    for (const key of [...this.#tools, this.#notes]) enable(key, active);
    enable(this.#undo, active && board.canUndo);
    enable(this.#redo, active && board.canRedo);
    for (const key of [this.#erase, this.#insert, this.#delete, this.#skip]) enable(key, active);
    this.#toolGroup.hidden = mode === "edit";
    this.#cellGroup.hidden = mode !== "edit";
    this.#digits.dataset.tool = tool;
    this.#toolbar.dataset.theme = board.theme;
    this.#placeTabStop();
  }

  /** @param {number} size */
  #build(size) {
    const keys = range(size).map((index) =>
      button(() => this.#press(index + 1), html("span"), " ", html("small", { part: "count" })),
    );
    this.#digits.replaceChildren(...keys);
    this.#digits.style.setProperty("--rows", String(Math.min(3, Math.ceil(size / 9))));
    this.#arrange();
  }

  /** @param {number} digit */
  #press(digit) {
    const board = this.#board;
    if (board?.mode === "play" && board.entry === "digit-first") board.picked = board.picked === digit ? 0 : digit;
    else board?.enter(digit);
  }

  #arrange() {
    const { children, offsetWidth, offsetHeight, style } = this.#digits;
    if (children.length) style.setProperty("--columns", String(columnsFor(children.length, offsetWidth, offsetHeight)));
    this.#showOverflow();
  }

  #showOverflow() {
    const { scrollLeft, clientWidth, scrollWidth, classList } = this.#digits;
    classList.toggle("more", scrollLeft + clientWidth < scrollWidth - 1);
  }

  #keys() {
    return [...this.#toolbar.querySelectorAll("button")].filter((key) => !key.closest("[hidden]"));
  }

  #placeTabStop() {
    const keys = this.#keys();
    const stop = keys.find((key) => key === this.#current) ?? keys[0];
    for (const key of keys) key.tabIndex = key === stop ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #rove(event) {
    const keys = this.#keys();
    const at = keys.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const to = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: -1 }[
      event.key
    ];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    const key = keys[(to + keys.length) % keys.length];
    this.#current = key;
    this.#placeTabStop();
    key.focus();
  }
}
