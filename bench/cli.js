// Runs the built command line.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** @import { Options } from "./works.js" */

export const CLI = process.env.SUDOQED ?? fileURLToPath(new URL("../target/release/sudoqed", import.meta.url));

/**
 * @param {Options} options
 * @returns {string[]}
 */
export function flags(options) {
  return Object.entries(options).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    return value === true ? [flag] : [flag, String(value)];
  });
}

/**
 * The lines that a command prints. Exit status 1 is an answer too: a puzzle with no solution.
 * @param {string} command
 * @param {Options} options
 * @param {string[]} [puzzles]
 * @returns {string[]}
 */
export function printed(command, options, puzzles = []) {
  const input = puzzles.length > 0 ? `${puzzles.join("\n")}\n` : undefined;
  const run = spawnSync(CLI, [command, ...flags(options)], { input, encoding: "utf8", maxBuffer: 1 << 30 });
  if (run.error) throw new Error(`${CLI} did not run (${run.error.message}): run scripts/build first`);
  if (run.status !== 0 && run.status !== 1) {
    throw new Error(`sudoqed ${command} failed: ${run.stderr.trim() || run.stdout.match(/.*"error".*/)?.[0]}`);
  }
  return run.stdout.trimEnd().split("\n");
}

/**
 * @param {string} command
 * @param {Options} options
 * @param {string[]} [puzzles]
 * @returns {any[]}
 */
export function answers(command, options, puzzles) {
  return printed(command, { ...options, json: true }, puzzles).map((line) => JSON.parse(line));
}
