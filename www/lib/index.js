// The package's public interface. Each call runs in a worker, and resolves to the command line's JSON.
import { call } from "./engine/call.js";
import { given } from "./engine/options.js";

export { EngineError, InputError, NoGridError, OptionError, SudoqedError, UnsupportedError } from "./engine/errors.js";
export { generate } from "./engine/generate.js";
export { solveLines } from "./engine/lines.js";
export { solve } from "./engine/solve.js";

/** @import * as wire from "./types.js" */

/** @typedef {import("./engine/call.js").Input} Input */
/** @typedef {import("./engine/call.js").Control} Control */
/** @typedef {import("./engine/call.js").Progress} Progress */
/** @typedef {import("./engine/generate.js").GenerateProgress} GenerateProgress */
/** @typedef {import("./scan/scan.js").Scan} Scan */

/**
 * What a call on a puzzle takes: its own options, those that settle how text is read, and the means of control.
 * @template [Own={}]
 * @typedef {Partial<Own> & wire.ReadOptions & Control} Options
 */

/**
 * Reads one puzzle, in any format.
 * @param {Input} input
 * @param {Options} [options]
 * @returns {Promise<wire.Puzzle>}
 */
export async function parse(input, options = {}) {
  return call("parse", input, options);
}

/**
 * Reads a text or file of any number of puzzles. Those that cannot be read are listed, and cost no others.
 * @param {Input} input
 * @param {Options} [options]
 * @returns {Promise<wire.Collection>}
 */
export async function read(input, options = {}) {
  return call("read", input, options);
}

/**
 * Writes puzzles as text. `onLoss` is told, in a sentence, of each kind of thing that the format cannot hold.
 * `to: "cover"` gives one puzzle as the input of `cover`.
 * @param {Input | wire.Puzzle[]} puzzles
 * @param {Options<Omit<wire.WriteOptions, "to"> & {to: wire.Format | "cover", onLoss: (loss: string) => void}>} [options]
 * @returns {Promise<string>}
 */
export async function format(puzzles, options = {}) {
  const { onLoss, ...rest } = given(options);
  return call(rest.to === "cover" ? "formatCover" : "format", puzzles, rest, onLoss);
}

/**
 * Counts solutions.
 * @param {Input} puzzle
 * @param {Options<wire.CountOptions>} [options]
 * @returns {Promise<wire.Count>}
 */
export async function count(puzzle, options = {}) {
  return call("count", puzzle, options);
}

/**
 * Finds the digits that each cell takes in some solution.
 * @param {Input} puzzle
 * @param {Options} [options]
 * @returns {Promise<wire.Candidates>}
 */
export async function candidates(puzzle, options = {}) {
  return call("candidates", puzzle, options);
}

/**
 * Solves step by step. `onStep` sees the steps as they are found; the answer leaves out any that were never needed.
 * @param {Input} puzzle
 * @param {Options<wire.LogicOptions & {onStep: (step: wire.Step) => void}>} [options]
 * @returns {Promise<wire.Explanation>}
 */
export async function explain(puzzle, options = {}) {
  const { onStep, ...rest } = given(options);
  return call("explain", puzzle, rest, onStep);
}

/**
 * Finds the easiest step, or all of them; but first, the player's mistakes.
 * @param {Input} puzzle
 * @param {Options<wire.HintOptions>} [options]
 * @returns {Promise<wire.Hint>}
 */
export async function hint(puzzle, options = {}) {
  return call("hint", puzzle, options);
}

/**
 * Judges strong and weak links, given in any order or direction, as one chain or loop.
 * @param {Input} puzzle
 * @param {wire.ChainLink[]} links
 * @param {Options} [options]
 * @returns {Promise<wire.ChainJudgement>}
 */
export async function judgeChain(puzzle, links, options = {}) {
  return call("judgeChain", puzzle, { ...given(options), links });
}

/**
 * Writes an answer of `explain`, `hint` or `judgeChain` as a forum post. With `index`, only that step.
 * @param {{puzzle: wire.Puzzle, steps: wire.Step[], alternatives?: boolean}} path
 * @param {Control & {index?: number}} [options]
 * @returns {Promise<string>}
 */
