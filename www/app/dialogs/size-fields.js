import { fill, h } from "../ui/dom.js";
import { selectField } from "../ui/fields.js";
import { t } from "./messages.js";

const LARGEST = 64;
const USUAL = [4, 6, 9, 12, 16, 25];

/**
 * The shapes of box that a size allows, the usual one first.
 * @param {number} size
 * @returns {[number, number][]}
 */
function boxShapes(size) {
  const heights = Array.from({ length: size }, (_, index) => index + 1).filter((tall) => size % tall === 0);
  const boxes = heights.length > 2 ? heights.slice(1, -1) : [1];
  const squareness = (/** @type {number} */ tall) => Math.abs(tall - size / tall);
  return boxes.sort((a, b) => squareness(a) - squareness(b) || a - b).map((tall) => [tall, size / tall]);
}

/**
 * A grid's size, and its boxes where there is a choice.
 * @param {number} initial
 */
export function sizeFields(initial) {
  const others = Array.from({ length: LARGEST }, (_, index) => index + 1).filter((side) => !USUAL.includes(side));
  const sizes = [...USUAL, ...others].map(
    (side) =>
      /** @type {const} */ ([side, `${side} × ${side}`, USUAL.includes(side) ? t("size-usual") : t("size-other")]),
  );
  const size = selectField(t("size"), sizes, { value: initial });
  const boxField = () => {
    const shapes = boxShapes(size.value).map(
      (shape) => /** @type {const} */ ([shape, t("box-shape", { tall: shape[0], wide: shape[1] })]),
    );
    const field = selectField(t("boxes"), shapes);
    field.element.hidden = shapes.length < 2;
    return field;
  };
  let box = boxField();
  const element = fill(h("div", { class: "columns" }), size.element, box.element);
  size.element.addEventListener("input", () => {
    box.element.remove();
    box = boxField();
    element.append(box.element);
  });
  return {
    element,
    get value() {
      return { size: size.value, box: box.value };
    },
  };
}
