// Learn: a lesson and drills for each family of techniques.

import { kinds, techniques } from "../engine.js";
import { levelName } from "../levels.js";
import { closeOnBack } from "../ui/back.js";
import { rowButton } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { FAMILIES, familyLesson } from "./lessons.js";
import { t } from "./messages.js";
import { drillsDone } from "./progress.js";
import { teachRules } from "./rules.js";
import { Study } from "./study.js";
import { variantLessons } from "./variants.js";

/** @import { Host } from "../parts.js" */
/** @import { TechniqueInfo, Variant } from "../../lib/types.js" */

/** @typedef {{leave: () => void, signal: AbortSignal}} Exit */
/** @typedef {{id: string, title: string, gist: string, badge?: string, teach: (exit: Exit) => unknown}} Entry */

/** @param {Host} host */
export async function open(host) {
  const [catalogue, allKinds] = await Promise.all([techniques(), kinds(6)]);
  const dialog = openDialog({ title: t("menu-learn"), size: "full" });
  const named = (/** @type {string | undefined} */ id) => catalogue.find((technique) => technique.id === id);

  /**
   * @param {TechniqueInfo} first
   * @returns {Entry["teach"]}
   */
  function study(first) {
    const members = catalogue.filter(({ family }) => family === first.family);
    return (exit) =>
      new Study(dialog, catalogue, { id: first.family, lesson: familyLesson(first.family), members, first }, exit);
  }

  /** @type {Entry[]} */
  const entries = [
    {
      id: "rules",
      title: t("first-lesson"),
      gist: t("first-lesson.gist"),
      teach: ({ leave }) =>
        teachRules(dialog, leave, () => {
          leave();
          enter(entries[1].teach);
        }),
    },
    ...FAMILIES.map((id) => {
      const { title, gist, first } = familyLesson(id);
      const technique = /** @type {TechniqueInfo} */ (named(first));
      return { id, title, gist, badge: levelName(technique.level), teach: study(technique) };
    }),
    ...variantLessons().map(({ id, placements, lesson }) => {
      const technique = /** @type {TechniqueInfo} */ (named(lesson.first));
      const members = allKinds
        .filter(({ placement }) => placements.includes(placement))
        .map(({ id: variant, name, rule }) => ({
          ...technique,
          name,
          summary: rule,
          variant: /** @type {Variant} */ (variant),
        }));
      /** @type {Entry["teach"]} */
      const teach = (exit) => new Study(dialog, catalogue, { id, lesson, members, first: members[0] }, exit);
      return { id, title: lesson.title, gist: lesson.gist, badge: t("learn-variant"), teach };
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
      const state = drills ? t("learn-drills-done", { count: drills }) : drills === 0 && t("learn-read");
      const row = rowButton(entry.title, () => enter(entry.teach), {
        detail: [entry.gist, state].filter(Boolean).join(" · "),
      });
      const badge = entry === next ? t("learn-next") : drills ? t("learn-done") : entry.badge;
      if (badge) row.append(h("span", { class: `badge ${drills ? "done" : ""}` }, badge));
      if (entry === next) row.ariaCurrent = "true";
      return h("li", null, row);
    });
    const introduction = t("learn-intro");
    fill(dialog.body, h("p", { class: "muted" }, introduction), h("ol", { class: "learn-list" }, items));
    fill(dialog.footer);
    dialog.heading.textContent = t("menu-learn");
    dialog.heading.focus();
  }

  const asked = named(host.technique);
  if (asked) enter(study(asked));
  else list();
}
