// Makes a fresh puzzle, and finds the moment at which it needs a technique.

import { explain, generate } from "../../lib/index.js";

/** @import { Puzzle, Step, Technique, TechniqueInfo, Variant } from "../../lib/types.js" */

/** @typedef {{puzzle: Puzzle, steps: Step[], index: number}} Exercise `steps[index]` uses the technique. */

/** @typedef {{size?: number, variant?: Variant[]}} Grid */

const TRIES = 4;
const PATIENCE_SECONDS = 3;

/** Techniques that a classic 9x9 has no use for. @type {Partial<Record<Technique, Grid>>} */
const GRIDS = {
  "common-peer": { variant: ["diagonal"] },
  "law-of-leftovers": { variant: ["jigsaw"] },
  "large-subset": { size: 16 },
  "large-fish": { size: 16 },
};

/**
 * Nothing easier works at that moment. Rare techniques may give no exercise in the time allowed.
 * @param {TechniqueInfo} technique @param {TechniqueInfo[]} catalogue easiest first @param {AbortSignal} signal
 * @returns {Promise<Exercise | undefined>}
 */
export async function freshExercise({ id, family }, catalogue, signal) {
  const ids = catalogue.map((technique) => technique.id);
  const techniques = ids.slice(0, ids.indexOf(id) + 1);
  /** @type {Grid | undefined} */
  const grid = family === "sums" ? { variant: ["killer"] } : GRIDS[id];
  for (let tries = 0; tries < TRIES; tries++) {
    const made = await generate({ ...grid, technique: id, patience: PATIENCE_SECONDS, signal });
    const { puzzle, steps } = await explain(made, { techniques, signal });
    const index = steps.findIndex((step) => step.technique === id);
    if (index >= 0) return { puzzle, steps, index };
  }
  return undefined;
}
