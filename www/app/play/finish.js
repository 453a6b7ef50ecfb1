import { hasUnknownRules } from "../../lib/game/puzzle.js";
import { clockTime } from "../../lib/game/time.js";
import { openLearn, openShare } from "../commands.js";
import { explain, techniques } from "../engine.js";
import { hadHeadStart, resultOf, results, streakOf } from "../games/results.js";
import { game } from "../games/session.js";
import { language, t } from "../language.js";
import { LEVELS } from "../levels.js";
import { withoutProgress } from "../puzzles.js";
import { board } from "../stage.js";
import { button } from "../ui/button.js";
import { h } from "../ui/dom.js";

/** @import { Step, TechniqueInfo } from "../../lib/types.js" */
/** @import { Result } from "../games/results.js" */

const EXPLAIN_MS = 5000;
const TECHNIQUES_SHOWN = 4;

/**
 * How this game stands among those like it that were solved unaided.
 * @param {Result[]} others
 */
function standing(others) {
  const { level, kind, seconds, unaided } = resultOf(game);
  const alike = others.filter((other) => other.unaided && other.level === level && other.kind === kind);
  if (!level || !alike.length) return "";
  const best = Math.min(...alike.map((other) => other.seconds));
  return unaided && seconds < best ? t("finish-new-best") : t("finish-best", { time: clockTime(best) });
}

function record() {
  if (!game.finished) return t("finish-full");
  const time = clockTime(game.seconds);
  const how = hadHeadStart(game) ? "continued" : "solved";
  const done = game.revealed ? t(`finish-${how}-revealed`, { time }) : t(`finish-${how}`, { time, hints: game.hints });
  const others = results(game.id);
  const { days } = streakOf([...others, resultOf(game)]);
  return language.sentences([done, standing(others), game.daily && days > 1 && t("streak", { days })]);
}

/**
 * A button for each technique, which leads to its lesson and drills.
 * @param {string} label
 * @param {[id: string, name: string][]} named
 */
function techniqueRow(label, named) {
  const buttons = named.slice(0, TECHNIQUES_SHOWN).map(([id, name]) => button(name, () => openLearn(id)));
  return (
    buttons.length > 0 &&
    h("div", { class: "cluster", role: "group", "aria-label": label }, h("small", null, label), buttons)
  );
}

/**
 * The hardest first, and the very easiest only if there are no others.
 * @param {Step[]} steps
 * @returns {[string, string][]}
 */
function techniquesOf(steps) {
  const ranked = LEVELS.toReversed().flatMap((level) => steps.filter((step) => step.level === level));
  const notable = ranked.filter(({ level }) => level !== "very-easy" || level === ranked[0].level);
  return [...new Map(notable.map(({ technique, name }) => [technique, name]))];
}

/**
 * Each hinted technique was stored with its name in the language of that moment.
 * @param {TechniqueInfo[]} catalogue
 * @returns {[string, string][]}
 */
const hintedTechniques = (catalogue) =>
  Object.entries(game.hintedTechniques ?? {}).map(([id, stored]) => [
    id,
    catalogue.find((technique) => technique.id === id)?.name ?? stored,
  ]);

/** The finish is whole without the engine. */
async function askEngine() {
  const explaining = explain(withoutProgress(board.puzzle), { timeout: EXPLAIN_MS }).catch(() => undefined);
  const catalogue = game.hintedTechniques ? await techniques().catch(() => []) : [];
  const path = await explaining;
  return { steps: path?.solved ? path.steps : [], catalogue };
}

/**
 * What the engine said of the latest game, since its card is drawn again at each save.
 * @type {{key: string, answer: ReturnType<typeof askEngine>} | undefined}
 */
let latest;

export function finishCard() {
  const card = h("div", { class: "finish" }, h("h2", null, t("finish-title")), h("p", null, record()));
  if (hasUnknownRules(board.puzzle)) card.append(h("small", null, t("finish-known-rules")));
  const share = button(t("finish-share"), openShare, { icon: "share" });
  card.append(share);
  if (!game.finished) return card;

  const key = `${game.id} ${language.tag}`;
  if (latest?.key !== key) latest = { key, answer: askEngine() };
  latest.answer.then(({ steps, catalogue }) => {
    const hinted = techniqueRow(t("finish-hinted"), hintedTechniques(catalogue));
    share.before(hinted || "", techniqueRow(t("finish-needed"), techniquesOf(steps)) || "");
  });
  return card;
}
