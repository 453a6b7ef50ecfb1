// What a hint says of mistakes, and going back to before them.

import { Game } from "../../lib/game/game.js";
import { mend, rewind, stands } from "../../lib/game/mistakes.js";
import { withChanges } from "../../lib/game/stored-game.js";
import { hint } from "../engine.js";
import { game, save, showSnapshot } from "../games/session.js";
import { language, t } from "../language.js";
import { board } from "../stage.js";
import { button } from "../ui/button.js";
import { named } from "./words.js";

/** @import { Mistake } from "../../lib/types.js" */

/**
 * The mistakes that the player made, without the candidates that a wrong digit merely hides.
 * @param {Mistake[]} mistakes
 */
export function ownMistakes(mistakes) {
  const played = Game.restore(board.snapshot);
  return mistakes.filter((mistake) => stands(played, mistake));
}

/**
 * @param {Game} played
 * @param {AbortSignal} signal
 */
export const mistakesIn = async (played, signal) =>
  (await hint(played.position, { techniques: ["full-house"], signal })).mistakes;

/** @param {Mistake[]} mistakes */
export function describeMistakes(mistakes) {
  const [wrong, conflicting, missing] = ["wrong-digit", "conflicting-digit", "missing-candidate"].map((kind) =>
    mistakes.filter((mistake) => mistake.kind === kind),
  );
  const words = language.sentences([
    wrong.length > 0 && t("mistakes-wrong", { count: wrong.length, cells: named(wrong) }),
    conflicting.length > 0 && t("mistakes-conflicting", { cells: named(conflicting) }),
    missing.length > 0 && t("mistakes-missing", { cells: named(missing) }),
  ]);
  const title = conflicting.length ? t("mistakes-conflict-title") : t("mistakes-title", { count: mistakes.length });
  return { title, words };
}

/**
 * A position as the one move that leads to it from the start, or none.
 * @param {Game} played
 */
function asMoves(played) {
  const fresh = new Game(played.start);
  fresh.copyChanges(new Game(played.start), played);
  return fresh.snapshot.moves;
}

/**
 * A button that makes again what going back took off the board, without the mistakes.
 * @param {() => void} onRestored
 */
export function restoreButton(onRestored) {
  if (!game.laterMoves?.length) return undefined;
  return button(t("mistakes-restore"), () => {
    const { snapshot } = board;
    const after = (/** @type {string[]} */ moves) => ({ ...snapshot, moves, made: moves.length });
    const restored = (game.laterMoves ?? []).reduce(
      (so, [from, to]) => withChanges(so, after(from), after(to)),
      snapshot,
    );
    showSnapshot(withChanges(snapshot, snapshot, restored));
    save({ laterMoves: undefined, finished: game.finished || board.complete });
    onRestored();
  });
}

/**
 * Returns to the last position that had no mistake. That is one more move and not an undoing, so the later moves
 * stay in the history whatever is entered next.
 *
 * @param {Mistake[]} mistakes
 * @param {AbortSignal} signal
 * @returns {Promise<string>} what to tell the player
 */
export async function goBack(mistakes, signal) {
  const latest = board.snapshot;
  const earlier = Game.restore(latest);
  const mended = Game.restore(latest);
  mend(mended, mistakes);
  // Undoing one mistake may bring back another that it had replaced.
  let left = mistakes;
  while (left.length > 0 && rewind(earlier, left)) left = await mistakesIn(earlier, signal);
  signal.throwIfAborted();
  const hasLaterMoves = JSON.stringify(earlier.progress) !== JSON.stringify(mended.progress);
  if (hasLaterMoves) save({ laterMoves: [...(game.laterMoves ?? []), [asMoves(earlier), asMoves(mended)]] });
  showSnapshot(withChanges(latest, latest, earlier.snapshot));
  save();
  return left.length ? t("gone-back.before-mistake") : t("gone-back.all-right");
}
