// Draws a step and the flags. Every role has a shape or a line of its own, so that colour is never the only cue.

import { path, svg } from "./dom.js";
import { candidateSpot, cornerOf, middleOf, outline, UNIT, xy } from "./geometry.js";
import { Router } from "./links.js";
import { lettering } from "./marks.js";
import { setName } from "./speech.js";

/** @import { Spot } from "./geometry.js" */
/** @import { Scene } from "./scene.js" */

/** A badge as its number of sides (0 for a circle) and its turn, in shares of a side. */
const BADGES = {
  circle: [0, 0],
  square: [4, 0.5],
  diamond: [4, 0],
  pentagon: [5, 0],
  hexagon: [6, 0.5],
  octagon: [8, 0.5],
};
/** @type {Record<string, keyof typeof BADGES>} */
const ROLE_BADGES = { fin: "diamond", off: "square", assumed: "hexagon", contradiction: "octagon" };
/** @type {(keyof typeof BADGES)[]} */
const SET_BADGES = ["square", "hexagon", "diamond", "pentagon", "octagon"];
/** What a step concludes shows over whatever else the candidate was in the proof. */
const CONCLUSIONS = ["removed", "placed"];

/** @param {{role: string, set?: number}} shape */
const classOf = ({ role, set = 0 }) => (role === "set" ? `set set-${set % SET_BADGES.length}` : role);

/**
 * @param {Spot} spot
 * @param {keyof typeof BADGES} badge
 */
function badgePath({ x, y, room }, badge) {
  const [sides, turn] = BADGES[badge];
  const radius = room * (sides === 4 ? 0.66 : sides ? 0.58 : 0.53);
  if (!sides)
    return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
  const angles = Array.from({ length: sides }, (_, corner) => ((corner + turn) * 2 * Math.PI) / sides);
  return `M${angles.map((angle) => xy({ x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) })).join("L")}Z`;
}

/**
 * @param {Scene} scene
 * @param {{cell: number, digit: number, role: string, set?: number}} shape
 */
function drawCandidate(scene, shape) {
  const { cell, digit, role, set = 0 } = shape;
  const spot = candidateSpot(scene, cell, digit);
  const badge = role === "set" ? SET_BADGES[set % SET_BADGES.length] : (ROLE_BADGES[role] ?? "circle");
  const filled = scene.values[cell] !== 0;
  const group = svg("g", { class: classOf(shape) }, path(filled ? "ring" : "badge", badgePath(spot, badge)));
  if (!filled) group.append(lettering(scene, [spot], "badged"));
  const reach = spot.room * 0.42;
  if (role === "removed" || role === "mistake") {
    group.append(path("strike", `M${spot.x - reach} ${spot.y + reach}l${2 * reach} ${-2 * reach}`));
  }
  return group;
}

/**
 * The step's cells, gathered by role and set.
 * @param {Scene} scene
 */
function cellGroups({ shapes }) {
  /** @type {Map<string, {role: string, set?: number, cells: number[]}>} */
  const groups = new Map();
  for (const shape of shapes) {
    if (shape.shape !== "cell") continue;
    const key = `${shape.role} ${shape.set}`;
    if (!groups.has(key)) groups.set(key, { role: shape.role, set: shape.set, cells: [] });
    groups.get(key)?.cells.push(shape.cell);
  }
  return [...groups.values()];
}

/**
 * What goes under the digits: tints of houses, of the step's cells and of flags.
 * @param {Scene} scene
 */
export function drawTints(scene) {
  const { layout, shapes, flaggedCells } = scene;
  const houses = shapes.flatMap((shape) => (shape.shape === "house" ? [shape] : []));
  const housed = [...new Set(houses.flatMap(({ cells }) => cells))];
  return [
    path("tint house", outline(layout, housed)),
    ...cellGroups(scene)
      .filter(({ role }) => role !== "reason")
      .map((group) => path(`tint ${classOf(group)}`, outline(layout, group.cells))),
    ...[...flaggedCells].map(([flag, cells]) => path(`tint ${flag}`, outline(layout, cells))),
    ...houses.map(({ role, cells }) => path(`border house ${role}`, outline(layout, cells, role === "base" ? 3 : 5))),
  ];
}

