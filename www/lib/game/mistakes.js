// The two ways out of a mistake: mending it where it stands, or undoing back to before it.

import { has, only } from "./digits.js";

/** @import { Effect, Game } from "./game.js" */
/** @typedef {Effect & {kind: string}} Slip One of `hint`'s mistakes. */

/**
 * Whether the player has written this mistake, and a wrong digit elsewhere does not merely hide it.
 * @param {Game} game
 * @param {Slip} mistake
 */
export function stands(game, mistake) {
  const cell = game.layout.cellAt(mistake);
  if (mistake.kind === "missing-candidate") return has(game.excluded(cell), mistake.digit);
  return Number(game.layers.entry[cell]) === mistake.digit;
}

/**
 * Takes out the mistakes and what rests on them, as one move. Other digits stay: a right one is right however it was found.
 * @param {Game} game
 * @param {Slip[]} mistakes
 */
export function mend(game, mistakes) {
  const { layers, layout } = game;
  const standing = mistakes.filter((mistake) => stands(game, mistake));
  const wrong = standing.filter(({ kind }) => kind !== "missing-candidate");
  const wrongCells = wrong.map((mistake) => layout.cellAt(mistake));
  const allowed = layout.allowed(game.values.map((digit, cell) => (wrongCells.includes(cell) ? 0 : digit)));
  const freed = allowed.map((digits, cell) => (game.values[cell] ? 0n : digits & ~game.allowed[cell]));
  return game.move((write) => {
    for (const cell of wrongCells) write("entry", cell, 0);
    for (const mistake of standing.filter(({ kind }) => kind === "missing-candidate")) {
      const cell = layout.cellAt(mistake);
      write("ruledOut", cell, layers.ruledOut[cell] & ~only(mistake.digit));
      write("struck", cell, 0);
      // All that is possible comes back, since the one digit would give the answer away.
      freed[cell] = allowed[cell] & ~layers.ruledOut[cell];
    }
    if (game.marking !== "complete") return;
    // Marks that count as complete could not take a digit that the wrong one blocked.
    for (const cell of layout.cells) if (layers.centre[cell]) write("centre", cell, layers.centre[cell] | freed[cell]);
  });
}

/**
 * Undoes until none of the mistakes stands. Those older than the moves are mended instead.
 * @param {Game} game
 * @param {Slip[]} mistakes
 */
export function rewind(game, mistakes) {
  const anyStands = () => mistakes.some((mistake) => stands(game, mistake));
  let undone = 0;
  while (anyStands() && game.moveTowards(-1) && !game.changesClues(-1)) undone += Number(game.travel(-1));
  if (!anyStands()) return undone > 0;
  for (; undone > 0; undone--) game.travel(1);
  return mend(game, mistakes);
}
