// A lesson for each family of variant rules. Its kinds come from the engine's catalogue, by where they are drawn.

import { t } from "./messages.js";

/** @import { Placement } from "../../lib/types.js" */
/** @import { Lesson } from "./lessons.js" */

/** @type {["lines" | "marks" | "cells" | "outside" | "everywhere", Placement[]][]} */
const FAMILIES = [
  ["lines", ["line"]],
  ["marks", ["edge", "corner"]],
  ["cells", ["cells"]],
  ["outside", ["outside", "diagonal"]],
  ["everywhere", ["grid"]],
];

/** @returns {{id: string, placements: Placement[], lesson: Lesson}[]} */
export const variantLessons = () =>
  FAMILIES.map(([id, placements]) => ({
    id,
    placements,
    lesson: {
      first: "constraint-fit",
      marked: "effect",
      title: t(`variant-lesson-${id}`),
      gist: t(`variant-lesson-${id}.gist`),
      why: t(`variant-lesson-${id}.why`),
      how: t(`variant-lesson-${id}.how`),
      task: t("variant-lesson-task"),
    },
  }));
