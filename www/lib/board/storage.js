// Keeps an embedded board's game in localStorage, for hosts that ask.

import { Game } from "../game/game.js";
import { StoredGame } from "../game/stored-game.js";
import { attempt, parsed, randomId, remove, sharedText, store, storedKeys, storedText } from "../storage.js";

/** The key holds the game that was played last. A game of another puzzle or other options is moved to `KEY#…`. */
export class BoardStorage {
  #game;

  /**
   * @param {string} key
   * @param {string} source tells this board's game from those of other puzzles or options
   */
  constructor(key, source) {
    this.key = key;
    this.source = source;
    this.#game = new StoredGame(key, () => this.#find(sharedText)[0]?.record);
  }

  /** The game that was saved for this board, unless it is damaged. */
  load() {
    const record = this.#find(storedText)[0]?.record;
    const seconds = Number.isFinite(record?.seconds) ? Math.max(record.seconds, 0) : 0;
    return attempt(() => Object.assign(Game.restore(record), { seconds }));
  }

  /**
   * The game to go on with, if another tab or board has changed it.
   * @param {Game} game
   */
  pull({ snapshot, seconds }) {
    const newer = this.#game.pull(snapshot);
    return newer && Object.assign(Game.restore(newer), { seconds });
  }

  /**
   * Says whether it was saved.
   * @param {Game} game
   */
  save({ snapshot, seconds }) {
    const text = storedText(this.key);
    const own = this.#find(storedText).map(({ key }) => key);
    const isInTheWay = text !== undefined && !own.includes(this.key) && parsed(text)?.moves?.length !== 0;
    if (isInTheWay) store(`${this.key}#${randomId()}`, text);
    if (this.#game.push(snapshot, { source: this.source, seconds, ...snapshot })) return false;
    for (const key of own) if (key !== this.key) remove(key);
    return true;
  }

  /**
   * Where this board's game is, the key itself first.
   * @param {(key: string) => string | undefined} read
   */
  #find(read) {
    const all = [this.key, ...storedKeys(`${this.key}#`)].map((key) => ({ key, record: parsed(read(key)) }));
    return all.filter(({ record }) => record?.source === this.source && record.version === 1);
  }
}
