// The page's language. It can change at any time, so no message is looked up before it is shown.

import mainMessages from "../../locales/en/page/main.ftl";
import { english, loadLanguage } from "../lib/languages/load.js";
import { loadMessages } from "../lib/languages/messages.js";

/** @import { Language } from "../lib/languages/language.js" */
/** @import { Translate } from "../lib/message-types.js" */

english.add(mainMessages);

export let language = english;

/** Fires `change` when `language` has changed. */
export const languageEvents = new EventTarget();

/**
 * @param {string} id
 * @param {Record<string, string | number>} [slots]
 */
const format = (id, slots) => language.format(id, slots);

export const t = /** @type {Translate<"main">} */ (format);

/**
 * Gives the `t` of a part that loads on demand, and brings its English with it.
 * @template {string} File
 * @param {string} messages the part's English file
 */
export function withMessages(messages) {
  english.add(messages);
  return /** @type {Translate<File>} */ (format);
}

/**
 * Any language but English comes whole, so that it never fails part-way and all of it is stored for use offline.
 * @param {string} tag
 */
export async function loadPageLanguage(tag) {
  if (tag === "en") return english;
  const [loaded, messages] = await Promise.all([loadLanguage(tag), loadMessages(tag, "page")]);
  loaded.add(messages);
  return loaded;
}

/** @param {Language} next */
export function useLanguage(next) {
  const isNew = next !== language;
  language = next;
  document.documentElement.lang = next.tag;
  document.title = t("page-title");
  document.querySelector("meta[name=description]")?.setAttribute("content", t("page-description"));
  if (isNew) languageEvents.dispatchEvent(new Event("change"));
}

/**
 * For what stays on the page through a change of language.
 * @param {() => void} label called now, and after each change
 */
export function keepLabelled(label) {
  label();
  languageEvents.addEventListener("change", label);
}
