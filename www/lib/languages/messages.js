// Which languages there are, and their messages as text.

import names from "built:languages";
import { loadFile } from "./site-files.js";

/** @typedef {"board" | "page" | "engine"} Part */

/**
 * Each language's own name, by its tag.
 * @type {Record<string, string>}
 */
export const LANGUAGE_NAMES = names;

const TAGS = Object.keys(LANGUAGE_NAMES);

/**
 * "zh-Hans" for "zh", "zh-CN" and "zh-Hans-SG" alike; nothing if the tag is malformed.
 * @param {string} tag
 */
function languageAndScript(tag) {
  try {
    const { language, script } = new Intl.Locale(tag.replaceAll("_", "-")).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined;
  }
}

/**
 * The tag of the language that serves a reader of `wanted`, if there is one.
 * @param {string} wanted such as "de-AT"
 */
export function matchLanguage(wanted) {
  if (TAGS.includes(wanted)) return wanted;
  const key = languageAndScript(wanted);
  return TAGS.find((tag) => languageAndScript(tag) === key);
}

/** @type {Map<string, Promise<string>>} */
const loads = new Map();

/**
 * Loads each file once. A load that fails is tried afresh at the next call.
 * @param {string} tag any but English, which is bundled
 * @param {Part} part
 * @returns {Promise<string>}
 */
export function loadMessages(tag, part) {
  const key = `${tag}/${part}`;
  const load = loads.get(key) ?? loadFile(key);
  loads.set(key, load);
  load.catch(() => loads.delete(key));
  return load;
}
