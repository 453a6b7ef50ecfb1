import { levelName } from "../ui/words.js";

/** @import { SavedGame } from "./storage.js" */

/** "4:07", "1:02:30". @param {number} seconds */
export function clockTime(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const pad = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return hours ? `${hours}:${pad(minutes)}:${pad(rest)}` : `${minutes}:${pad(rest)}`;
}

/** Such as "Daily · Hard", "Easy 6×6 killer" or "Grid 01 · Medium". @param {SavedGame} game */
export function gameName({ title, daily, draft, level, kind }) {
  const what = `${draft ? "Draft" : (levelName(level) ?? "")} ${kind}`.trim();
  const name = [daily ? "Daily" : title, what.replace(/^./, (letter) => letter.toUpperCase())];
  return name.filter(Boolean).join(" · ") || "Sudoku";
}

/** How far a game has come. @param {SavedGame} game */
export function gameState({ draft, finished, progress, seconds }) {
  if (draft) return "Entering clues";
  if (finished) return `Solved in ${clockTime(seconds)}`;
  return progress ? `${Math.floor(progress * 100)}% filled in ${clockTime(seconds)}` : "Not started";
}
