// Everything that the page has stored, as one file. Importing one adds to what is here, and replaces no work.

import { parsed, store, storedKeys, storedText } from "../../lib/storage.js";
import { t } from "../dialogs/messages.js";

const FORMAT = "sudoqed-backup";
const VERSION = 1;
const PREFIX = "sudoqed.";

/**
 * Which game is on the board is each device's own affair.
 * @param {string} key
 */
const isCarried = (key) => key.startsWith(PREFIX) && key !== `${PREFIX}last`;

export function backupText() {
  const items = storedKeys(PREFIX)
    .filter(isCarried)
    .map((key) => [key, storedText(key)]);
  return `${JSON.stringify({ format: FORMAT, version: VERSION, items: Object.fromEntries(items) })}\n`;
}

/** @param {string} text */
export const isBackup = (text) => text.slice(0, 100).includes(`"${FORMAT}"`);

/**
 * Whether a stored game has every move of another, so that nothing is lost with the other.
 * @param {any} game
 * @param {any} other
 */
function continues(game, other) {
  const [mine, theirs] = [game?.snapshot, other?.snapshot];
  if (!Array.isArray(mine?.moves) || !Array.isArray(theirs?.moves) || (other.finished && !game.finished)) return false;
  const isSamePuzzle = JSON.stringify(mine.puzzle) === JSON.stringify(theirs.puzzle);
  return (
    isSamePuzzle &&
    theirs.moves.every((/** @type {string} */ move, /** @type {number} */ index) => move === mine.moves[index])
  );
}

/**
 * Where an item goes, if it brings anything new.
 * @param {string} key
 * @param {string} text
 */
function placeFor(key, text) {
  const here = storedText(key);
  if (here === undefined) return key;
  const [mine, theirs] = [parsed(here), parsed(text)];
  const kind = key.split(".")[1];
  if (here === text || kind === "settings" || kind === "result" || continues(mine, theirs)) return undefined;
  if (kind === "lesson") return theirs?.work?.drills > mine?.work?.drills ? key : undefined;
  if (continues(theirs, mine)) return key;
  if (mine?.work && JSON.stringify(mine.work) === JSON.stringify(theirs?.work)) return undefined;
  // Both have work of their own, so both are kept. The copy's key is the same at each import.
  return placeFor(`${key}-${theirs?.revision ?? theirs?.saved ?? "copy"}`, text);
}

/**
 * Throws an error, and changes nothing, if the text is no whole backup.
 *
 * @param {string} text
 * @returns {{added: number, known: number, refused: number}} how many items were new, here already, and without room
 */
export function importBackup(text) {
  const { version, items } = parsed(text) ?? {};
  if (!isBackup(text)) throw new Error(t("backup-not-ours"));
  if (version > VERSION) throw new Error(t("backup-later"));
  const entries = Object.entries(items ?? {});
  if (version !== VERSION || !items || entries.some(([key, item]) => !isCarried(key) || typeof item !== "string")) {
    throw new Error(t("backup-damaged"));
  }
  const counts = { added: 0, known: 0, refused: 0 };
  for (const [key, item] of entries) {
    const place = placeFor(key, item);
    if (!place) counts.known++;
    else if (store(place, item)) counts.refused++;
    else counts.added++;
  }
  return counts;
}
