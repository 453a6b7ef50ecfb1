// Keeps the page in the language that the setting names, or else the first of the browser's that there is.

import { LANGUAGE_NAMES, matchLanguage } from "../lib/languages/messages.js";
import { language, loadPageLanguage, t, useLanguage } from "./language.js";
import { keepFilesOffline } from "./offline.js";
import { settings, settingsEvents } from "./settings.js";
import { toast } from "./ui/notice.js";

const wantedTag = () => [settings.language, ...navigator.languages].map(matchLanguage).find(Boolean) ?? "en";

/**
 * The language that was last asked for, whether or not it came.
 * @type {string | undefined}
 */
let asked;

/** If the language cannot be loaded, the page stays in the one that it has. */
async function switchLanguage() {
  const tag = wantedTag();
  asked = tag;
  const next = await loadPageLanguage(tag).catch(() => undefined);
  if (tag !== asked) return;
  useLanguage(next ?? language);
  if (!next) toast(t("language-not-loaded", { language: LANGUAGE_NAMES[tag] }));
  else if (tag !== "en") keepFilesOffline(["board", "engine", "page"].map((part) => `locales/${tag}/${part}.js`));
}

/** Resolves once the page has its first language. */
export async function followLanguage() {
  // The board then hides its words until it has this language.
  document.documentElement.lang = wantedTag();
  await switchLanguage();
  const onChoice = () => wantedTag() !== asked && switchLanguage();
  settingsEvents.addEventListener("change", onChoice);
  addEventListener("languagechange", onChoice);
  addEventListener("online", () => wantedTag() !== language.tag && switchLanguage());
}
