// The game on the board: starting it, saving it as it changes, and keeping it in step with other tabs.

import { format } from "../../lib/index.js";
import { countFilled, kindOf } from "../puzzles.js";
import { settings } from "../settings.js";
import { activity, board, go } from "../stage.js";
import { toast } from "../ui/notice.js";
import { dropOldUnplayed, loadGame, PREFIX, storeGame } from "./storage.js";

/** @import { Puzzle } from "../../lib/types.js" */
/** @import { SavedGame } from "./storage.js" */

const STORAGE_NOTICES = {
  full: "Your browser's storage is full, so this game will not outlast the tab. Remove some saved games to make room.",
  blocked: "Your browser blocks storage, so this game will not outlast the tab. Share gives a link with your progress.",
};

/** The game on the board. @type {SavedGame} */
export let game;

/** Fires `change` when there is another game, or news of this one. */
export const gameEvents = new EventTarget();

/** @type {string | undefined} */
let storageTrouble;

const token = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** The address shows the puzzle, and the history entry remembers which game of it this tab has. */
function showAddress() {
  if (history.state?.game === game.id && location.hash === (game.link ?? "")) return;
  history.replaceState({ game: game.id }, "", location.pathname + location.search + (game.link ?? ""));
}

/** @param {Partial<SavedGame>} [news] */
export function save(news) {
  const { snapshot, position } = board;
  const stored = loadGame(game.id);
  // Another tab has moved on without our hearing of it. Both games are kept.
  if (stored && stored.revision !== game.revision && !sameMoves(stored, game)) game.id = token();

  const blanks = position.givens.length - countFilled(position.givens);
  const filled = blanks ? countFilled(position.entries ?? []) / blanks : 1;
  // While steps are on show, the position is theirs and not hers.
  const progress = board.mode === "steps" ? game.progress : filled;
  const facts = { snapshot, progress, kind: kindOf(position), title: position.title };
  Object.assign(game, facts, news, { revision: token(), updated: Date.now() });
  const trouble = storeGame(game);
  if (trouble && trouble !== storageTrouble) toast(STORAGE_NOTICES[trouble]);
  storageTrouble = trouble;
  showAddress();
  gameEvents.dispatchEvent(new Event("change"));
}

/** @param {SavedGame} one @param {SavedGame} other */
const sameMoves = (one, other) => JSON.stringify(one.snapshot) === JSON.stringify(other.snapshot);

/** Takes her to the game, or to its clues while it is a draft. */
export const showGame = () => go(game.draft ? "clues" : "play");

let linksAsked = 0;

async function findLink() {
  const [asked, owner] = [++linksAsked, game];
  // Without the engine the game has no link, and is none the worse.
  const link = await format(board.puzzle, { to: "link" }).catch(() => undefined);
  if (link && asked === linksAsked && owner === game) save({ link: link.trim() });
}

/**
 * Starts a new game. The one before stays saved.
 *
 * @param {Puzzle} puzzle
 * @param {Partial<SavedGame>} [facts]
 */
export function start(puzzle, facts) {
  if (game) save();
  board.puzzle = puzzle;
  board.candidates = settings.autoCandidates && !puzzle.candidates ? "auto" : "notes";
  game = { id: token(), revision: "", updated: 0, snapshot: null, seconds: 0, hints: 0, progress: 0, kind: "" };
  save(facts);
  dropOldUnplayed();
  showGame();
  if (!game.link) findLink();
}

/** @param {SavedGame} saved @returns {boolean} whether the board took it */
function restore(saved) {
  try {
    board.snapshot = saved.snapshot;
  } catch {
    return false;
  }
  game = saved;
  showAddress();
  gameEvents.dispatchEvent(new Event("change"));
  showGame();
  return true;
}

/**
 * Goes back to a saved game.
 *
 * @param {string} id
 * @returns {boolean} whether it could be read
 */
export function resume(id) {
  if (game) save();
  const saved = loadGame(id);
  const restored = saved !== undefined && restore(saved);
  if (restored) save();
  return restored;
}

/** Takes up what another tab has done to this game. */
function catchUp() {
  const stored = game && loadGame(game.id);
  if (!stored || stored.revision === game.revision) return;
  if (!sameMoves(stored, game) || stored.draft !== game.draft) restore(stored);
  else game = Object.assign(game, stored, { seconds: Math.max(game.seconds, stored.seconds) });
}

export function keepSaving() {
  board.addEventListener("change", (event) => {
    if (event.detail.cause === "load") return;
    if (activity() !== "clues") return save({ unplayed: false, finished: board.complete });
    // With other clues it is another puzzle.
    save({ unplayed: false, level: undefined, daily: undefined, finished: false });
    findLink();
  });
  addEventListener("storage", ({ key }) => key === PREFIX + game?.id && catchUp());
  document.addEventListener("visibilitychange", () => {
    catchUp();
    // Only the clock can be unsaved, and a game that was removed elsewhere should stay so.
    if (game && document.hidden && loadGame(game.id)) save();
  });
}
