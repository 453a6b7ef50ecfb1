// Saved games, each under a key of its own.

import { StoredGame } from "../../lib/game/stored-game.js";
import { attempt, heldKeys, parsed, remove, sharedText, store, storedKeys, storedText } from "../../lib/storage.js";
import { LEVELS } from "../levels.js";

/** @import { Level } from "../../lib/types.js" */

const PREFIX = "sudoqed.game.";
const LAST = "sudoqed.last";
const VERSION = 1;

/** How many generated puzzles are kept that were never played. */
const UNPLAYED_KEPT = 5;

/** The last moment that a `Date` can hold. */
const LATEST_MS = 8.64e15;

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} revision changes at each save
 * @property {number} updated milliseconds since 1970
 * @property {any} snapshot the board's
 * @property {number} seconds
 * @property {number} hints
 * @property {number} progress the share of the blanks that are filled
 * @property {string} kind as `kindKey` gives it
 * @property {string} [title]
 * @property {string} [link] "#p=…"
 * @property {Level} [level]
 * @property {string} [daily] the date as YYYYMMDD, if it is a daily puzzle
 * @property {string[]} [hinted] the hints that were counted, so that none counts twice
 * @property {Record<string, string>} [hintedTechniques] the names of those that hints showed, by id
 * @property {boolean} [draft] its clues are being entered
 * @property {number} [cursor] where the next clue goes
 * @property {string[]} [invented] the clues that a fix made up, each as "cell=digit"
 * @property {{id: string, clues: string}} [original] the game that this is an edited copy of
 * @property {[before: string[], after: string[]][]} [laterMoves] what going back took off the board: two positions each time, as moves from the start
 * @property {boolean} [paused]
 * @property {boolean} [finished] the player has solved it, whatever was done to the grid since
 * @property {boolean} [revealed] Solve showed the solution before that
 * @property {boolean} [replay] it was started again, so its time is no record
 * @property {boolean} [unplayed] it holds nothing that the player made
 * @property {boolean} [marksAsked] the player has said whether the marks are complete
 */

/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {unknown} value */
const isTexts = (value) => Array.isArray(value) && value.every(isText);
/**
 * @param {number} most
 * @returns {(value: unknown) => boolean}
 */
const upTo = (most) => (value) => typeof value === "number" && value >= 0 && value <= most;

/**
 * A field that fails its test is left out, since the moves matter more than any of these.
 * @type {Record<string, (value: any) => boolean>}
 */
const SOUND = {
  revision: isText,
  updated: upTo(LATEST_MS),
  seconds: upTo(LATEST_MS / 1000),
  hints: upTo(Number.MAX_SAFE_INTEGER),
  progress: upTo(1),
  kind: isText,
  title: isText,
  link: (link) => isText(link) && /^#p=\S+$/.test(link),
  level: (level) => LEVELS.includes(level),
  daily: (day) => isText(day) && /^\d{8}$/.test(day),
  hinted: isTexts,
  hintedTechniques: (names) => isTexts(Object.values(names ?? [0])),
  invented: isTexts,
  laterMoves: (pairs) => Array.isArray(pairs) && pairs.every((pair) => isTexts(pair?.[0]) && isTexts(pair?.[1])),
  cursor: Number.isInteger,
  original: (original) => isTexts([original?.id, original?.clues]),
};

/** @param {string} id */
export const keyOf = (id) => PREFIX + id;

/**
 * @param {string} id
 * @returns {SavedGame}
 */
export const blankGame = (id) => ({
  id,
  revision: "",
  updated: 0,
  snapshot: null,
  seconds: 0,
  hints: 0,
  progress: 0,
  kind: "",
});

/** @param {string} id */
export const isStored = (id) => storedText(keyOf(id)) !== undefined;

export const lastGameId = () => sharedText(LAST);

/**
 * @param {string} id
 * @param {typeof storedText} [read]
 * @returns {SavedGame | undefined} nothing if it is missing, has lost its moves, or is of a later version
 */
export function loadGame(id, read = storedText) {
  const record = parsed(read(keyOf(id)));
  if (record?.version !== VERSION || !Array.isArray(record.snapshot?.puzzle?.givens)) return undefined;
  const fields = Object.entries(record).filter(([name, value]) => !Object.hasOwn(SOUND, name) || SOUND[name](value));
  return { ...blankGame(id), ...Object.fromEntries(fields), id };
}

/** The games, newest first, and the ids of those that cannot be read. Those are never removed unasked. */
export function listGames() {
  const ids = storedKeys(PREFIX).map((key) => key.slice(PREFIX.length));
  const loaded = ids.map((id) => loadGame(id));
  return {
    games: loaded.filter((game) => game !== undefined).sort((a, b) => b.updated - a.updated),
    unreadable: ids.filter((_, index) => !loaded[index]),
  };
}

/**
 * The place where a game is saved as it is played.
 * @param {string} id
 */
export const slotOf = (id) => new StoredGame(keyOf(id), () => loadGame(id, sharedText)?.snapshot);

/**
 * @param {StoredGame} slot
 * @param {SavedGame} game
 * @returns why it is held only by this tab
 */
export function storeGame(slot, game) {
  const refusal = slot.push(game.snapshot, { ...game, version: VERSION });
  if (!refusal) attempt(() => localStorage.setItem(LAST, game.id));
  return refusal;
}

/** Tries again to store what was refused, now that there may be room. */
export function storeHeld() {
  for (const key of heldKeys()) store(key, storedText(key) ?? "");
}

/** A daily stays, since a later generator might make another puzzle from its seed. */
export function dropOldUnplayed() {
  const unplayed = listGames().games.filter((game) => game.unplayed && !game.daily);
  for (const { id } of unplayed.slice(UNPLAYED_KEPT)) remove(keyOf(id));
}
