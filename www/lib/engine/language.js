// The option `lang`, as the wasm takes it.
import { LANGUAGE_NAMES, loadMessages, matchLanguage } from "../languages/messages.js";
import { EngineError, OptionError } from "./errors.js";

/**
 * The wasm holds only English, so any other language's messages go with the call.
 * @param {unknown} wanted
 * @returns {Promise<{lang: string, messages?: string}>}
 */
export async function languageOptions(wanted = "en") {
  const lang = typeof wanted === "string" ? matchLanguage(wanted) : undefined;
  if (!lang) {
    const tags = Object.keys(LANGUAGE_NAMES).join(", ");
    throw new OptionError(`lang: there is no language "${String(wanted)}"; give one of ${tags}`);
  }
  if (lang === "en") return { lang };
  const messages = await loadMessages(lang, "engine").catch((cause) => {
    throw new EngineError(`The messages for ${lang} could not be loaded: ${cause.message}`, { cause });
  });
  return { lang, messages };
}
