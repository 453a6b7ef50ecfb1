// A small record of each solved game, which outlasts the game's removal.

import { dayBefore, today } from "./days.js";
import { Pieces } from "./pieces.js";
import { listGames } from "./storage.js";

/** @import { Level } from "../../lib/types.js" */
/** @import { SavedGame } from "./storage.js" */

/** @typedef {{seconds: number, unaided: boolean, kind: string, level?: Level, daily?: string}} Result */

/** @type {Pieces<Result>} */
const stored = new Pieces("result", ({ seconds }) => seconds >= 0);

/** @param {SavedGame} game */
export const hadHeadStart = ({ snapshot }) => Boolean(snapshot.puzzle.entries?.some(Boolean));

/**
 * @param {SavedGame} game
 * @returns {Result}
 */
export function resultOf(game) {
  const { seconds, kind, level, daily } = game;
  return { seconds, kind, level, daily, unaided: !game.hints && !game.revealed && !game.replay && !hadHeadStart(game) };
}

/**
 * Call it before solved games are removed.
 * @param {SavedGame[]} games
 */
export function keepResults(games) {
  for (const game of games) if (game.finished) stored.save(stored.keyOf(game.id), resultOf(game));
}

/**
 * Those of the saved games and of the removed.
 * @param {string} [exceptId]
 */
export function results(exceptId) {
  const saved = listGames().games.filter(({ finished }) => finished);
  const all = new Map([
    ...stored.list().map(({ key, work }) => /** @type {const} */ ([key, work])),
    ...saved.map((game) => /** @type {const} */ ([stored.keyOf(game.id), resultOf(game)])),
  ]);
  if (exceptId) all.delete(stored.keyOf(exceptId));
  return [...all.values()];
}

/**
 * The days in a row with a daily solved, up to today or, while today's is still open, yesterday.
 * @param {Result[]} all
 */
export function streakOf(all) {
  const solved = new Set(all.flatMap(({ daily }) => daily ?? []));
  const runTo = (/** @type {string} */ last) => {
    let length = 0;
    for (let day = last; solved.has(day); day = dayBefore(day)) length++;
    return length;
  };
  const isTodayDone = solved.has(today());
  return {
    days: runTo(isTodayDone ? today() : dayBefore(today())),
    longest: Math.max(0, ...[...solved].map(runTo)),
    isTodayDone,
  };
}
