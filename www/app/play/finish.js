import { hasUnknownRules } from "../../lib/game/puzzle.js";
import { clockTime } from "../../lib/game/time.js";
import { explain } from "../../lib/index.js";
import { openLearn, openShare } from "../commands.js";
import { hadHeadStart, resultOf, results, streakOf } from "../games/results.js";
import { game } from "../games/session.js";
import { withoutProgress } from "../puzzles.js";
import { board } from "../stage.js";
import { button } from "../ui/button.js";
import { fill, h } from "../ui/dom.js";
import { LEVELS, plural } from "../ui/words.js";

/** @import { Step } from "../../lib/types.js" */

const EXPLAIN_MS = 5000;
const TECHNIQUES_SHOWN = 4;

/** How this game stands among those like it that were solved unaided. */
function standing() {
  const { level, kind, seconds, unaided } = resultOf(game);
  const alike = results(game.id).filter((other) => other.unaided && other.level === level && other.kind === kind);
  if (!level || !alike.length) return "";
  const best = Math.min(...alike.map((other) => other.seconds));
  return unaided && seconds < best ? " That is your best yet at this level." : ` Your best is ${clockTime(best)}.`;
}

function record() {
  if (!game.finished) return "This grid is full, and breaks no rule.";
  const time = clockTime(game.seconds);
  const done = hadHeadStart(game) ? `Finished in ${time} from the position that you opened` : `Solved in ${time}`;
  const hints = `with ${game.hints ? plural(game.hints, "hint") : "no hints"}`;
  const { days } = streakOf(results());
  const streak = game.daily && days > 1 ? ` Your streak is ${days} days.` : "";
  return `${done}, ${game.revealed ? "after seeing the solution" : hints}.${standing()}${streak}`;
}

/**
 * A button for each technique, which leads to its lesson and drills.
 * @param {string} label
 * @param {[id: string, name: string][]} techniques
 */
function techniqueRow(label, techniques) {
  const buttons = techniques.slice(0, TECHNIQUES_SHOWN).map(([id, name]) => button(name, () => openLearn(id)));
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
  const ranked = LEVELS.toReversed().flatMap(([level]) => steps.filter((step) => step.level === level));
  const notable = ranked.filter(({ level }) => level !== "very-easy" || level === ranked[0].level);
  return [...new Map(notable.map(({ technique, name }) => [technique, name]))];
}

/**
 * The latest puzzle's, since its card is drawn again at each save.
 * @type {{id: string, steps: Promise<Step[]>} | undefined}
 */
let path;

export function finishCard() {
  const needed = h("div");
  const card = h("div", { class: "finish" }, h("h2", null, "Q.E.D."), h("p", null, record()));
  if (hasUnknownRules(board.puzzle)) card.append(h("small", null, "Only the rules that Sudoqed knows were checked."));
  if (game.finished) {
    if (path?.id !== game.id) {
      // The finish is whole without the engine.
      const steps = explain(withoutProgress(board.puzzle), { timeout: EXPLAIN_MS }).then(
        ({ steps, solved }) => (solved ? steps : []),
        () => [],
      );
      path = { id: game.id, steps };
    }
    path.steps.then((steps) => fill(needed, techniqueRow("Our path used", techniquesOf(steps))));
    card.append(techniqueRow("Practise what took a hint", Object.entries(game.hintedTechniques ?? {})) || "", needed);
  }
  card.append(button("Pass it on", openShare, { icon: "share" }));
  return card;
}
