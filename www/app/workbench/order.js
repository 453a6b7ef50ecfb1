// The form on which puzzles are ordered.

import { sizeFields } from "../dialogs/size-fields.js";
import { variantFields } from "../dialogs/variant-fields.js";
import { LEVELS, levelChoices, levelName } from "../levels.js";
import { board } from "../stage.js";
import { h } from "../ui/dom.js";
import { choiceField, numberField, selectField, switchField } from "../ui/fields.js";
import { PatternField, SYMMETRIES } from "./pattern.js";

/** @import { GenerateOptions, TechniqueInfo } from "../../lib/types.js" */
/** @import { Field } from "../ui/fields.js" */

const CLUE_CHOICES = /** @type {const} */ ([
  ["any", "Any"],
  ["clues", "Number"],
  ["remove", "% blank"],
  ["pattern", "Pattern"],
]);

/** @param {...{element: HTMLElement}} fields */
const columns = (...fields) =>
  h(
    "div",
    { class: "columns" },
    fields.map((field) => field.element),
  );

/**
 * A hidden field is disabled too, so that the form does not check it.
 * @param {{element: HTMLElement}} field
 * @param {boolean} shown
 */
function show({ element }, shown) {
  element.hidden = !shown;
  for (const input of element.querySelectorAll("input")) input.disabled = !shown;
}

/**
 * @param {TechniqueInfo[]} catalogue
 * @returns {Field<GenerateOptions & {count: number}> & {element: HTMLFormElement, refresh: () => void}}
 */
export function orderForm(catalogue) {
  const count = numberField("How many", { value: 12, min: 1, max: 1000 });
  const level = selectField("Level", [[undefined, "Any"], ...levelChoices()], { value: LEVELS[1] });
  const grid = sizeFields(9);
  const variants = variantFields();
  const symmetry = selectField(
    "Symmetry",
    SYMMETRIES.map(([id, name]) => [id, name]),
  );
  // The exotic patterns are too rare to make to order.
  const makeable = catalogue.filter(({ family }) => family !== "exotic");
  const named = makeable.map(({ id, name, level }) => /** @type {const} */ ([id, `${name} (${levelName(level)})`]));
  const technique = selectField("Must need", [[undefined, "Any technique"], ...named]);

  const clueKind = choiceField("Clues", CLUE_CHOICES);
  const clues = numberField("Number of clues", { value: 28, min: 0, max: 4096 });
  const remove = numberField("Percentage of blanks", { value: 60, min: 0, max: 100 });
  const pattern = new PatternField(() => (board.puzzle.size === grid.value.size ? board.puzzle.givens : undefined));

  const rating = { min: 1, max: 11.9, step: 0.1, placeholder: "Any" };
  const minRating = numberField("Lowest rating", { ...rating, help: "Sukaku Explainer’s scale" });
  const maxRating = numberField("Highest rating", rating);
  const seed = numberField("Seed", { min: 0, max: 2 ** 53 - 1, placeholder: "Random", help: "Repeats a batch" });
  const patience = numberField("Seconds for each", {
    min: 1,
    max: 3600,
    placeholder: "Usual",
    help: "Then the nearest",
  });
  const minimal = switchField("Minimal", { help: "Every clue is needed" });
  const allowMultiple = switchField("Allow several solutions", { help: "Blanks cells without checking" });
  const more = [columns(minRating, maxRating), columns(seed, patience), minimal.element, allowMultiple.element];
  const details = h("details", null, h("summary", null, "More options"), h("div", { class: "stack" }, more));

  const element = h(
    "form",
    { class: "stack", id: "order", "aria-label": "Order", oninput: refresh },
    [columns(count, level), grid.element, variants.element, columns(symmetry, technique)],
    [clueKind.element, clues.element, remove.element, pattern.element, details],
  );
  // A fault in a folded field must come into view to be reported.
  details.addEventListener("invalid", () => details.toggleAttribute("open", true), true);
  for (const field of [count, clues, remove]) field.element.querySelector("input")?.toggleAttribute("required");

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
    for (const [kind, field] of Object.entries({ clues, remove, pattern })) show(field, clueKind.value === kind);
    if (clueKind.value === "pattern") pattern.reshape({ ...grid.value, symmetry: symmetry.value });
  }

  return {
    element,
    refresh,
    get value() {
      const byKind = {
        any: {},
        clues: { clues: clues.value },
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
