// The engine's calls, each made in the page's language.

import * as engine from "../lib/index.js";
import { language } from "./language.js";

export { EngineError, InputError, NoGridError, OptionError, scan, UnsupportedError } from "../lib/index.js";

/**
 * @template {(...args: any[]) => unknown} Call
 * @param {Call} call
 * @param {number} place of its options among its arguments
 */
function inLanguage(call, place = 1) {
  /** @param {any[]} args */
  const withLang = (...args) => {
    args[place] = { lang: language.tag, ...args[place] };
    return call(...args);
  };
  return /** @type {Call} */ (withLang);
}

export const candidates = inLanguage(engine.candidates);
export const count = inLanguage(engine.count);
export const describe = inLanguage(engine.describe);
export const diagnose = inLanguage(engine.diagnose);
export const draw = inLanguage(engine.draw);
export const explain = inLanguage(engine.explain);
export const format = inLanguage(engine.format);
export const forum = inLanguage(engine.forum);
export const generate = inLanguage(engine.generate, 0);
export const hint = inLanguage(engine.hint);
export const judgeChain = inLanguage(engine.judgeChain, 2);
export const kinds = inLanguage(engine.kinds);
export const parse = inLanguage(engine.parse);
export const print = inLanguage(engine.print);
export const rate = inLanguage(engine.rate);
export const read = inLanguage(engine.read);
export const solve = inLanguage(engine.solve);
export const techniques = inLanguage(engine.techniques, 0);
export const verify = inLanguage(engine.verify);
