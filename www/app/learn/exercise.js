// Makes a fresh puzzle, and finds the moment at which it needs a technique.

import { Walk } from "../../lib/game/walk.js";
import { explain, generate, hint } from "../engine.js";
import { exampleOf } from "./examples.js";

/** @import { Level, Puzzle, Step, Technique, TechniqueInfo, Variant } from "../../lib/types.js" */

/**
 * `steps[index]` uses the technique. It is `needed` if nothing easier works at that moment.
 * @typedef {{puzzle: Puzzle, steps: Step[], index: number, needed: boolean}} Exercise
 */

/** @typedef {TechniqueInfo & {variant?: Variant}} Subject A technique or, with `variant`, one kind of constraint. */
/** @typedef {{size?: number, variant?: Variant[]}} Grid */

const TRIES = 8;
const PATIENCE_SECONDS = 1;
const EASY_LEVELS = ["very-easy", "easy", "medium"];

/**
 * Techniques that a classic 9x9 has no use for.
 * @type {Partial<Record<Technique, Grid>>}
 */
const GRIDS = {
  "common-peer": { variant: ["diagonal"] },
  "law-of-leftovers": { variant: ["jigsaw"] },
  "constraint-fit": { size: 6, variant: ["thermo"] },
  "constraint-digit": { size: 6, variant: ["renban"] },
  "large-fit": { size: 6, variant: ["sandwich"] },
  "trapped-digit": { size: 6, variant: ["arrow"] },
  "short-constraint-chain": { size: 6, variant: ["arrow"] },
  "constraint-chain": { size: 6, variant: ["arrow"] },
  "large-subset": { size: 16 },
  "large-fish": { size: 16 },
};

/**
 * Whether a step would not be there without the constraints.
 * @param {Step} step
 * @param {Puzzle} position
 * @param {AbortSignal} signal
 */
async function restsOnRule(step, { constraints, version, ...classic }, signal) {
  const { steps } = await hint(classic, { techniques: [step.technique], all: true, signal });
  const effectsOf = (/** @type {Step} */ { placements, eliminations }) =>
    [...placements, ...eliminations].map((effect) => JSON.stringify(effect));
  return !steps.flatMap(effectsOf).includes(effectsOf(step)[0]);
}

/**
 * The first step of a small puzzle that rests on its rule.
 * @param {Variant} variant
 * @param {AbortSignal} signal
 * @returns {Promise<Exercise | undefined>}
 */
async function variantExercise(variant, signal) {
  for (let tries = 0; tries < TRIES; tries++) {
    const made = await generate({ size: 6, variant: [variant], patience: PATIENCE_SECONDS, signal });
    const { puzzle, steps } = await explain(made, { signal });
    const walk = new Walk({ puzzle, steps });
    for (const [index, step] of steps.entries()) {
      if (await restsOnRule(step, walk.position(index), signal)) return { puzzle, steps, index, needed: true };
    }
  }
}

/**
 * Where a rare technique is needed by no puzzle found in time, a moment at which it works will do: one where the
 * basics are used up, or at least the singles.
 * @param {Subject} subject
 * @param {TechniqueInfo[]} catalogue easiest first
 * @param {AbortSignal} signal
 * @returns {Promise<Exercise | undefined>}
 */
export async function freshExercise({ id, family, level, variant }, catalogue, signal) {
  if (variant) return variantExercise(variant, signal);
  const easier = catalogue.slice(
    0,
    catalogue.findIndex((technique) => technique.id === id),
  );
  const firsts = [
    easier,
    ...[3, 2].map((count) => easier.filter((other) => EASY_LEVELS.slice(0, count).includes(other.level))),
  ];
  /** @type {Grid | undefined} */
  const grid = family === "sums" ? { variant: ["killer"] } : GRIDS[id];
  // Any puzzle has its moments for the very easiest techniques, and none depends on them. Likewise, chains do
  // nearly all that 3D Medusa does.
  /** @type {Level | undefined} */
  const anyOf = level === "very-easy" ? "easy" : id === "3d-medusa" ? "expert" : undefined;
  const wanted = anyOf ? { level: anyOf } : { technique: id };
  for (let tries = 0; tries < TRIES; tries++) {
    const made = exampleOf(id) ?? (await generate({ ...grid, ...wanted, patience: PATIENCE_SECONDS, signal }));
    for (const first of firsts) {
      const techniques = level === "very-easy" ? undefined : [...first.map((other) => other.id), id];
      const { puzzle, steps } = await explain(made, { techniques, signal });
      const [shortest] = steps
        .filter((step) => step.technique === id)
        .sort((a, b) => a.captions.length - b.captions.length);
      if (shortest) return { puzzle, steps, index: steps.indexOf(shortest), needed: first === easier };
    }
  }
  return undefined;
}
