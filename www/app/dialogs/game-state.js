import { clockTime } from "../../lib/game/time.js";
import { t } from "./messages.js";

/**
 * How far a game has come.
 * @param {import("../games/storage.js").SavedGame} game
 */
export function gameState({ draft, finished, progress, seconds, snapshot }) {
  const time = clockTime(seconds);
  if (finished) return t("game-solved", { time });
  if (draft) return t("game-entering");
  const isBegun = progress > 0 || snapshot.made > 0;
  return isBegun ? t("game-filled", { percent: Math.floor(progress * 100), time }) : t("game-not-started");
}
