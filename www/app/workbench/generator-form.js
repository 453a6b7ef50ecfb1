// The form with the generator's options.

import { sizeFields } from "../dialogs/size-fields.js";
import { variantFields } from "../dialogs/variant-fields.js";
import { LEVELS, levelChoices, levelName } from "../levels.js";
import { board } from "../stage.js";
import { h } from "../ui/dom.js";
import { choiceField, numberField, selectField, switchField } from "../ui/fields.js";
import { columns, folded, show } from "./form.js";
import { t } from "./messages.js";
import { PatternField, SYMMETRIES } from "./pattern.js";

/** @import { GenerateOptions, TechniqueInfo } from "../../lib/types.js" */
/** @import { Field } from "../ui/fields.js" */

const MOST_CLUES = 4096;

/** Hardly any 9x9 with this few clues is symmetric. */
const FEWEST_CLUES = [17, 18];

/**
 * @param {TechniqueInfo[]} catalogue
 * @returns {Field<GenerateOptions & {count: number}> & {element: HTMLFormElement, refresh: () => void}}
 */
export function generatorForm(catalogue) {
  const any = t("workbench-any");
  const count = numberField(t("workbench-count"), { value: 12, min: 1, max: 1000, required: true });
  const level = selectField(t("workbench-level"), [[undefined, any], ...levelChoices()], { value: LEVELS[1] });
  const grid = sizeFields(9);
  const variants = variantFields();
  const symmetries = SYMMETRIES.map(([id]) => /** @type {const} */ ([id, t(`workbench-symmetry.${id}`)]));
  const symmetry = selectField(t("workbench-symmetry"), symmetries);
  const noSymmetry = symmetries.findIndex(([id]) => id === "none");
  // The exotic patterns are too rare to be made on request.
  const makeable = catalogue.filter(({ family }) => family !== "exotic");
  const named = makeable.map(
    ({ id, name, level }) =>
      /** @type {const} */ ([id, t("workbench-technique-and-level", { name, level: levelName(level) })]),
  );
  const technique = selectField(t("workbench-technique"), [[undefined, t("workbench-technique.any")], ...named]);

  const clueChoices = /** @type {const} */ ([
    ["any", any],
    ["clues", t("workbench-clues.number")],
    ["range", t("workbench-clues.range")],
    ["remove", t("workbench-clues.blank")],
    ["pattern", t("workbench-clues.pattern")],
  ]);
  const clueKind = choiceField(t("workbench-clues"), clueChoices);
  const clues = numberField(t("workbench-clue-count"), { value: 28, min: 0, max: MOST_CLUES, required: true });
  const minClues = numberField(t("workbench-min-clues"), { value: 28, min: 0, max: MOST_CLUES, placeholder: any });
  const maxClues = numberField(t("workbench-max-clues"), { value: 32, min: 0, max: MOST_CLUES, placeholder: any });
  const remove = numberField(t("workbench-blanks"), { value: 60, min: 0, max: 100, required: true });
  const pattern = new PatternField(() => (board.puzzle.size === grid.value.size ? board.puzzle.givens : undefined));
  const clueFields = {
    clues: clues.element,
    range: columns(minClues, maxClues),
    remove: remove.element,
    pattern: pattern.element,
  };

  const rating = { min: 1, max: 11.9, step: 0.1, placeholder: any };
  const minRating = numberField(t("workbench-min-rating"), { ...rating, help: t("workbench-min-rating.help") });
  const maxRating = numberField(t("workbench-max-rating"), rating);
  const seed = numberField(t("workbench-seed"), {
    min: 0,
    max: Number.MAX_SAFE_INTEGER,
    placeholder: t("workbench-seed.placeholder"),
    help: t("workbench-seed.help"),
  });
  const patience = numberField(t("workbench-patience"), {
    min: 1,
    max: 3600,
    placeholder: t("workbench-patience.placeholder"),
    help: t("workbench-patience.help"),
  });
  const minimal = switchField(t("workbench-minimal"), { help: t("workbench-minimal.help") });
  const allowMultiple = switchField(t("workbench-allow-multiple"), { help: t("workbench-allow-multiple.help") });
  const more = [columns(minRating, maxRating), columns(seed, patience), minimal.element, allowMultiple.element];

  const element = h(
    "form",
    { class: "stack", id: "generator", "aria-label": t("workbench-options"), oninput: refresh },
    [columns(count, level), grid.element, variants.element, columns(symmetry, technique)],
    [clueKind.element, ...Object.values(clueFields), folded(t("workbench-more"), more)],
  );

  /** @param {Event} [event] */
  function refresh(event) {
    // A technique has a level of its own, and puzzles with several solutions have neither.
    const [levels, techniques] = [level, technique].map(({ element }) => element.getElementsByTagName("select")[0]);
    const changed = (/** @type {Field<unknown>} */ field) =>
      field.element.contains(/** @type {Node} */ (event?.target ?? null));
    const isLoose = changed(allowMultiple) && allowMultiple.value;
    if (isLoose || [technique, minRating, maxRating].some((field) => changed(field) && field.value))
      levels.selectedIndex = 0;
    if (isLoose || (changed(level) && level.value)) techniques.selectedIndex = 0;
    const hasFewest = [clues, maxClues].some((field) => changed(field) && FEWEST_CLUES.includes(field.value ?? 0));
    if (hasFewest && grid.value.size === 9)
      symmetry.element.getElementsByTagName("select")[0].selectedIndex = noSymmetry;
    for (const [kind, fields] of Object.entries(clueFields)) show(fields, clueKind.value === kind);
    if (clueKind.value === "pattern") pattern.reshape({ ...grid.value, symmetry: symmetry.value });
  }

  return {
    element,
    refresh,
    get value() {
      const byKind = {
        any: {},
        clues: { clues: clues.value },
        range: { minClues: minClues.value, maxClues: maxClues.value },
        remove: { remove: remove.value },
        // The symmetry only guided the drawing.
        pattern: { pattern: pattern.value, symmetry: /** @type {const} */ ("none") },
      };
      return {
        ...grid.value,
        count: count.value ?? 1,
        level: level.value,
        variant: variants.value,
        symmetry: symmetry.value,
        technique: technique.value,
        minRating: minRating.value,
        maxRating: maxRating.value,
        seed: seed.value ?? crypto.getRandomValues(new Uint32Array(1))[0],
        patience: patience.value,
        minimal: minimal.value,
        allowMultiple: allowMultiple.value,
        ...byKind[clueKind.value],
      };
    },
  };
}
