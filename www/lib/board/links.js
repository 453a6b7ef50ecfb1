// Routes a chain's links as arrows that curve around the candidates and digits between their ends.

import { path } from "./dom.js";
import { candidateSpot, candidateSpots, middleOf, UNIT, xy } from "./geometry.js";

/** @import { Point, Spot } from "./geometry.js" */
/** @import { Candidate, Scene } from "./scene.js" */
/** @typedef {Point & {radius: number, weight: number}} Obstacle */

/** How far a curve's handles may swing to either side. 20 puts it in the lane between two rows of candidates. */
const SWINGS = [0, 20, -20, 36, -36, 62, -62, 90, -90];
const HEAD = 12;

/**
 * @param {Point} a
 * @param {Point} b
 */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} length
 * @returns {Point}
 */
function towards(from, to, length) {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * The four points of a cubic curve from the rim of one spot to the rim of another.
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} swing
 */
function curve(from, to, swing) {
  const length = distance(from, to) || 1;
  const side = { x: ((from.y - to.y) / length) * swing, y: ((to.x - from.x) / length) * swing };
  const handle = (/** @type {Spot} */ end, /** @type {Spot} */ other) => {
    const { x, y } = towards(end, other, length < UNIT && swing ? length / 8 : Math.min(length / 3, 60));
    return { x: x + side.x, y: y + side.y };
  };
  const [first, second] = [handle(from, to), handle(to, from)];
  const [start, end] = [towards(from, first, from.room * 0.55), towards(to, second, to.room * 0.6)];
  return swing ? [start, first, second, end] : [start, start, start, end];
}

/**
 * @param {Point[]} points
 * @param {number} t
 * @returns {Point}
 */
function along([a, b, c, d], t) {
  const p = (1 - t) ** 3;
  const q = 3 * t * (1 - t) ** 2;
  const r = 3 * t * t * (1 - t);
  const s = t ** 3;
  return { x: p * a.x + q * b.x + r * c.x + s * d.x, y: p * a.y + q * b.y + r * c.y + s * d.y };
}

/**
 * Points along a curve, about 8 units apart.
 * @param {Point[]} points
 */
function samples(points) {
  const count = Math.min(120, Math.ceil(distance(points[0], points[3]) / 8) + 4);
  const straight = points[0] === points[1];
  return Array.from({ length: count + 1 }, (_, index) =>
    along(points, straight ? Math.cbrt(index / count) : index / count),
  );
}

export class Router {
  #scene;
  /** @type {Map<number, Obstacle[]>} */
  #obstacles = new Map();
  #bands = new Set();

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  /**
   * An arrow between the nearest members of two groups.
   * @param {Candidate[]} from
   * @param {Candidate[]} to
   * @param {string} role
   */
  draw(from, to, role) {
    const spots = (/** @type {Candidate[]} */ group) =>
      group.map(([cell, digit]) => candidateSpot(this.#scene, cell, digit));
    const [starts, ends] = [spots(from), spots(to)];
    const pairs = starts.flatMap((start) => ends.map((end) => [start, end]));
    if (!pairs.length) return [];
    const [start, end] = pairs.reduce((best, pair) =>
      distance(pair[0], pair[1]) < distance(best[0], best[1]) ? pair : best,
    );
    const points = this.#route(start, end);
    for (const point of samples(points)) this.#around(point)?.push({ ...point, radius: 7, weight: 0.3 });

    const [tail, first, second, tip] = points;
    const neck = towards(tip, second, HEAD);
    const barb = { x: (tip.y - neck.y) * 0.45, y: (neck.x - tip.x) * 0.45 };
    const barbs = [1, -1].map((sign) => xy({ x: neck.x + sign * barb.x, y: neck.y + sign * barb.y }));
    return [
      ...[starts, ends].flatMap((group) => this.#band(group)),
      path(`link ${role}`, `M${xy(tail)}C${xy(first)} ${xy(second)} ${xy(neck)}`),
      path(`head ${role}`, `M${xy(tip)}L${barbs.join("L")}Z`),
    ];
  }

  /**
   * A band that joins a group's candidates, unless an earlier link drew it.
   * @param {Spot[]} group
   */
  #band(group) {
    const data = `M${group.map(xy).join("L")}`;
    if (group.length < 2 || this.#bands.has(data)) return [];
    this.#bands.add(data);
    return [path("group", data)];
  }

  /**
   * The curve that crosses least.
   * @param {Spot} from
   * @param {Spot} to
   */
  #route(from, to) {
    // Neighbours have no room for an arrow between them, so theirs must arch.
    const cramped = distance(from, to) < from.room + to.room;
    const routes = SWINGS.filter((swing) => !cramped || Math.abs(swing) > 30).map((swing) => {
      const points = curve(from, to, swing);
      const cost = samples(points).reduce((sum, point) => sum + this.#cost(point), Math.abs(swing) / 30);
      return { points, cost };
    });
    return routes.reduce((best, route) => (route.cost < best.cost ? route : best)).points;
  }

  /** @param {Point} point */
  #cost(point) {
    const obstacles = this.#around(point);
    if (!obstacles) return 20;
    return obstacles.reduce(
      (sum, obstacle) => sum + (distance(point, obstacle) < obstacle.radius ? obstacle.weight : 0),
      0,
    );
  }

  /**
   * What is in the way in a point's cell; undefined off the grid.
   * @param {Point} point
   */
  #around({ x, y }) {
    const { layout, values, cited } = this.#scene;
    const [row, column] = [Math.floor(y / UNIT), Math.floor(x / UNIT)];
    if (Math.min(row, column) < 0 || Math.max(row, column) >= layout.size) return undefined;
    const cell = row * layout.size + column;
    if (!this.#obstacles.has(cell)) {
      const weight = cited.has(cell) ? 5 : 2;
      const marks = candidateSpots(this.#scene, cell).map((spot) => ({ ...spot, radius: spot.room * 0.45, weight }));
      this.#obstacles.set(cell, values[cell] ? [{ ...middleOf(layout, cell), radius: 26, weight: 0.5 }] : marks);
    }
    return this.#obstacles.get(cell);
  }
}
