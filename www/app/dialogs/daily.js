import { clockTime } from "../../lib/game/time.js";
import { generate } from "../../lib/index.js";
import { today } from "../games/days.js";
import { gameState } from "../games/describe.js";
import { results, streakOf } from "../games/results.js";
import { resume } from "../games/session.js";
import { listGames } from "../games/storage.js";
import { takingTurns } from "../stage.js";
import { rowButton } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { describeError, note } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { LEVELS, plural } from "../ui/words.js";
import { calendar, longDate } from "./calendar.js";
import { playGenerated, SYMMETRY } from "./new-puzzle.js";

/** @import { Result } from "../games/results.js" */

/**
 * Of classic 9x9s, since no other kind's times compare with theirs.
 * @param {Result[]} all
 */
function timesTable(all) {
  const rows = LEVELS.flatMap(([level, name]) => {
    const solved = all.filter((result) => result.level === level && !result.kind);
    const times = solved
      .filter(({ unaided }) => unaided)
      .map(({ seconds }) => seconds)
      .sort((a, b) => a - b);
    const figures = [
      solved.length,
      ...[0, times.length >> 1].map((place) => (times.length ? clockTime(times[place]) : "–")),
    ];
    return solved.length
      ? h(
          "tr",
          null,
          h("th", { scope: "row" }, name),
          figures.map((figure) => h("td", null, figure)),
        )
      : [];
  });
  const head = h(
    "tr",
    null,
    ["Level", "Solved", "Best", "Usual"].map((title) => h("th", { scope: "col" }, title)),
  );
  const caption = h("caption", null, "Your classic 9×9 games. Times are of those solved without help.");
  return rows.length > 0 && h("table", { class: "times" }, caption, head, rows);
}

/** @param {Result[]} all */
function streakWords(all) {
  const { days, longest, isTodayDone } = streakOf(all);
  if (!longest) return "Everyone has the same six. Solve one each day to build a streak.";
  const now = days
    ? `Your streak is ${plural(days, "day")}${isTodayDone ? "" : ", and today's would add to it"}.`
    : "Solve today's to start a streak.";
  return longest > days ? `${now} Your longest was ${plural(longest, "day")}.` : now;
}

export function open() {
  const [{ games }, solved] = [listGames(), results()];
  const heading = h("h3");
  const list = h("div", { class: "dailies" });

  /** @param {string} daily */
  function show(daily) {
    const rows = LEVELS.map(([level, name], rank) => {
      const attempts = games.filter((game) => game.daily === daily && game.level === level);
      const begun = attempts.find((game) => game.finished) ?? attempts.find((game) => !game.unplayed) ?? attempts[0];
      const result = solved.find((other) => other.daily === daily && other.level === level);
      async function play() {
        if (begun && resume(begun.id)) return dialog.close();
        // The date is the seed, so everyone has the same puzzle with no server to hand it out.
        const make = (/** @type {{signal: AbortSignal}} */ { signal }) =>
          generate({ level, seed: Number(daily) * 10 + rank, symmetry: SYMMETRY, signal });
        try {
          const puzzle = await withProgress(dialog.footer, "Making your puzzle", make, nextTurn());
          if (!puzzle) return;
          dialog.close();
          playGenerated(puzzle, { daily, level, replay: Boolean(result) });
        } catch (error) {
          fill(dialog.footer, note("error", describeError(error)));
        }
      }
      const detail = result ? `Solved in ${clockTime(result.seconds)}` : begun && gameState(begun);
      return rowButton(name, play, { icon: result ? "check" : "play", detail });
    });
    fill(heading, daily === today() ? `Today, ${longDate(daily)}` : longDate(daily));
    fill(list, rows);
    heading.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} day */
  function stateOf(day) {
    if (solved.some(({ daily }) => daily === day)) return "solved";
    return games.some(({ daily, unplayed }) => daily === day && !unplayed) ? "begun" : undefined;
  }
  show(today());
  const dialog = openDialog({
    title: "Daily puzzles",
    body: [h("p", { class: "muted" }, streakWords(solved)), heading, list, calendar(stateOf, show), timesTable(solved)],
  });
  const nextTurn = takingTurns(dialog.signal);
}
