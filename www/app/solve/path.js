import { language } from "../language.js";
import { LEVELS } from "../levels.js";
import { t } from "./messages.js";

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
  const level = LEVELS.findLast((id) => steps.some((step) => step.level === id));
  return level && steps.findIndex((step) => step.level === level);
}

/**
 * How a path ends, and whether logic or search filled the grid.
 * @param {Path} path
 */
export function ending({ steps, solved, stop, solution, hardest }) {
  const count = steps.length;
  if (stop === "working") return { title: t(solution ? "end-solved" : "end-working"), words: t("end-coming") };
  if (solved && !count) return { title: t("end-solved"), words: t("end-was-full") };
  if (solved) {
    const hard = steps.filter(isHard).length;
    const tally = hard ? t("end-hard-steps", { count, hard }) : t("end-steps", { count });
    const peak = hardest !== undefined && t("end-hardest", { technique: steps[hardest].name });
    return { title: t("end-logic"), words: language.sentences([tally, peak]) };
  }
  const why = t(`stop-${stop ?? "techniques"}`, { count });
  return solution
    ? { title: t("end-search"), words: language.sentences([why, t("stop-searched")]) }
    : { title: t("end-stuck"), words: why };
}
