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

/**
 * A text's length in Latin letters. A Chinese or Japanese character takes the room of two, and as long to read.
 * @param {string} text
 */
export const lengthOf = (text) => text.length + (text.match(/[\u3000-\u9fff\uff00-\uffef]/g)?.length ?? 0);

const MS_PER_LETTER = 60;

/**
 * How many milliseconds a careful reader takes.
 * @param {string} text
 */
export const readingTime = (text) => lengthOf(text) * MS_PER_LETTER;
