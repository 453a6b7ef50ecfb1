// A caller's options, made fit to send to a worker.
import { OptionError } from "./errors.js";

/** @import * as wire from "../types.js" */

/**
 * @typedef {wire.BookletOptions & wire.GenerateOptions & wire.HintOptions & wire.LogicOptions &
 *   wire.ReadOptions & wire.SolveOptions &
 *   wire.WriteOptions} WireOptions
 */

/**
 * Every name that some call takes, so that one object may serve several calls and a misspelling is still caught.
 * @type {Record<keyof WireOptions | "alternatives" | "attempt" | "count" | "firstLine" | "fonts" | "index" | "json" |
 *   "levels" | "links" | "steps" | "mostDigits" | "threads" | "timeout", true>}
 */
const KNOWN = {
  all: true,
  allowMultiple: true,
  alternatives: true,
  answersPerPage: true,
  author: true,
  attempt: true,
  base: true,
  box: true,
  cells: true,
  chapters: true,
  clues: true,
  copyright: true,
  count: true,
  engine: true,
  firstLine: true,
  firstNumber: true,
  fonts: true,
  from: true,
  gutter: true,
  index: true,
  json: true,
  largePrint: true,
  level: true,
  levels: true,
  limit: true,
  links: true,
  margin: true,
  maxClues: true,
  maxRating: true,
  minClues: true,
  minimal: true,
  minRating: true,
  mostDigits: true,
  paper: true,
  patience: true,
  pattern: true,
  perPage: true,
  puzzleTitles: true,
  ranked: true,
  remove: true,
  rulesPage: true,
  seed: true,
  shortest: true,
  size: true,
  solutions: true,
  step: true,
  steps: true,
  subtitle: true,
  symbols: true,
  symmetry: true,
  technique: true,
  techniques: true,
  threads: true,
  timeout: true,
  title: true,
  titlePage: true,
  to: true,
  uniqueness: true,
  variant: true,
};

/**
 * What a caller gave as options. `null` is none, both for all of them and for one.
 * @template {object} T
 * @param {T | null | undefined} options
 * @returns {Partial<T>}
 */
export function given(options) {
  if (options == null) return {};
  if (typeof options !== "object" || Array.isArray(options)) throw new OptionError("options: give an object");
  const kept = { ...options };
  for (const [name, value] of Object.entries(options)) {
    if (value === null) Reflect.deleteProperty(kept, name);
    else if (/^on[A-Z]/.test(name) && value && typeof value !== "function")
      throw new OptionError(`${name}: give a function`);
  }
  return kept;
}

/**
 * Options as JSON would carry them: an undefined one is an absent one, and an infinite one is the largest number.
 * @param {object} options
 * @returns {object}
 */
export function plain(options) {
  const entries = Object.entries(options).filter(([, value]) => value != null);
  for (const [name, value] of entries) {
    if (typeof value === "function") throw new OptionError(`${name}: this call takes no such callback`);
    if (!Object.hasOwn(KNOWN, name)) throw new OptionError(`${name}: there is no such option`);
  }
  return Object.fromEntries(
    entries.map(([name, value]) => [name, value === Infinity ? Number.MAX_SAFE_INTEGER : value]),
  );
}
