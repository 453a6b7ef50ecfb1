// Draws the signs of constraints, as the engine works them out. It knows shapes, and no kind of constraint.

import { svg } from "./dom.js";
import { UNIT } from "./geometry.js";

/** @import { Description, Ink, Layer, Sign, Stroke } from "../types.js" */

/** How far below its centre a figure's baseline lies, as a share of the type's size. */
const BASELINE = 0.35;

const scaled = (/** @type {number} */ length) => Math.round(length * UNIT * 10) / 10;

/** @param {Stroke} stroke */
const pen = ({ width, dash }) => ({
  "stroke-width": scaled(width),
  ...(dash && { "stroke-dasharray": dash.map(scaled).join(" ") }),
});

/**
 * `styles/signs.css` turns an ink into a colour.
 * @param {SVGElement} element
 * @param {"filled" | "stroked"} how
 * @param {Ink} ink
 */
function inked(element, how, ink) {
  element.classList.add("sign", how, `ink-${typeof ink === "string" ? ink : "own"}`);
  if (typeof ink !== "string") element.style.setProperty("--own", `rgb(${ink.colour.join(" ")})`);
  return element;
}

/**
 * With a cell 100 units wide.
 * @param {Sign} sign
 */
export function drawSign(sign) {
  if (sign.sign === "label") {
    const [x, y] = [scaled(sign.at[0]), scaled(sign.at[1] + sign.height * BASELINE)];
    const turn = sign.angle && { transform: `rotate(${sign.angle} ${x} ${scaled(sign.at[1])})` };
    return inked(svg("text", { x, y, "font-size": scaled(sign.height), ...turn }, sign.text), "filled", sign.ink);
  }
  const paint = sign.sign === "path" ? { stroke: sign.stroke } : sign.paint;
  const style = "fill" in paint ? {} : pen(paint.stroke);
  const element =
    sign.sign === "circle"
      ? svg("circle", { ...style, cx: scaled(sign.at[0]), cy: scaled(sign.at[1]), r: scaled(sign.radius) })
      : svg(sign.sign === "path" ? "polyline" : "polygon", {
          ...style,
          points: sign.points.flat().map(scaled).join(" "),
        });
  return "fill" in paint ? inked(element, "filled", paint.fill) : inked(element, "stroked", paint.stroke.ink);
}

/**
 * The setter's own drawings, and over them the constraints.
 * @param {Description | undefined} description
 * @param {Layer} layer
 */
export const drawLayer = (description, layer) =>
  [...(description?.drawings ?? []), ...(description?.constraints ?? [])].flatMap((drawn) =>
    drawn.layer === layer ? drawn.signs.map(drawSign) : [],
  );

/**
 * A legend's sample, as a picture of its own.
 * @param {Sign[]} signs
 */
export const drawSample = (signs) =>
  svg("svg", { class: "sample", viewBox: `0 0 ${2 * UNIT} ${UNIT}`, "aria-hidden": "true" }, ...signs.map(drawSign));
