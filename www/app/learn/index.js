// Learn: a lesson and drills for each family of techniques.

import { kinds, techniques } from "../../lib/index.js";
import { closeOnBack } from "../ui/back.js";
import { rowButton } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { levelName, plural } from "../ui/words.js";
import { LESSONS } from "./lessons.js";
import { drillsDone } from "./progress.js";
import { teachRules } from "./rules.js";
import { Study } from "./study.js";
import { VARIANT_LESSONS } from "./variants.js";

/** @import { Host } from "../parts.js" */
/** @import { TechniqueInfo, Variant } from "../../lib/types.js" */

/** @typedef {{leave: () => void, signal: AbortSignal}} Exit */
/** @typedef {{id: string, title: string, gist: string, badge?: string, teach: (exit: Exit) => unknown}} Entry */

/** @param {Host} host */
export async function open(host) {
  const [catalogue, allKinds] = await Promise.all([techniques(), kinds(6)]);
  const dialog = openDialog({ title: "Learn", size: "full" });
  const named = (/** @type {string | undefined} */ id) => catalogue.find((technique) => technique.id === id);

  /**
   * @param {TechniqueInfo} first
   * @returns {Entry["teach"]}
   */
  function study(first) {
    const members = catalogue.filter(({ family }) => family === first.family);
    return (exit) =>
      new Study(dialog, catalogue, { id: first.family, lesson: LESSONS[first.family], members, first }, exit);
  }

  /** @type {Entry[]} */
  const entries = [
    {
      id: "rules",
      title: "The rules",
      gist: "Your first Sudoku, in a minute",
      teach: ({ leave }) =>
        teachRules(dialog, leave, () => {
          leave();
          enter(entries[1].teach);
        }),
    },
    ...Object.entries(LESSONS).map(([id, { title, gist, first }]) => {
      const technique = /** @type {TechniqueInfo} */ (named(first));
      return { id, title, gist, badge: levelName(technique.level), teach: study(technique) };
    }),
    ...Object.entries(VARIANT_LESSONS).map(([id, lesson]) => {
      const technique = /** @type {TechniqueInfo} */ (named(lesson.first));
      const members = allKinds
        .filter(({ placement }) => lesson.placements.includes(placement))
        .map(({ id: variant, name, rule }) => ({
          ...technique,
          name,
          summary: rule,
          variant: /** @type {Variant} */ (variant),
        }));
      /** @type {Entry["teach"]} */
      const teach = (exit) => new Study(dialog, catalogue, { id, lesson, members, first: members[0] }, exit);
      return { id, title: lesson.title, gist: lesson.gist, badge: "Variant", teach };
    }),
  ];

  /** @param {Entry["teach"]} teach */
  function enter(teach) {
    const left = new AbortController();
    const signal = AbortSignal.any([left.signal, dialog.signal]);
    const leave = () => {
      left.abort();
      list();
    };
    // A lesson that a hint opened leads back to the game.
    if (dialog.body.hasChildNodes()) closeOnBack(leave, signal);
    teach({ leave, signal });
    dialog.heading.focus();
  }

  function list() {
    // Someone who began further on knows what comes before.
    const next = entries[entries.findLastIndex(({ id }) => drillsDone(id)) + 1];
    const items = entries.map((entry) => {
      const drills = drillsDone(entry.id);
      const state = drills ? `${plural(drills, "drill")} done` : drills === 0 && "Read";
      const row = rowButton(entry.title, () => enter(entry.teach), {
        detail: [entry.gist, state].filter(Boolean).join(" · "),
      });
      const badge = entry === next ? "Next" : drills ? "Done" : entry.badge;
      if (badge) row.append(h("span", { class: `badge ${drills ? "done" : ""}` }, badge));
      if (entry === next) row.ariaCurrent = "true";
      return h("li", null, row);
    });
    const introduction = "Each lesson shows a family of techniques on a real puzzle, then lets you find them yourself.";
    fill(dialog.body, h("p", { class: "muted" }, introduction), h("ol", { class: "learn-list" }, items));
    fill(dialog.footer);
    dialog.heading.textContent = "Learn";
    dialog.heading.focus();
  }

  const asked = named(host.technique);
  if (asked) enter(study(asked));
  else list();
}
