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
 * With its usual script filled in, so that "zh-CN" has "Hans"; nothing if the tag is malformed.
 * @param {string} tag
 */
function localeOf(tag) {
  try {
    return new Intl.Locale(tag.replaceAll("_", "-")).maximize();
  } catch {
    return undefined;
  }
}

/**
 * The tag of the nearest language that there is: in the same script, if there is a choice.
 * @param {string} wanted such as "de-AT"
 */
export function matchLanguage(wanted) {
  if (TAGS.includes(wanted)) return wanted;
  const locale = localeOf(wanted);
  const near = TAGS.filter((tag) => localeOf(tag)?.language === locale?.language);
  return near.find((tag) => localeOf(tag)?.script === locale?.script) ?? near.at(0);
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
