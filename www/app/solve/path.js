import { LEVELS, plural } from "../ui/words.js";

/** @import { Explanation, Step } from "../../lib/types.js" */

/**
 * An explanation as far as it has come.
 *
 * @typedef {Omit<Explanation, "stop" | "status" | "mistakes"> & {stop?: Explanation["stop"] | "working" | "cancelled"}} Path
 */

/** @param {Step} step */
export const isHard = ({ level }) => ["hard", "expert", "extreme"].includes(level);

/**
 * The first step of the highest level.
 * @param {Step[]} steps
 */
export function hardestOf(steps) {
  const level = LEVELS.findLast(([id]) => steps.some((step) => step.level === id));
  return level && steps.findIndex((step) => step.level === level[0]);
}

/**
 * How a path ends, and whether logic or search filled the grid.
 * @param {Path} path
 */
export function ending({ steps, solved, stop, solution, hardest }) {
  const count = plural(steps.length, "step");
  if (stop === "working") return { title: solution ? "Solved" : "Working", words: "The steps are on their way." };
  if (solved && !steps.length) return { title: "Solved", words: "The grid was already full." };
  if (solved) {
    const peak = hardest === undefined ? "" : ` The hardest is ${steps[hardest].name}.`;
    const hard = steps.filter(isHard).length;
    return { title: "Solved by logic", words: `${count}${hard ? ` (${hard} hard)` : ""}, and not one guess.${peak}` };
  }
  const reasons = {
    cancelled: "You stopped the logic",
    time: "Time ran out",
    contradiction: "Logic met a contradiction",
    "unknown-rules": "The rules that Sudoqed knows ran out",
  };
  const why = `${Reflect.get(reasons, stop ?? "") ?? "The techniques ran out"} after ${count}`;
  return solution
    ? { title: "Finished by search", words: `${why}, and search filled in the rest.` }
    : { title: "As far as logic goes", words: `${why}.` };
}
