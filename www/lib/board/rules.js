// Draws the rules as a newspaper does: lines, boxes or regions, diagonals, windows and cages.

import { range } from "../game/digits.js";
import { path, svg } from "./dom.js";
import { cornerOf, outline, UNIT } from "./geometry.js";

/** @import { Layout } from "../game/layout.js" */

const CAGE_INSET = 8;

/**
 * What lies under the digits.
 * @param {Layout} layout
 */
export function drawShading(layout) {
  const side = layout.size * UNIT;
  const windows = layout.groupsOfKind("window").map(({ cells }) => path("window", outline(layout, cells)));
  const diagonals = layout.groupsOfKind("diagonal").length
    ? [path("diagonal", `M0 0L${side} ${side}M${side} 0L0 ${side}`)]
    : [];
  return [...windows, ...diagonals];
}

/** @param {Layout} layout */
export function drawLines(layout) {
  const side = layout.size * UNIT;
  const thin = range(layout.size).map((line) => `M0 ${line * UNIT}H${side}M${line * UNIT} 0V${side}`);
  const thick = layout.groupsOfKind("box", "region").map(({ cells }) => outline(layout, cells));
  return [path("thin", thin.join("")), path("thick", thick.join("")), path("edge", `M0 0H${side}V${side}H0Z`)];
}

/**
 * Dashed borders, broken at each cage's first cell for its sum.
 * @param {Layout} layout
 */
export function drawCages(layout) {
  return layout.cages.flatMap(({ sum, cells }) => {
    const ordered = cells.toSorted((a, b) => a - b);
    const { x, y } = cornerOf(layout, ordered[0]);
    const text = String(sum);
    // The first loop starts along the first cell's top and ends at the corner where the sum stands.
    const [from, to] = [`M${x + 8 + 17 * text.length} ${y + CAGE_INSET}L`, `L${x + CAGE_INSET} ${y + 32}`];
    const border = outline(layout, ordered, CAGE_INSET).replace(/^M([^Z]*)L[^LZ]*Z/, `${from}$1${to}`);
    return [path("cage", border), svg("text", { class: "sum", x: x + 5, y: y + 26 }, text)];
  });
}
