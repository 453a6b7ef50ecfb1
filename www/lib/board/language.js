// A board's language: that of its own `lang`, or of the nearest ancestor that has one.

import { english, loadedLanguage, loadLanguage } from "../languages/load.js";
import { matchLanguage } from "../languages/messages.js";

/** @import { Language } from "../languages/language.js" */

/**
 * The element, and the host of each shadow tree that it is in.
 * @param {Element} element
 * @returns {Element[]}
 */
function withHosts(element) {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [element, ...withHosts(root.host)] : [element];
}

/** @type {WeakMap<Element, BoardLanguage>} */
const ofBoard = new WeakMap();

/**
 * For a keypad, which speaks as its board does.
 * @param {Element} board
 */
export const languageOf = (board) => ofBoard.get(board);

export class BoardLanguage {
  /** The language on show. It stays while another loads, and English stands in for one that fails. */
  current = english;
  isLoading = false;
  /**
   * Settles once `current` is the language asked for, or that has failed to load.
   * @type {Promise<void>}
   */
  ready = Promise.resolve();
  #wanted = "en";
  #observer = new MutationObserver(() => this.update());
  #board;
  #onChange;

  /**
   * @param {Element} board
   * @param {() => void} onChange
   */
  constructor(board, onChange) {
    this.#board = board;
    this.#onChange = onChange;
    ofBoard.set(board, this);
  }

  /** Whether words should be hidden for now, since English would only flash. */
  get hidesWords() {
    return this.isLoading && this.current === english;
  }

  connect() {
    for (const element of withHosts(this.#board)) {
      this.#observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
    }
    this.update();
  }

  disconnect() {
    this.#observer.disconnect();
  }

  update() {
    const holders = withHosts(this.#board).map((element) => element.closest("[lang]"));
    const tag = matchLanguage(holders.find(Boolean)?.getAttribute("lang") ?? "") ?? "en";
    if (tag === this.#wanted) return;
    this.#wanted = tag;
    const language = loadedLanguage(tag);
    if (language) return this.#adopt(language);
    this.isLoading = true;
    this.#onChange();
    this.ready = loadLanguage(tag)
      .catch(() => english)
      .then((next) => (tag === this.#wanted ? this.#adopt(next) : this.ready));
  }

  /** @param {Language} language */
  #adopt(language) {
    this.current = language;
    this.isLoading = false;
    this.ready = Promise.resolve();
    this.#onChange();
  }
}
