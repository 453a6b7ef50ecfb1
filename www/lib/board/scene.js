// Everything that the board shows at one moment, as plain data.

import { only } from "../game/digits.js";

/** @import { Digits } from "../game/digits.js" */
/** @import { Layout } from "../game/layout.js" */
/** @import { Player } from "../game/player.js" */
/** @import { Walk } from "../game/walk.js" */
/** @import { Step } from "../types.js" */

/** @typedef {[cell: number, digit: number]} Candidate */
/** @typedef {Step["drawing"][number]} Shape */
/** @typedef {"clash" | "mistake" | "differs" | "open" | "focus" | "glow"} Flag */
/** @typedef {Partial<Record<Flag, (number | Candidate)[]>>} Flags */

/**
 * @typedef {object} Position
 * @property {Layout} layout
 * @property {number[]} givens
 * @property {number[]} values
 * @property {Digits[]} centre
 * @property {Digits[]} corner
 * @property {number[]} colours
 * @property {boolean[]} slotted whether a cell's centre marks are its candidates, set out in slots
 */

/**
 * @typedef {object} Overlay
 * @property {Shape[]} shapes those of the step that show in this frame
 * @property {Map<Flag, number[]>} flaggedCells
 * @property {[Flag, Candidate][]} flaggedCandidates
 * @property {Map<number, Digits>} cited the candidates that shapes and flags point at
 */

/**
 * @typedef {object} Attention
 * @property {string[]} symbols
 * @property {number[]} selection
 * @property {number} cursor
 * @property {number} digit the highlighted one, or 0
 * @property {Set<number>} peers
 * @property {string} typed the first half of a two-digit number
 */

/** @typedef {Position & Overlay & Attention & {language: import("../languages/language.js").Language}} Scene */

/**
 * @param {Layout} layout
 * @returns {Position}
 */
export function blankPosition(layout) {
  const zeros = layout.cells.map(() => 0);
  const none = layout.cells.map(() => 0n);
  return {
    layout,
    givens: zeros,
    values: zeros,
    centre: none,
    corner: none,
    colours: zeros,
    slotted: zeros.map(Boolean),
  };
}

/**
 * @param {Walk} walk
 * @param {number} index
 * @returns {Position}
 */
export function walkPosition(walk, index) {
  const { values, candidates } = walk.at(index);
  const blank = blankPosition(walk.layout);
  return { ...blank, givens: walk.puzzle.givens, values, centre: candidates, slotted: values.map(() => true) };
}

/**
 * A step is drawn on the candidates, whatever the player has marked. A single needs only its own, and a beginner would
 * be lost among the rest.
 * @param {Player} player
 * @param {Step | undefined} step
 * @param {Overlay} overlay
 * @returns {Position}
 */
export function gamePosition({ game, editing }, step, { cited }) {
  const { layout, values, layers } = game;
  const givens = layers.given.map(Number);
  if (editing) return { ...blankPosition(layout), givens, values: givens };
  const isSingle = step && !step.eliminations.length && step.drawing.every(({ shape }) => shape !== "link");
  const replaced = layout.cells.map((cell) => Boolean(step && !isSingle) || cited.has(cell));
  const { candidates } = game;
  return {
    layout,
    givens,
    values,
    centre: game.marks("centre").map((digits, cell) => (replaced[cell] ? candidates[cell] : digits)),
    corner: game.marks("corner").map((digits, cell) => (replaced[cell] ? 0n : digits)),
    colours: layers.colour.map((colour) => (step ? 0 : Number(colour))),
    slotted: replaced.map((isReplaced) => isReplaced || game.marking === "auto"),
  };
}

/** @param {Step} step */
export const lastFrame = (step) =>
  step.drawing.reduce((last, { frame }) => Math.max(last, frame), step.captions.length - 1);

/**
 * The candidates that a shape points at.
 * @param {Shape} shape
 * @returns {Candidate[]}
 */
export function candidatesOf(shape) {
  if (shape.shape === "link") return [...shape.from, ...shape.to];
  return shape.shape === "candidate" ? [[shape.cell, shape.digit]] : [];
}

/**
 * @param {Layout} layout
 * @param {Step | undefined} step
 * @param {number} frame
 * @param {Flags[]} flagSets
 * @returns {Overlay}
 */
export function overlayOf(layout, step, frame, flagSets) {
  /** @type {Overlay} */
  const overlay = { shapes: [], flaggedCells: new Map(), flaggedCandidates: [], cited: new Map() };
  const cite = (/** @type {Candidate} */ [cell, digit]) =>
    overlay.cited.set(cell, (overlay.cited.get(cell) ?? 0n) | only(digit));
  if (step) {
    const now = Math.min(frame, lastFrame(step));
    overlay.shapes = step.drawing.filter((shape) => shape.frame <= now && now < (shape.until ?? Infinity));
    for (const candidate of step.drawing.flatMap(candidatesOf)) cite(candidate);
  }
  for (const [name, places] of flagSets.flatMap(Object.entries)) {
    const flag = /** @type {Flag} */ (name);
    const cells = new Set(overlay.flaggedCells.get(flag));
    for (const place of places ?? []) {
      if (layout.cells[Array.isArray(place) ? place[0] : place] === undefined) continue;
      if (Array.isArray(place)) overlay.flaggedCandidates.push([flag, /** @type {Candidate} */ (place)]);
      cells.add(Array.isArray(place) ? place[0] : place);
    }
    if (cells.size) overlay.flaggedCells.set(flag, [...cells]);
  }
  for (const [, candidate] of overlay.flaggedCandidates) cite(candidate);
  return overlay;
}

/**
 * The errors that the board marks by itself. Only the player's own position can hold mistakes.
 * @param {Player} player
 * @param {Position} position
 * @param {boolean} isOwn
 * @returns {Flags}
 */
export function errorFlags({ errors, editing, solution }, { layout, values, givens }, isOwn) {
  if (errors === "none" && !editing) return {};
  const isWrong = (/** @type {number} */ cell) => values[cell] && !givens[cell] && values[cell] !== solution?.[cell];
  return { clash: layout.clashes(values), mistake: solution && isOwn ? layout.cells.filter(isWrong) : [] };
}

/**
 * @param {Player} player
 * @param {Position} position
 * @param {string} highlight
 * @returns {Omit<Attention, "typed">}
 */
export function attentionOf({ selection, symbols, picked }, { layout, values }, highlight) {
  const { cells, cursor } = selection;
  const alone = cells.length === 1 ? cells[0] : -1;
  const groups = highlight === "all" ? (layout.groupsOf[alone] ?? []) : [];
  const digit = highlight === "none" ? 0 : picked || (values[alone] ?? 0);
  return { symbols, selection: cells, cursor, digit, peers: new Set(groups.flatMap((group) => group.cells)) };
}
