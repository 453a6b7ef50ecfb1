// The editor's switches: diagonals, windows and the size. Each change is a new draft.

import { h } from "../ui/dom.js";
import { selectField, switchField } from "../ui/fields.js";
import { t } from "./messages.js";

/** @import { Canvas } from "./canvas.js" */
/** @import { Draft } from "./draft.js" */

export const SIZES = [4, 5, 6, 7, 8, 9, 10, 12, 16];

/**
 * `show` brings the fields into line with the draft, as after an undo.
 * @param {Canvas} canvas
 * @param {(size: number) => void} onSize
 */
export function ruleFields(canvas, onSize) {
  /**
   * @param {string} label
   * @param {(draft: Draft) => boolean | undefined} read `undefined` where it does not apply
   * @param {(on: boolean, draft: Draft) => Partial<Draft>} write
   */
  function toggle(label, read, write) {
    const { element } = switchField(label);
    const input = /** @type {HTMLInputElement} */ (element.querySelector("input"));
    input.addEventListener("input", () => canvas.commit({ ...canvas.draft, ...write(input.checked, canvas.draft) }));
    const show = () => {
      element.hidden = read(canvas.draft) === undefined;
      input.checked = Boolean(read(canvas.draft));
    };
    return { element, show };
  }

  const toggles = [
    toggle(
      t("diagonals"),
      (draft) => draft.diagonals,
      (diagonals) => ({ diagonals }),
    ),
    toggle(
      t("windows"),
      ({ base, windows }) => (base.size > 1 && Number.isInteger(Math.sqrt(base.size)) ? windows : undefined),
      (windows) => ({ windows }),
    ),
  ];
  const sizes = [...new Set([...SIZES, canvas.draft.base.size])].sort((a, b) => a - b);
  const size = selectField(
    t("size"),
    sizes.map((side) => [side, `${side}×${side}`]),
  );
  const select = /** @type {HTMLSelectElement} */ (size.element.querySelector("select"));
  select.addEventListener("input", () => onSize(size.value));

  return {
    element: h(
      "div",
      null,
      toggles.map(({ element }) => element),
      size.element,
    ),
    show() {
      for (const { show } of toggles) show();
      select.selectedIndex = sizes.indexOf(canvas.draft.base.size);
    },
  };
}
