import { kindName } from "../kinds.js";
import { language, t } from "../language.js";
import { levelName } from "../levels.js";
import { capitalised } from "../ui/text.js";
import { dateOf } from "./days.js";

/** @import { SavedGame } from "./storage.js" */

/**
 * "3 May", with the year unless it is this one.
 * @param {string} day YYYYMMDD
 */
function dayName(day) {
  const date = dateOf(day);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language.locale, { day: "numeric", month: "short", year });
}

/**
 * Such as "Daily 3 May · Hard", "Easy 6×6 killer" or "Grid 01 · Medium".
 * @param {SavedGame} game
 */
export function gameName({ title, daily, draft, level, snapshot }) {
  const kind = kindName(snapshot.puzzle);
  const stage = draft && !daily ? t("game-draft") : level && levelName(level);
  const what = stage && kind ? t("game-level-and-kind", { level: stage, kind }) : stage || capitalised(kind);
  const name = daily ? t("game-daily", { date: dayName(daily) }) : title;
  return [name, what].filter(Boolean).join(" · ") || t("grid-default-name");
}
