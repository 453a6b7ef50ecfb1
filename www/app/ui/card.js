import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * The first line of a card in the panel.
 * @param {string} title
 * @param {...Child} asides what stands after it
 */
export const cardTitle = (title, ...asides) => h("div", { class: "card-title" }, h("h2", null, title), ...asides);
