// A caller's options, made fit to send to a worker.
import { OptionError } from "./errors.js";

/** @import * as wire from "../types.js" */

/**
 * @typedef {wire.BookletOptions & wire.GenerateOptions & wire.HintOptions & wire.ReadOptions & wire.SolveOptions &
 *   wire.WriteOptions} WireOptions
 */

/**
 * Every name that some call takes, so that one object may serve several calls and a misspelling is still caught.
 * @type {Record<keyof WireOptions | "count" | "firstLine" | "json" | "threads" | "timeout", true>}
 */
const KNOWN = {
  all: true,
  allowMultiple: true,
  base: true,
  box: true,
  cells: true,
  clues: true,
  count: true,
  engine: true,
  firstLine: true,
  from: true,
  json: true,
  level: true,
  limit: true,
  maxRating: true,
  minimal: true,
  minRating: true,
  paper: true,
  patience: true,
  pattern: true,
  perPage: true,
  puzzleTitles: true,
  remove: true,
  seed: true,
  size: true,
  solutions: true,
  step: true,
  symbols: true,
  symmetry: true,
  technique: true,
  techniques: true,
  threads: true,
  timeout: true,
  title: true,
  to: true,
  uniqueness: true,
  variant: true,
};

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
