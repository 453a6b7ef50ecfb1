// The rules of a puzzle to generate: the four usual ones in view, and any kind of constraint from a list.

import { kinds } from "../engine.js";
import { VARIANTS } from "../kinds.js";
import { language } from "../language.js";
import { button } from "../ui/button.js";
import { fill, h } from "../ui/dom.js";
import { manyField, selectField } from "../ui/fields.js";
import { t } from "./messages.js";

/** @import { Variant } from "../../lib/types.js" */

/** @param {Variant[]} [initial] */
export function variantFields(initial = []) {
  const choices = VARIANTS.map((id) => /** @type {const} */ ([id, t(`variant-${id}`)]));
  const usual = manyField(t("variants-usual"), choices, { value: VARIANTS.filter((id) => initial.includes(id)) });
  const chosen = new Set(initial.filter((id) => !VARIANTS.some((other) => other === id)));
  const taken = h("div", { class: "cluster" });
  const element = h("div", { class: "stack" }, usual.element, taken);

  /** @param {{id: string, name: string}[]} catalogue */
  function showKinds(catalogue) {
    const sorted = catalogue.toSorted((a, b) => a.name.localeCompare(b.name, language.locale));
    const list = selectField(t("variants-more"), [
      ["", t("variants-add")],
      ...sorted.map(({ id, name }) => /** @type {const} */ ([id, name])),
    ]);
    const select = /** @type {HTMLSelectElement} */ (list.element.querySelector("select"));
    /** @param {Variant} id */
    const remover = (id) => {
      const name = catalogue.find((kind) => kind.id === id)?.name ?? id;
      const control = button(
        name,
        () => {
          chosen.delete(id);
          select.focus();
          select.dispatchEvent(new Event("input", { bubbles: true }));
        },
        { icon: "close" },
      );
      return Object.assign(control, { ariaLabel: t("remove-named", { name }) });
    };
    const show = () => {
      if (list.value) chosen.add(/** @type {Variant} */ (list.value));
      select.selectedIndex = 0;
      fill(taken, [...chosen].map(remover)).hidden = chosen.size === 0;
    };
    select.addEventListener("input", show);
    taken.before(list.element);
    show();
  }
  // Without the engine nothing can be generated, and that is said when it is tried.
  kinds().then(showKinds, () => {});

  return {
    element,
    /** @returns {Variant[]} */
    get value() {
      return [...usual.value, ...chosen];
    },
  };
}
