// One language's messages, and its way of joining them.

import { FluentBundle, FluentResource } from "@fluent/bundle";

/** @import { Translate } from "../message-types.js" */

export class Language {
  #bundle;
  #fallback;

  /**
   * @param {string} tag the name of its folder in locales/
   * @param {string} messages the board's, in Fluent
   * @param {Language} [fallback] gives any message that this one lacks
   */
  constructor(tag, messages, fallback) {
    /** @param {unknown[]} text */
    const LOWER = ([text]) => String(text).toLocaleLowerCase(tag);
    // The marks that isolate a slot's direction would end up in names and in copied text.
    this.#bundle = new FluentBundle(tag, { useIsolating: false, functions: { LOWER } });
    this.#fallback = fallback;
    this.tag = tag;
    this.add(messages);
    /** What `Intl` should be given. */
    this.locale = this.format("formats-locale");
  }

  /** @param {string} messages in Fluent */
  add(messages) {
    this.#bundle.addResource(new FluentResource(messages));
  }

  /**
   * @param {string} id a message's, or `id.attribute`
   * @param {Record<string, string | number>} [slots]
   * @returns {string}
   */
  format(id, slots) {
    const [name, attribute] = id.split(".");
    const message = this.#bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (!pattern) return this.#fallback?.format(id, slots) ?? id;
    // Given a list for its errors, Fluent shows a missing slot's name and does not throw.
    return this.#bundle.formatPattern(pattern, slots, []);
  }

  /** `format`, typed for the board's messages. */
  t = /** @type {Translate<"board">} */ (this.format.bind(this));

  /**
   * "a, b and c".
   * @param {string[]} items
   */
  list(items) {
    return new Intl.ListFormat(this.locale).format(items);
  }

  /**
   * "a, b, c", without those that are empty or false.
   * @param {unknown[]} items
   */
  join(items) {
    return items.filter(Boolean).join(this.format("between-items"));
  }

  /**
   * Whole sentences as a paragraph, without those that are empty or false.
   * @param {unknown[]} sentences
   */
  sentences(sentences) {
    return sentences.filter(Boolean).join(this.format("between-sentences"));
  }

  /**
   * A title at the start of a paragraph, with what parts it from the text: "X-Wing. ".
   * @param {string} title
   */
  heading(title) {
    const ended = /\p{Sentence_Terminal}$/u.test(title) ? title : this.format("heading", { title });
    return ended + this.format("between-sentences");
  }
}
