import { openShare } from "../commands.js";
import { clockTime } from "../games/describe.js";
import { game } from "../games/session.js";
import { listGames } from "../games/storage.js";
import { button } from "../ui/button.js";
import { h } from "../ui/dom.js";
import { plural } from "../ui/words.js";

/** How this game stands among those like it that she finished unaided. */
function standing() {
  const { id, level, kind, hints, seconds } = game;
  const alike = listGames().games.filter(
    (other) => other.id !== id && other.finished && !other.hints && other.level === level && other.kind === kind,
  );
  if (!level || !alike.length) return "";
  const best = Math.min(...alike.map((other) => other.seconds));
  return !hints && seconds < best ? " That is your best yet at this level." : ` Your best is ${clockTime(best)}.`;
}

export function finishCard() {
  const help = game.hints ? plural(game.hints, "hint") : "no hints";
  return h(
    "div",
    { class: "finish" },
    h("h2", null, "Q.E.D."),
    h("p", null, `Solved in ${clockTime(game.seconds)}, with ${help}.${standing()}`),
    button("Pass it on", openShare, { icon: "share" }),
  );
}
