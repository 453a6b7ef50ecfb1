// A puzzle's written rules and those of its constraints, under an embedded board. Some kinds have no other trace on it.

import { html, setText } from "./dom.js";
import { drawSample } from "./signs.js";

/** @import { Language } from "../languages/language.js" */
/** @import { Description, Extras } from "../types.js" */

export class Legend {
  #title = html("summary");
  #list = html("ul");
  element = html("details", { class: "legend", part: "rules", open: "" }, this.#title, this.#list);
  /** @type {Description | undefined} */
  #shown;

  /**
   * @param {Language} language
   * @param {Description | undefined} description
   * @param {Extras} [extras]
   */
  show({ t }, description, { author, prose } = {}) {
    setText(this.#title, t("rules"));
    if (description === this.#shown) return;
    this.#shown = description;
    const items = description?.legend.map(({ sample, rule }) => html("li", {}, drawSample(sample), rule));
    const words = Object.entries({
      author: author && t("rules-author", { author }),
      prose,
      warning: description?.warning,
    });
    const own = words.flatMap(([name, text]) => (text ? [html("li", { class: name }, text)] : []));
    this.#list.replaceChildren(...own, ...(items ?? []));
  }
}
