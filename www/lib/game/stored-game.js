// A game under one storage key, which other tabs and boards may be playing too. No move of theirs is written over.

import { attempt, store } from "../storage.js";
import { Game } from "./game.js";

/** @import { Snapshot } from "./game.js" */

/**
 * @param {unknown} one
 * @param {unknown} other
 */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * @param {Snapshot} one
 * @param {Snapshot | undefined} other
 */
const isSameGame = (one, other) =>
  ["made", "candidates", "moves", "puzzle"].every((field) => isSame(Reflect.get(one, field), Object(other)[field]));

/**
 * The game `onto` with one more move, which makes the changes that lead from `before` to `after`.
 * @param {Snapshot} onto
 * @param {Snapshot} before
 * @param {Snapshot} after all three of one puzzle
 */
export function withChanges(onto, before, after) {
  const game = Game.restore(onto);
  game.copyChanges(Game.restore(before), Game.restore(after));
  if (before.candidates !== after.candidates) game.marking = after.candidates;
  return game.snapshot;
}

export class StoredGame {
  /**
   * What storage held when this tab last read or wrote it.
   * @type {Snapshot | undefined}
   */
  #known;
  #read;

  /**
   * @param {string} key
   * @param {() => Snapshot | undefined} read gives this game as other tabs see it
   */
  constructor(key, read) {
    this.key = key;
    this.#read = read;
    this.#known = read();
  }

  /**
   * The game to go on with, if another tab or board has changed it: theirs, with any moves made here.
   * @param {Snapshot} mine
   */
  pull(mine) {
    const [known, theirs] = [this.#known, this.#read()];
    if (!theirs || isSameGame(theirs, known) || !attempt(() => Game.restore(theirs))) return undefined;
    this.#known = theirs;
    if (isSameGame(theirs, mine)) return undefined;
    // Another puzzle under this key was asked for by the player.
    if (!isSame(mine.puzzle, theirs.puzzle)) return theirs;
    const before = known && isSame(known.puzzle, mine.puzzle) ? known : { ...mine, made: 0 };
    return attempt(() => withChanges(theirs, before, mine)) ?? theirs;
  }

  /**
   * Call `pull` first.
   * @param {Snapshot} snapshot
   * @param {unknown} record what is stored, which holds it
   */
  push(snapshot, record) {
    const refusal = store(this.key, JSON.stringify(record));
    if (!refusal) this.#known = snapshot;
    return refusal;
  }
}