export async function forum(path, options = {}) {
  const { puzzle, steps, alternatives } = path ?? {};
  return call("forum", puzzle, { ...given(options), steps, alternatives });
}

/**
 * Checks the proofs in an answer of `explain` or `hint`, with the independent checker.
 * @param {{puzzle: wire.Puzzle, steps: wire.Step[]} | string} path
 * @param {Control & {patience?: number}} [options] `patience` is as on the command line
 * @returns {Promise<wire.Verdict>}
 */
export async function verify(path, options = {}) {
  return call("verify", path, options);
}

/**
 * Says how hard a puzzle is, and why.
 * @param {Input} puzzle
 * @param {Options} [options]
 * @returns {Promise<wire.Rating & {puzzle: wire.Puzzle}>}
 */
export async function rate(puzzle, options = {}) {
  return call("rate", puzzle, options);
}

/**
 * Gives the minimal lexicographic form of a classic 9x9. Equivalent puzzles have the same givens in it.
 * @param {Input} puzzle
 * @param {Options} [options]
 * @returns {Promise<wire.Puzzle>}
 */
export async function minlex(puzzle, options = {}) {
  return call("minlex", puzzle, options);
}

/**
 * Finds the smallest sets of cells whose digits would let the singles, or the techniques up to a level, solve a puzzle.
 * @param {Input} puzzle
 * @param {Options<wire.BackdoorOptions>} [options]
 * @returns {Promise<wire.Backdoors>}
 */
export async function backdoors(puzzle, options = {}) {
  return call("backdoors", puzzle, options);
}

/**
 * Says what is wrong with a draft, and how to mend it.
 * @param {Input} puzzle
 * @param {Options} [options]
 * @returns {Promise<wire.Diagnosis>}
 */
export async function diagnose(puzzle, options = {}) {
  return call("diagnose", puzzle, options);
}

/**
 * Lists the techniques, easiest first.
 * @param {Control} [options]
 * @returns {Promise<wire.TechniqueInfo[]>}
 */
export async function techniques(options = {}) {
  return call("techniques", "", options);
}

/**
 * Lists the kinds of constraint, each with its rule as it usually is on a grid of this size, and a sample of its look.
 * @param {number} [size]
 * @param {Control} [options]
 * @returns {Promise<wire.Legend[]>}
 */
export async function kinds(size = 9, options = {}) {
  return call("kinds", "", { ...given(options), size });
}

/**
 * Gives a puzzle's constraints as drawings, words and simple tests, for a board that knows no kind of constraint.
 * @param {Input} puzzle
 * @param {Options} [options]
 * @returns {Promise<wire.Description>}
 */
export async function describe(puzzle, options = {}) {
  return call("describe", puzzle, options);
}

/**
 * Solves an exact-cover problem: chooses options that cover each item once, and each optional item once at most.
 * @param {{items: string[], optional?: string[], options: Record<string, string[]>} | string} problem
 * @param {wire.CoverOptions & Control} [options]
 * @returns {Promise<{count: number, complete: boolean, solutions: string[][]}>}
 */
export async function cover(problem, options = {}) {
  return call("cover", problem, options);
}

/**
 * Reads a puzzle from a photograph or a screenshot. The scanner is loaded at the first call.
 * @param {Blob | import("./scan/scan.js").Pixels} image a file that the browser can show, or an `ImageData`
 * @param {import("./scan/scan.js").ScanOptions} [options]
 * @returns {Promise<Scan>}
 */
export async function scan(image, options) {
  return (await import("./scan/scan.js")).scan(image, options);
}

/**
 * Makes a PDF booklet or book. Its fonts are loaded at the first call.
 * @param {Input | wire.Puzzle[]} puzzles
 * @param {Options<wire.BookletOptions & import("./print/print.js").PrintOptions>} [options]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function print(puzzles, options = {}) {
  return (await import("./print/print.js")).print(puzzles, options);
}

/**
 * Draws a puzzle, or a step in that position, as SVG text.
 * @param {Input} puzzle
 * @param {Options<{step: wire.Step}>} [options]
 * @returns {Promise<string>}
 */
export async function draw(puzzle, options = {}) {
  return call("draw", puzzle, options);
}
