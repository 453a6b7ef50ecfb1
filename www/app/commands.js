// What the menu, the bar and the panel can open. None of it is loaded until it is asked for.

import { emptyPuzzle } from "../lib/game/puzzle.js";
import { beginEditing, game, redraft, start } from "./games/session.js";
import { t } from "./language.js";
import { withoutProgress } from "./puzzles.js";
import { activity, board, go } from "./stage.js";
import { describeError, toast } from "./ui/notice.js";
import { isPicture } from "./ui/transfer.js";

/** @import { Step } from "../lib/types.js" */
/** @import { Host } from "./parts.js" */

let requests = 0;

/**
 * @template Module
 * @param {Promise<Module>} importing a part of the page that is loaded on demand
 * @returns {Promise<Module>} if it fails, with an error that a player can read
 */
export const loadPart = (importing) =>
  importing.catch((cause) => {
    throw new Error(t("part-not-loaded"), { cause });
  });

/**
 * Opens what a module holds once it has loaded, or says why it could not.
 *
 * @template Module
 * @param {Promise<Module>} loading
 * @param {(module: Module) => unknown} open
 */
async function show(loading, open) {
  // A second press while the first still loads must not open it twice.
  const asked = ++requests;
  try {
    const module = await loadPart(loading);
    if (asked === requests) await open(module);
  } catch (error) {
    toast(describeError(error));
  }
}

/** @param {(dialogs: typeof import("./dialogs/index.js")) => unknown} open */
const dialog = (open) => show(import("./dialogs/index.js"), open);

/**
 * @param {string} [technique]
 * @returns {Host}
 */
const host = (technique) => ({
  puzzle: withoutProgress(board.puzzle),
  gameId: game.id,
  isDraft: Boolean(game.draft),
  play: (puzzle) => start(puzzle),
  draft: redraft,
  solve: () => go("solve"),
  hint: () => go("play", true),
  diagnose: () => editClues(true),
  technique,
});

export const openNew = () => dialog((all) => all.newPuzzle());
export const openDaily = () => dialog((all) => all.daily());
export const openShare = () => dialog((all) => all.share());
export const openGames = () => dialog((all) => all.savedGames());
export const openAbout = () => dialog((all) => all.about());
export const openGrid = () => dialog((all) => all.grid());
export const openSettings = () => dialog((all) => all.settings());
export const openTechniques = () => dialog((all) => all.techniques());
export const openBackup = () => dialog((all) => all.backup());
export const openHelp = () => dialog((all) => all.help());
/** @param {File} [picture] */
export const openScan = (picture) => show(import("./scan/index.js"), (part) => part.open(host(), picture));
/** @param {string | File} [source] */
export const openText = (source) => (isPicture(source) ? openScan(source) : dialog((all) => all.text(source)));

export const openWorkbench = () => show(import("./workbench/index.js"), (part) => part.open(host()));
export const openEditor = () => show(import("./editor/index.js"), (part) => part.open(host()));
/** @param {string} [technique] */
export const openLearn = (technique) => show(import("./learn/index.js"), (part) => part.open(host(technique)));

/** The position on the board. In play, what the analysis proves is then made in the game. */
export function openAnalysis() {
  const [{ position }, { id }] = [board, game];
  /** @param {Step} step */
  const apply = (step) => game.id === id && activity() === "play" && board.apply(step);
  return show(import("./analyse/index.js"), (part) => part.open(position, id, apply));
}

export const copyFromPaper = () => start(emptyPuzzle(9), { draft: true, unplayed: true });

/** @param {boolean} [diagnose] whether to say at once what is wrong with them */
export function editClues(diagnose) {
  beginEditing();
  go("clues", diagnose);
}
