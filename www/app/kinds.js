// What kind of puzzle one is, by its size and its rules.

import { kinds } from "./engine.js";
import { language, t } from "./language.js";

/** @import { Puzzle } from "../lib/types.js" */

/** The variants that are no constraints. */
export const VARIANTS = /** @type {const} */ (["diagonal", "windoku", "jigsaw", "killer"]);

/** More types of constraint than this are just called mixed. */
const MOST_NAMED = 2;

/** @param {Puzzle} puzzle */
function rulesOf({ diagonals, windows, regions, cages, constraints }) {
  const has = { diagonal: diagonals, windoku: windows, jigsaw: regions, killer: cages?.length };
  return { variants: VARIANTS.filter((id) => has[id]), types: [...new Set(constraints?.map(({ type }) => type))] };
}

/** @param {Puzzle} puzzle */
export function hasVariantRules(puzzle) {
  const { variants, types } = rulesOf(puzzle);
  return variants.length + types.length > 0;
}

/**
 * @param {Puzzle} puzzle
 * @param {string} rules
 */
const withSize = ({ size }, rules) => (size === 9 ? rules : `${size}×${size} ${rules}`.trim());

/**
 * What games whose times compare have in common, such as "16×16 killer"; empty for a classic 9x9.
 * It is stored, so it is the same in every language.
 * @param {Puzzle} puzzle
 */
export function kindKey(puzzle) {
  const { variants, types } = rulesOf(puzzle);
  const rules = [...variants, ...(types.length > MOST_NAMED ? ["mixed rules"] : types)];
  return withSize(puzzle, new Intl.ListFormat("en-GB").format(rules));
}

/**
 * For each language's tag, the engine's name for each type of constraint.
 * @type {Map<string, Map<string, string>>}
 */
const typeNames = new Map();

/**
 * Fetches the names that `kindName` needs for these puzzles, and says whether there were any to fetch.
 * @param {Puzzle[]} puzzles
 */
export async function fetchKindNames(puzzles) {
  const { tag } = language;
  if (typeNames.has(tag) || !puzzles.some(({ constraints }) => constraints?.length)) return false;
  // Without the engine the puzzles are just called variants.
  const catalogue = await kinds().catch(() => undefined);
  // Of the kinds that share a type, the first gives its name.
  if (catalogue) typeNames.set(tag, new Map(catalogue.toReversed().map(({ blank, name }) => [blank.type, name])));
  return Boolean(catalogue);
}

/**
 * Such as "16×16 killer"; empty for a classic 9x9.
 * @param {Puzzle} puzzle
 */
export function kindName(puzzle) {
  const { variants, types } = rulesOf(puzzle);
  const nameOf = (/** @type {string} */ type) => typeNames.get(language.tag)?.get(type) ?? t("kind-unnamed");
  const constraints = types.length > MOST_NAMED ? [t("kind-mixed")] : new Set(types.map(nameOf));
  const names = [...variants.map((id) => t(`variant-${id}`)), ...constraints];
  return withSize(puzzle, language.list(names.map((name) => t("kind-rule", { name }))));
}
