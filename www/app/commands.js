// What the menu, the bar and the panel can open. Each dialog is loaded when it is first asked for.

import { save, start } from "./games/session.js";
import { withoutProgress } from "./puzzles.js";
import { board, go } from "./stage.js";
import { describeError, toast } from "./ui/notice.js";

/** @import { Host } from "./parts.js" */

/**
 * @template {unknown[]} Arguments
 * @param {() => Promise<{open: (...values: Arguments) => unknown}>} load
 */
function lazy(load) {
  return async (/** @type {Arguments} */ ...values) => {
    try {
      await (await load()).open(...values);
    } catch (error) {
      toast(describeError(error));
    }
  };
}

/** @param {string} [technique] @returns {Host} */
const host = (technique) => ({
  puzzle: withoutProgress(board.puzzle),
  play: (puzzle) => start(puzzle),
  draft: (puzzle) => start(puzzle, { draft: true }),
  technique,
});

export const openNew = lazy(() => import("./dialogs/new-puzzle.js"));
export const openDaily = lazy(() => import("./dialogs/daily.js"));
export const openText = lazy(() => import("./dialogs/open.js"));
export const openShare = lazy(() => import("./dialogs/share.js"));
export const openGames = lazy(() => import("./dialogs/saved-games.js"));
export const openAbout = lazy(() => import("./dialogs/about.js"));
export const openGrid = lazy(() => import("./dialogs/grid.js"));
export const openSettings = lazy(() => import("./dialogs/settings.js"));
export const openTechniques = lazy(() => import("./dialogs/techniques.js"));
export const openHelp = lazy(() => import("./dialogs/help.js"));

export const openWorkbench = () => lazy(() => import("./workbench/index.js"))(host());
export const openEditor = () => lazy(() => import("./editor/index.js"))(host());
/** @param {string} [technique] */
export const openLearn = (technique) => lazy(() => import("./learn/index.js"))(host(technique));

export const copyFromPaper = () => start({ size: 9, givens: Array(81).fill(0) }, { draft: true, unplayed: true });

/** @param {boolean} [diagnose] whether to say at once what is wrong with them */
export function editClues(diagnose) {
  save({ draft: true });
  go("clues", diagnose);
}
