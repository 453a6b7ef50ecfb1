// A short lesson for each family of techniques.

import { t } from "./messages.js";

/** @import { Family, Technique, TechniqueInfo } from "../../lib/types.js" */

/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string} gist a line for the list of lessons
 * @property {string} why why the family's logic holds
 * @property {string} how how to spot it
 * @property {Technique} first the technique to meet first
 * @property {"pattern" | "effect"} marked whether a drill asks for the pattern's cells, or for one cell that it acts on
 * @property {string} task the drill's question
 */

/**
 * In the order of teaching.
 * @type {Record<Family, Pick<Lesson, "first" | "marked">>}
 */
const DRILLS = {
  singles: { first: "hidden-single-box", marked: "effect" },
  intersections: { first: "pointing", marked: "pattern" },
  subsets: { first: "naked-pair", marked: "pattern" },
  fish: { first: "x-wing", marked: "pattern" },
  "one-digit": { first: "skyscraper", marked: "pattern" },
  wings: { first: "xy-wing", marked: "pattern" },
  uniqueness: { first: "unique-rectangle", marked: "pattern" },
  chains: { first: "xy-chain", marked: "pattern" },
  "almost-locked-sets": { first: "als-xz", marked: "pattern" },
  sums: { first: "cage-combination", marked: "effect" },
  constraints: { first: "constraint-fit", marked: "effect" },
  exotic: { first: "sk-loop", marked: "pattern" },
  "last-resorts": { first: "forcing-chain", marked: "effect" },
};

export const FAMILIES = /** @type {Family[]} */ (Object.keys(DRILLS));

/**
 * @param {Family} family
 * @returns {Lesson}
 */
export const familyLesson = (family) => ({
  ...DRILLS[family],
  title: t(`lesson-${family}`),
  gist: t(`lesson-${family}.gist`),
  why: t(`lesson-${family}.why`),
  how: t(`lesson-${family}.how`),
  task: t(`lesson-${family}.task`),
});

/**
 * Where a technique differs from its family's lesson.
 * @param {Technique} id
 * @returns {Partial<Lesson> | undefined}
 */
function ownParts(id) {
  switch (id) {
    case "common-peer":
      return { marked: "pattern", task: t(`own-${id}.task`) };
    case "law-of-leftovers":
    case "bug":
      return { marked: "effect", task: t(`own-${id}.task`) };
    case "fireworks":
    case "junior-exocet":
    case "msls":
    case "tridagon":
    case "3d-medusa": {
      const marked = id === "3d-medusa" ? "effect" : "pattern";
      return { marked, why: t(`own-${id}.why`), how: t(`own-${id}.how`), task: t(`own-${id}.task`) };
    }
  }
}

/**
 * A technique's lesson, and what its drill asks for.
 * @param {TechniqueInfo} technique
 * @param {Partial<Lesson>} [course] where it is taught outside its family's lesson
 * @returns {Lesson}
 */
export const lessonOf = ({ id, family }, course) => ({ ...familyLesson(family), ...course, ...ownParts(id) });
