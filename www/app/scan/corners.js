// The picture as it was taken, with a ring to drag to each corner of the grid.

import { h } from "../ui/dom.js";
import { t } from "./messages.js";

/** @import { Outline } from "../../lib/scan/scan.js" */

const ORDINALS = /** @type {const} */ (["first", "second", "third", "fourth"]);

/** The longer side of the picture as it is drawn, in pixels. */
const DRAWN = 1400;

/** How far an arrow key moves a ring, as a share of the picture; with Shift, five times as far. */
const STEP = 0.005;

/** @type {Record<string, [x: number, y: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * A square in the middle.
 * @param {number} width
 * @param {number} height
 * @returns {Outline}
 */
function firstGuess(width, height) {
  const half = Math.min(width, height) * 0.35;
  const left = width / 2 - half;
  const right = width / 2 + half;
  const top = height / 2 - half;
  const bottom = height / 2 + half;
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/**
 * @param {Blob} file
 * @param {Outline} [outline] where the rings start
 */
export async function cornerPicker(file, outline) {
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  const scale = DRAWN / Math.max(width, height);
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  const photo = h("canvas", { ...size, role: "img", "aria-label": t("scan-picture") });
  const lines = h("canvas", size);
  photo.getContext("2d")?.drawImage(bitmap, 0, 0, size.width, size.height);
  bitmap.close();
  const corners = [...(outline ?? firstGuess(width, height))];

  function drawLines() {
    const context = /** @type {CanvasRenderingContext2D} */ (lines.getContext("2d"));
    context.reset();
    for (const [x, y] of corners) context.lineTo(x * scale, y * scale);
    context.closePath();
    // Two colours, so that one shows on any picture.
    Object.assign(context, { strokeStyle: "#fff", lineWidth: 10 }).stroke();
    Object.assign(context, { strokeStyle: "#2f4fd0", lineWidth: 5 }).stroke();
  }

  const rings = ORDINALS.map((ordinal, index) => {
    const ring = h("button", { type: "button", "aria-label": t(`scan-corner.${ordinal}`) });
    /**
     * @param {number} x
     * @param {number} y
     */
    function place(x, y) {
      corners[index] = [Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)];
      ring.style.left = `${(corners[index][0] / width) * 100}%`;
      ring.style.top = `${(corners[index][1] / height) * 100}%`;
      drawLines();
    }
    // The ring keeps its distance from the finger, which therefore need not hide the corner.
    ring.addEventListener("pointerdown", (down) => {
      const [x, y] = corners[index];
      const perPixel = width / photo.clientWidth;
      ring.setPointerCapture(down.pointerId);
      ring.onpointermove = (move) => {
        if (!ring.hasPointerCapture(move.pointerId)) return;
        place(x + (move.clientX - down.clientX) * perPixel, y + (move.clientY - down.clientY) * perPixel);
      };
    });
    ring.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS)) return;
      const [x, y] = corners[index];
      const [right, down] = ARROWS[event.key];
      const step = Math.max(width, height) * STEP * (event.shiftKey ? 5 : 1);
      place(x + right * step, y + down * step);
      event.preventDefault();
    });
    place(...corners[index]);
    return ring;
  });

  const frame = h("div", null, photo, lines, rings);
  frame.style.setProperty("--ratio", String(width / height));
  return { element: h("div", { class: "scan-corners" }, frame), outline: () => [...corners] };
}
