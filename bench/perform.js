// Does a job through the JavaScript interface. Node and Chromium both load this file, so it imports nothing.

/** @import { Options } from "./works.js" */

/**
 * A round of work.
 * @typedef {object} Job
 * @property {string} command
 * @property {Options} options
 * @property {string[]} puzzles what it reads; none, if it generates
 */

/**
 * @param {Record<string, any>} api the package
 * @param {Job} job
 * @returns {Promise<number>} the seconds that it took
 */
export async function perform(api, { command, options, puzzles }) {
  const { threads, ...own } = options;
  const isBulk = command === "solve" && puzzles.length > 1;
  // Joined before the clock starts, as a file's text would be.
  const text = isBulk ? `${puzzles.join("\n")}\n` : "";
  const start = performance.now();
  let answer = "";
  if (isBulk) answer = await api.solveLines(text, options);
  else if (command === "generate") await api.generate(own);
  else for (const puzzle of puzzles) await api[command](puzzle, own);
  const seconds = (performance.now() - start) / 1000;
  const failure = answer.match(/^error: .*/m);
  if (failure) throw new Error(failure[0]);
  return seconds;
}
