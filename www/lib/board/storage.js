// Keeps an embedded board's game in localStorage, for hosts that ask.

import { Game } from "../game/game.js";

/**
 * The game saved under `key`, if it began from the same `source`. Damaged or blocked storage is as good as empty.
 * @param {string} key @param {string} source
 */
export function savedGame(key, source) {
  try {
    const saved = JSON.parse(localStorage.getItem(key) ?? "");
    return saved.source === source ? Game.restore(saved) : undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it was saved. @param {string} key @param {string} source @param {Game} game */
export function saveGame(key, source, game) {
  try {
    localStorage.setItem(key, JSON.stringify({ source, ...game.snapshot }));
    return true;
  } catch {
    return false;
  }
}
