import { t } from "./language.js";

/** @import { Level } from "../lib/types.js" */

/**
 * The easiest first.
 * @type {ReadonlyArray<Level>}
 */
export const LEVELS = ["very-easy", "easy", "medium", "hard", "expert", "extreme"];

/** @param {Level} level */
export const levelName = (level) => t(`level-${level}`);

/** For a field. */
export const levelChoices = () => LEVELS.map((level) => /** @type {const} */ ([level, levelName(level)]));
