// What the benchmark times. To time something new, add a row.

/** @typedef {Record<string, string | number | boolean>} Options the JavaScript options, which are also the CLI's */

/**
 * One thing to time, in one or more ways.
 * @typedef {object} Case
 * @property {string} name
 * @property {"solve" | "generate" | "rate" | "hint" | "explain"} command
 * @property {number} count how many puzzles make a round
 * @property {string} [set] the puzzles that it reads, as `sets.js` names them
 * @property {Options} [options]
 * @property {Record<string, Options>} [ways] further options to set side by side; the first is the yardstick
 */

/**
 * @param {Case["command"]} command
 * @param {Record<string, number>} counts for each set
 * @param {Partial<Case>} [shared]
 * @returns {Case[]}
 */
const reading = (command, counts, shared) =>
  Object.entries(counts).map(([set, count]) => ({ name: set, command, set, count, ...shared }));

/**
 * @param {string} name
 * @param {number} count
 * @param {Options} options
 * @param {Case["ways"]} [ways]
 * @returns {Case}
 */
const making = (name, count, options, ways) => ({ name, command: "generate", count, options, ways });

const ENGINES = { kernel: {}, "dancing links": { engine: "dlx" }, backtracking: { engine: "backtrack" } };
const THREADS = { "1 thread": { threads: 1 }, "2 threads": { threads: 2 } };
const LEVELS = { "very-easy": 200, easy: 200, medium: 100, hard: 40, expert: 40, extreme: 10 };
const VARIANTS = ["diagonal", "windoku", "jigsaw", "killer"];

/**
 * The kinds of work. With `readsFiles`, the user's files take the place of the sets.
 * @type {Record<string, {about: string, readsFiles?: boolean, cases: Case[]}>}
 */
export const WORKS = {
  solve: {
    about: "solve 9x9 lines and prove them unique",
    readsFiles: true,
    cases: reading("solve", { easy: 200_000, minimal: 100_000, hard: 20_000, ambiguous: 100_000, impossible: 100_000 }),
  },
  engines: {
    about: "the kernel, dancing links and backtracking",
    readsFiles: true,
    cases: reading("solve", { easy: 5000, minimal: 5000, hard: 2000 }, { ways: ENGINES }),
  },
  threads: {
    about: "two threads against one",
    readsFiles: true,
    cases: reading("solve", { minimal: 500_000, hard: 100_000 }, { ways: THREADS }),
  },
  generate: {
    about: "generate minimal 9x9 puzzles, without symmetry",
    cases: [making("minimal", 5000, { minimal: true, symmetry: "none" })],
  },
  levels: {
    about: "generate 9x9 puzzles of each level",
    cases: Object.entries(LEVELS).map(([level, count]) => making(level, count, { level })),
  },
  large: {
    about: "solve large grids and prove them unique",
    readsFiles: true,
    cases: reading("solve", { "16x16": 50, "25x25": 10, "36x36": 3, "64x64": 1 }),
  },
  random: {
    about: "find a solution of large grids with a share of their cells given at random",
    readsFiles: true,
    cases: reading(
      "solve",
      { "25x25 45%": 10, "36x36 40%": 5, "49x49 40%": 3, "64x64 40%": 2 },
      { options: { limit: 1 } },
    ),
  },
  variants: {
    about: "solve and generate 9x9 variants",
    cases: VARIANTS.flatMap((variant) => [
      ...reading("solve", { [variant]: 200 }, { name: `solve ${variant}` }),
      making(`generate ${variant}`, 10, { variant }),
    ]),
  },
  rate: { about: "rate puzzles", readsFiles: true, cases: reading("rate", { easy: 500, minimal: 200, hard: 10 }) },
  hint: { about: "find the next step", readsFiles: true, cases: reading("hint", { minimal: 500, stuck: 100 }) },
  explain: {
    about: "explain a whole solution",
    readsFiles: true,
    cases: reading("explain", { easy: 200, minimal: 100, hard: 10 }),
  },
};
