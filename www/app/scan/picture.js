// The straightened picture with its doubtful cells marked, and a close-up of the cell that the cursor is on.

import { h } from "../ui/dom.js";
import { t } from "./messages.js";

/** @import { Reading } from "./reading.js" */

/** These lie on a photograph, and so do not follow the theme. */
const [DOUBT, CURSOR] = ["#f0a800", "#2f4fd0"];

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * @param {Reading} reading
 * @param {(cell: number) => void} onTap
 */
export function pictureView({ picture, size, unsure }, onTap) {
  const { width, height } = picture;
  const pixels = new ImageData(new Uint8ClampedArray(picture.data), width, height);
  const side = width / size;
  const whole = h("canvas", {
    class: "scan-picture",
    width,
    height,
    role: "img",
    "aria-label": t("scan-straightened"),
  });
  const closeUp = h("canvas", { width: side, height: side, role: "img", "aria-label": t("scan-close-up") });

  whole.addEventListener("click", ({ offsetX, offsetY }) => {
    const along = (/** @type {number} */ offset) => Math.min(Math.floor((offset / whole.clientWidth) * size), size - 1);
    onTap(along(offsetY) * size + along(offsetX));
  });

  /** @param {number} cursor */
  function show(cursor) {
    const corner = (/** @type {number} */ cell) => [(cell % size) * side, Math.floor(cell / size) * side];
    const context = contextOf(whole);
    /**
     * @param {number} cell
     * @param {string} colour
     * @param {number} inset
     */
    const frame = (cell, colour, inset) => {
      const [left, top] = corner(cell);
      Object.assign(context, { strokeStyle: colour, lineWidth: 6 });
      context.strokeRect(left + inset, top + inset, side - 2 * inset, side - 2 * inset);
    };
    context.putImageData(pixels, 0, 0);
    const [left, top] = corner(cursor);
    contextOf(closeUp).drawImage(whole, -left, -top);
    for (const cell of unsure) frame(cell, DOUBT, 5);
    frame(cursor, CURSOR, 0);
  }
  return { whole, closeUp, show };
}
