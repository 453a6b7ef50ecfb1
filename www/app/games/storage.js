// Saved games, each under a key of its own, so that two tabs never write over each other's.

/** @import { Level } from "../../lib/types.js" */

export const PREFIX = "sudoqed.game.";
const LAST = "sudoqed.last";
const VERSION = 1;

/** How many generated puzzles are kept that were never played. */
const UNPLAYED_KEPT = 5;

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} revision changes at each save
 * @property {number} updated milliseconds since 1970
 * @property {any} snapshot the board's
 * @property {number} seconds
 * @property {number} hints
 * @property {number} progress the share of the blanks that are filled
 * @property {string} kind
 * @property {string} [title]
 * @property {string} [link] "#p=…"
 * @property {Level} [level]
 * @property {string} [daily] the date, if it is a daily puzzle
 * @property {boolean} [draft] its clues are still being entered
 * @property {boolean} [finished]
 * @property {boolean} [unplayed] it was generated, and has seen no move
 * @property {boolean} [marksAsked] she has said whether her marks are complete
 */

/** What storage refused, so that it at least outlasts a change of game. @type {Map<string, string>} */
const unsaved = new Map();

/** @template Result @param {() => Result} use */
function tryStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A game as it is stored, readable or not. @param {string} id */
export const storedText = (id) => unsaved.get(id) ?? tryStorage(() => localStorage.getItem(PREFIX + id));

export const lastGameId = () => tryStorage(() => localStorage.getItem(LAST)) ?? undefined;

/**
 * @param {string} id
 * @returns {SavedGame | undefined} nothing if it is missing, damaged, or of a later version
 */
export function loadGame(id) {
  const game = tryStorage(() => JSON.parse(storedText(id) ?? ""));
  const numbers = [game?.updated, game?.seconds, game?.hints, game?.progress];
  const texts = [game?.kind, game?.title ?? "", game?.link ?? "", game?.daily ?? ""];
  const sound = numbers.every(Number.isFinite) && texts.every((text) => typeof text === "string");
  return sound && game.version === VERSION ? { ...game, id } : undefined;
}

/** The games, newest first, and the ids of those that cannot be read. Those are never removed unasked. */
export function listGames() {
  const keys = tryStorage(() => Object.keys(localStorage)) ?? [];
  const stored = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  const ids = [...new Set([...stored, ...unsaved.keys()])];
  const loaded = ids.map(loadGame);
  return {
    games: loaded.filter((game) => game !== undefined).sort((a, b) => b.updated - a.updated),
    unreadable: ids.filter((_, index) => !loaded[index]),
  };
}

/**
 * @param {SavedGame} game
 * @returns {"full" | "blocked" | undefined} why it is held only in memory
 */
export function storeGame(game) {
  const text = JSON.stringify({ ...game, version: VERSION });
  try {
    localStorage.setItem(PREFIX + game.id, text);
    localStorage.setItem(LAST, game.id);
    unsaved.delete(game.id);
  } catch (error) {
    unsaved.set(game.id, text);
    return Object(error).name === "QuotaExceededError" ? "full" : "blocked";
  }
}

/** @param {string} id */
export function removeGame(id) {
  unsaved.delete(id);
  tryStorage(() => localStorage.removeItem(PREFIX + id));
}

export function dropOldUnplayed() {
  const unplayed = listGames().games.filter((game) => game.unplayed);
  for (const { id } of unplayed.slice(UNPLAYED_KEPT)) removeGame(id);
}
