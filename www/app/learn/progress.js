// How far the player has come in each lesson.

import { Pieces } from "../games/pieces.js";

/** @type {Pieces<{drills: number}>} */
const stored = new Pieces("lesson", ({ drills }) => Number.isInteger(drills));

/**
 * How many of a lesson's drills were solved; nothing if it was never opened.
 * @param {string} lesson
 */
export const drillsDone = (lesson) => stored.load(stored.keyOf(lesson))?.work.drills;

/**
 * @param {string} lesson
 * @param {number} drills those solved just now
 */
export function noteProgress(lesson, drills) {
  stored.save(stored.keyOf(lesson), { drills: (drillsDone(lesson) ?? 0) + drills });
}
