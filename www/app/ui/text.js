import { t } from "../language.js";

/**
 * A cell's name, such as r4c3, keeps its small letter.
 * @param {string} text
 */
export const capitalised = (text) => text.replace(/^\p{Ll}(?!\d)/u, (letter) => letter.toUpperCase());

/**
 * One of the engine's remarks, with a capital and a full stop.
 * @param {string} text
 */
export const asSentence = (text) =>
  capitalised(/[\p{Sentence_Terminal}…]$/u.test(text) ? text : t("sentence", { text }));
