// A puzzle's written rules and those of its constraints, under an embedded board. Some kinds have no other trace on it.

import { html } from "./dom.js";
import { drawSample } from "./signs.js";

/** @import { Description, Extras } from "../types.js" */

export class Legend {
  #list = html("ul");
  element = html("details", { class: "legend", part: "rules", open: "" }, html("summary", {}, "Rules"), this.#list);
  /** @type {Description | undefined} */
  #shown;

  /**
   * @param {Description | undefined} description
   * @param {Extras} [extras]
   */
  show(description, { author, prose } = {}) {
    if (description === this.#shown) return;
    this.#shown = description;
    const items = description?.legend.map(({ sample, rule }) => html("li", {}, drawSample(sample), rule));
    const words = Object.entries({ author: author && `By ${author}`, prose, warning: description?.warning });
    const own = words.flatMap(([name, text]) => (text ? [html("li", { class: name }, text)] : []));
    this.#list.replaceChildren(...own, ...(items ?? []));
  }
}