/**
 * @param {Scene} scene
 * @param {{role: string, set?: number, cells: number[]}} group
 */
function drawCells({ layout }, group) {
  const { role, set, cells } = group;
  if (role === "reason") {
    return cells.map((cell) =>
      path("ring reason", badgePath({ ...middleOf(layout, cell), digit: 0, room: 74 }, "circle")),
    );
  }
  const border = path(`border ${classOf(group)}`, outline(layout, cells, 3));
  if (role !== "set") return [border];
  const { x, y } = cornerOf(layout, Math.min(...cells));
  const at = { x: Math.min(x + UNIT, layout.size * UNIT - 12), y: Math.max(y, 12) };
  const letter = svg("text", { x: at.x, y: at.y + 7 }, setName(set));
  return [border, svg("g", { class: `tag ${classOf(group)}` }, svg("circle", { cx: at.x, cy: at.y, r: 12 }), letter)];
}

/**
 * @param {Scene} scene
 * @param {string} flag
 * @param {number[]} cells
 */
function drawFlag({ layout, values }, flag, cells) {
  const each = (/** @type {string} */ data, list = cells) =>
    list.map((cell) => `M${xy(cornerOf(layout, cell))}${data}`).join("");
  const corner = path(`corner-flag ${flag}`, each("m70 0h30v30z"));
  if (flag === "clash") {
    const filled = cells.filter((cell) => values[cell]);
    return [path("border clash", each("m26 84q6-8 12 0t12 0 12 0 12 0", filled)), corner];
  }
  if (flag === "mistake")
    return [
      path(
        "strike mistake",
        each(
          "m24 76 52-52",
          cells.filter((cell) => values[cell]),
        ),
      ),
      corner,
    ];
  if (flag === "differs" || flag === "open")
    return [path(`border ${flag}`, each("m18 8h64q10 0 10 10v64q0 10-10 10h-64q-10 0-10-10v-64q0-10 10-10"))];
  return [path(`border ${flag}`, outline(layout, cells, 4))];
}

/**
 * What goes over the marks: borders, arrows, and a badge on each candidate that matters.
 * @param {Scene} scene
 */
export function drawOverlay(scene) {
  const { shapes, flaggedCells, flaggedCandidates } = scene;
  /** @type {Map<string, {cell: number, digit: number, role: string, set?: number, frame: number}>} */
  const badges = new Map();
  for (const shape of shapes) {
    if (shape.shape !== "candidate") continue;
    const key = `${shape.cell} ${shape.digit}`;
    const held = badges.get(key);
    if (!held || CONCLUSIONS.includes(shape.role) || (!CONCLUSIONS.includes(held.role) && shape.frame >= held.frame)) {
      badges.set(key, shape);
    }
  }
  const router = new Router(scene);
  const links = shapes.flatMap((shape) => (shape.shape === "link" ? [shape] : []));
  // In a long proof, what earlier frames showed steps back.
  const newest = Math.max(...links.map(({ frame }) => frame));
  const faded = links.length > 12;
  return [
    ...[...flaggedCells].flatMap(([flag, cells]) => drawFlag(scene, flag, cells)),
    ...cellGroups(scene).flatMap((group) => drawCells(scene, group)),
    ...links.map(({ from, to, role, frame }) =>
      svg("g", { class: faded && frame < newest ? "earlier" : "" }, ...router.draw(from, to, role)),
    ),
    ...[...badges.values()].map((shape) => drawCandidate(scene, shape)),
    ...flaggedCandidates.map(([role, [cell, digit]]) => drawCandidate(scene, { cell, digit, role })),
  ];
}
