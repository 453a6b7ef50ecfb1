import { clockTime } from "../../lib/game/time.js";
import { levelName } from "../ui/words.js";
import { dateOf } from "./days.js";

/** @import { SavedGame } from "./storage.js" */

/**
 * "3 May", with the year unless it is this one.
 * @param {string} day YYYYMMDD
 */
function dayName(day) {
  const date = dateOf(day);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString("en-GB", { day: "numeric", month: "short", year });
}

/**
 * Such as "Daily 3 May · Hard", "Easy 6×6 killer" or "Grid 01 · Medium".
 * @param {SavedGame} game
 */
export function gameName({ title, daily, draft, level, kind }) {
  const what = `${draft && !daily ? "Draft" : (levelName(level) ?? "")} ${kind}`.trim();
  const name = [daily ? `Daily ${dayName(daily)}` : title, what.replace(/^./, (letter) => letter.toUpperCase())];
  return name.filter(Boolean).join(" · ") || "Sudoku";
}

/**
 * How far a game has come.
 * @param {SavedGame} game
 */
export function gameState({ draft, finished, progress, seconds, snapshot }) {
  if (finished) return `Solved in ${clockTime(seconds)}`;
  if (draft) return "Entering clues";
  const isBegun = progress > 0 || snapshot.made > 0;
  return isBegun ? `${Math.floor(progress * 100)}% filled in ${clockTime(seconds)}` : "Not started";
}
