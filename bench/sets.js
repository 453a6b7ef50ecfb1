// The puzzles to time, a line each. The product makes them itself, from a fixed seed.
import { answers, printed } from "./cli.js";

/** @import { Options } from "./works.js" */

/** The most different puzzles in a set: too many for a processor to learn their branches. */
const DISTINCT = 20_000;
/** The hard set is one minimal puzzle in so many. */
const HARD_SHARE = 50;
const SINGLES = "full-house,hidden-single-box,hidden-single-line,naked-single";

/**
 * @param {Options} options
 * @param {number} [most] different puzzles, where they are slow to make
 * @returns {(count: number) => string[]}
 */
const generated =
  (options, most = DISTINCT) =>
  (count) =>
    printed("generate", { ...options, count: Math.min(count, most), seed: 1 });

const minimal = generated({ minimal: true }, HARD_SHARE * 1000);

/** @type {Record<string, (count: number) => string[]>} */
const SETS = {
  easy: generated({ clues: 36 }),
  minimal,
  // Chosen by the guesses of dancing links, so that the kernel's own luck plays no part.
  hard(count) {
    const puzzles = minimal(count * HARD_SHARE);
    const solved = answers("solve", { engine: "dlx" }, puzzles);
    const order = [...puzzles.keys()].sort((a, b) => solved[b].guesses - solved[a].guesses);
    return order.slice(0, puzzles.length / HARD_SHARE).map((index) => puzzles[index]);
  },
  // A minimal puzzle needs every clue.
  ambiguous: (count) => minimal(count).map((line) => line.replace(/[1-9]/, ".")),
  impossible(count) {
    const puzzles = minimal(count);
    return printed("solve", { to: "line" }, puzzles).map((solution, index) => withWrongClue(puzzles[index], solution));
  },
  // Positions in which no single is left.
  stuck(count) {
    const paths = answers("explain", { techniques: SINGLES }, minimal(count * 3)).filter((path) => !path.solved);
    return paths.map(({ puzzle: { givens }, steps }) => {
      for (const step of steps) {
        for (const { row, column, digit } of step.placements) givens[(row - 1) * 9 + column - 1] = digit;
      }
      return givens.join("");
    });
  },
  ...Object.fromEntries([16, 25, 36, 64].map((size) => [`${size}x${size}`, generated({ size, json: true }, 10)])),
  ...Object.fromEntries(
    [25, 36, 49, 64].map((size) => {
      const given = size === 25 ? 45 : 40;
      return [
        `${size}x${size} ${given}%`,
        generated({ size, remove: 100 - given, allowMultiple: true, json: true }, 10),
      ];
    }),
  ),
  ...Object.fromEntries(
    ["diagonal", "windoku", "jigsaw", "killer"].map((variant) => [variant, generated({ variant, json: true }, 20)]),
  ),
};

/**
 * Adds a clue that differs from the only solution, and clashes with no other.
 * @param {string} puzzle
 * @param {string} solution
 * @returns {string}
 */
function withWrongClue(puzzle, solution) {
  const houses = (/** @type {number} */ cell) => {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    return [row, column, row - (row % 3) + Math.floor(column / 3)];
  };
  for (let cell = puzzle.indexOf("."); cell >= 0; cell = puzzle.indexOf(".", cell + 1)) {
    const own = houses(cell);
    const seen = [...puzzle].filter((_, other) => houses(other).some((house, kind) => house === own[kind]));
    const wrong = [..."123456789"].find((digit) => digit !== solution[cell] && !seen.includes(digit));
    if (wrong) return puzzle.slice(0, cell) + wrong + puzzle.slice(cell + 1);
  }
  throw new Error(`${puzzle} has room for no wrong clue`);
}

/**
 * `count` lines, starting again from the first as often as needed.
 * @param {string[]} lines
 * @param {number} count
 * @returns {string[]}
 */
export function repeated(lines, count) {
  return Array.from({ length: count }, (_, index) => lines[index % lines.length]);
}

/**
 * @param {string} name
 * @param {number} count
 * @returns {string[]}
 */
export function puzzleSet(name, count) {
  return repeated(SETS[name](count), count);
}
