// The languages as the board and the page share them.

import englishMessages from "../../../locales/en/board.ftl";
import { Language } from "./language.js";
import { loadMessages } from "./messages.js";

export const english = new Language("en", englishMessages);

const loaded = new Map([["en", english]]);

/** @param {string} tag */
export const loadedLanguage = (tag) => loaded.get(tag);

/**
 * Loads the engine's messages too, so that no later hint can fail for want of them.
 * @param {string} tag
 * @returns {Promise<Language>}
 */
export async function loadLanguage(tag) {
  if (tag === "en") return english;
  const [messages] = await Promise.all([loadMessages(tag, "board"), loadMessages(tag, "engine")]);
  const language = loaded.get(tag) ?? new Language(tag, messages, english);
  loaded.set(tag, language);
  return language;
}
