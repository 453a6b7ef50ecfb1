// The game on the board: starting it, saving it as it changes, and keeping it in step with other tabs.

import { Game } from "../../lib/game/game.js";
import { attempt, randomId, remove, sharedText, watch } from "../../lib/storage.js";
import { format } from "../engine.js";
import { hasVariantRules, kindKey } from "../kinds.js";
import { t } from "../language.js";
import { countFilled } from "../puzzles.js";
import { settings } from "../settings.js";
import { activity, board, go } from "../stage.js";
import { onReturn } from "../ui/back.js";
import { toast } from "../ui/notice.js";
import { blankGame, dropOldUnplayed, isStored, keyOf, loadGame, slotOf, storeGame } from "./storage.js";

/** @import { Snapshot } from "../../lib/element.js" */
/** @import { Puzzle } from "../../lib/types.js" */
/** @import { SavedGame } from "./storage.js" */

/**
 * The game on the board.
 * @type {SavedGame}
 */
export let game;

/** Fires `change` when there is another game, or news of this one. */
export const gameEvents = new EventTarget();

/** @type {ReturnType<typeof slotOf>} */
let slot;

/**
 * The revision that other tabs saw when this one last looked.
 * @type {string | undefined}
 */
let sharedRevision;

/** @type {string | undefined} */
let storageTrouble;

/** The address shows the puzzle, and the history entry remembers which game of it this tab has. */
function showAddress() {
  if (history.state?.game === game.id && location.hash === (game.link ?? "")) return;
  const address = location.pathname + location.search + (game.link ?? "");
  // Safari refuses more than a few changes a second, as when clues are typed fast. The next save makes up for it.
  attempt(() => history.replaceState({ ...history.state, game: game.id }, "", address));
}

function showNews() {
  showAddress();
  gameEvents.dispatchEvent(new Event("change"));
}

/** @param {SavedGame} next */
function become(next) {
  game = next;
  slot = slotOf(game.id);
  sharedRevision = loadGame(game.id, sharedText)?.revision;
}

/**
 * Puts another state of this game on the board, and leaves the cursor where it is.
 * @param {Snapshot} snapshot
 */
export function showSnapshot(snapshot) {
  const { selection } = board;
  board.snapshot = snapshot;
  if (activity() === "solve") showGame();
  else board.selection = selection;
}

/** Takes up what another tab has done to this game, and keeps any move made here. */
function catchUp() {
  const theirs = loadGame(game.id, sharedText);
  if (!theirs || theirs.revision === sharedRevision) return;
  sharedRevision = theirs.revision;
  const merged = slot.pull(board.snapshot);
  const { draft, seconds, hints } = game;
  game = { ...theirs, seconds: Math.max(seconds, theirs.seconds), hints: Math.max(hints, theirs.hints) };
  if (merged) showSnapshot(merged);
  if (Boolean(draft) !== Boolean(game.draft)) showGame();
  showNews();
}

/** @param {Partial<SavedGame>} [news] */
export function save(news) {
  catchUp();
  const { snapshot, progress: position } = board;
  const blanks = position.givens.length - countFilled(position.givens);
  const progress = blanks ? countFilled(position.entries ?? []) / blanks : 1;
  const facts = { snapshot, progress, kind: kindKey(position), title: position.title };
  Object.assign(game, facts, news, { revision: randomId(), updated: Date.now() });
  const trouble = storeGame(slot, game);
  if (!trouble) sharedRevision = game.revision;
  else if (trouble !== storageTrouble) toast(t(`storage-${trouble}`));
  storageTrouble = trouble;
  showNews();
}

/** Goes to the game, or to its clues while it is a draft. */
export const showGame = () => go(game.draft ? "clues" : "play");

let linksAsked = 0;

async function findLink() {
  const [asked, { id }] = [++linksAsked, game];
  // Without the engine the game has no link, and is none the worse.
  const link = await format(board.puzzle, { to: "link" }).catch(() => undefined);
  if (link && asked === linksAsked && id === game.id) save({ link: link.trim() });
}

/** Whether this is a copy for editing whose clues are still those of its original. */
const isUnchangedCopy = () => game.original?.clues === board.puzzle.givens.join() && isStored(game.original.id);

/**
 * A game with no moves yet. The page puts every game on the board as a snapshot, so that it can save it at once:
 * the board's `puzzle` is for input that the engine has yet to read, or may refuse.
 * @param {Puzzle} puzzle
 */
const firstSnapshot = (puzzle) => new Game(puzzle).snapshot;

function leave() {
  if (game?.draft && isUnchangedCopy()) remove(keyOf(game.id));
  else if (game) save();
}

/**
 * Starts a new game. The one before stays saved.
 *
 * @param {Puzzle} puzzle
 * @param {Partial<SavedGame>} [facts]
 */
export function start(puzzle, facts) {
  leave();
  board.snapshot = firstSnapshot(puzzle);
  board.candidates = settings.autoCandidates && !puzzle.candidates && !puzzle.pencil?.centre ? "auto" : "notes";
  become(blankGame(randomId()));
  save(facts);
  dropOldUnplayed();
  showGame();
  if (!game.link) findLink();
}

/**
 * Opens a puzzle for its clues to be entered. If a draft of its size is on the board, this is its next form.
 *
 * @param {Puzzle} puzzle
 */
export function redraft(puzzle) {
  const isBlank = !puzzle.givens.some(Boolean) && !hasVariantRules(puzzle) && !puzzle.title;
  if (!game.draft || game.original || board.puzzle.size !== puzzle.size)
    return start(puzzle, { draft: true, unplayed: isBlank });
  board.snapshot = firstSnapshot(puzzle);
  save({ level: undefined, unplayed: isBlank });
  showGame();
  findLink();
}

/**
 * Goes back to a saved game.
 *
 * @param {string} id
 * @returns {boolean} whether it could be read
 */
export function resume(id) {
  leave();
  const saved = loadGame(id);
  if (!saved || !attempt(() => Object.assign(board, { snapshot: saved.snapshot }))) return false;
  become(saved);
  save();
  showGame();
  return true;
}

/** With other clues it is another puzzle, so a game that was played, or is a daily, stays as it is and a copy is edited. */
export function beginEditing() {
  const isKept = !game.draft && (game.daily || game.finished || board.canUndo || board.position.entries);
  if (isKept) {
    save();
    const original = { id: game.id, clues: board.puzzle.givens.join() };
    become({ ...game, id: randomId(), original, daily: undefined, finished: false, unplayed: true });
  }
  save({ draft: true, paused: false });
}

/** Goes back from an unchanged copy to its original, and says whether it did. */
export const rejoinOriginal = () => isUnchangedCopy() && resume(game.original?.id ?? "");

function saveClues() {
  save({ unplayed: false, level: undefined });
  findLink();
}

export function keepSaving() {
  board.addEventListener("change", ({ detail }) => {
    if (detail.cause === "load") return;
    if (activity() === "clues") saveClues();
    else save({ unplayed: false });
  });
  board.addEventListener("solved", () => save({ finished: true }));
  watch((key) => game && (key === null || key === slot.key) && catchUp());
  onReturn(showAddress);
  // Only the clock can be unsaved, and a game that was removed elsewhere should stay so.
  const saveClock = () => game && isStored(game.id) && save();
  document.addEventListener("visibilitychange", () => document.hidden && saveClock());
  addEventListener("pagehide", saveClock);
}
