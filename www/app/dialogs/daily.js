import { clockTime } from "../../lib/game/time.js";
import { generate } from "../engine.js";
import { today } from "../games/days.js";
import { results, streakOf } from "../games/results.js";
import { resume } from "../games/session.js";
import { listGames } from "../games/storage.js";
import { language } from "../language.js";
import { LEVELS, levelName } from "../levels.js";
import { latestRequest } from "../stage.js";
import { rowButton } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { describeError, note } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { calendar, longDate } from "./calendar.js";
import { gameState } from "./game-state.js";
import { t } from "./messages.js";
import { playGenerated, SYMMETRY } from "./new-puzzle.js";

/** @import { Result } from "../games/results.js" */

/**
 * Of classic 9x9s, since no other kind's times compare with theirs.
 * @param {Result[]} all
 */
function timesTable(all) {
  const rows = LEVELS.flatMap((level) => {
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
          h("th", { scope: "row" }, levelName(level)),
          figures.map((figure) => h("td", null, figure)),
        )
      : [];
  });
  const head = h(
    "tr",
    null,
    [t("level"), t("times.solved"), t("times.best"), t("times.usual")].map((title) => h("th", { scope: "col" }, title)),
  );
  const caption = h("caption", null, t("times"));
  return rows.length > 0 && h("table", { class: "times" }, caption, head, rows);
}

/** @param {Result[]} all */
function streakWords(all) {
  const { days, longest, isTodayDone } = streakOf(all);
  if (!longest) return t("daily-intro");
  const now = days ? t(isTodayDone ? "streak" : "daily-extend", { days }) : t("daily-start");
  return language.sentences([now, longest > days && t("daily-longest", { days: longest })]);
}

export function open() {
  const [{ games }, solved] = [listGames(), results()];
  const heading = h("h3");
  const list = h("div", { class: "dailies" });

  /** @param {string} daily */
  function show(daily) {
    const rows = LEVELS.map((level, rank) => {
      const attempts = games.filter((game) => game.daily === daily && game.level === level);
      const begun = attempts.find((game) => game.finished) ?? attempts.find((game) => !game.unplayed) ?? attempts[0];
      const result = solved.find((other) => other.daily === daily && other.level === level);
      async function play() {
        if (begun && resume(begun.id)) return dialog.close();
        // The date is the seed, so everyone has the same puzzle with no server to hand it out.
        const make = (/** @type {{signal: AbortSignal}} */ { signal }) =>
          generate({ level, seed: Number(daily) * 10 + rank, symmetry: SYMMETRY, signal });
        try {
          const puzzle = await withProgress(dialog.footer, t("new-making"), make, newRequest());
          if (!puzzle) return;
          dialog.close();
          playGenerated(puzzle, { daily, level, replay: Boolean(result) });
        } catch (error) {
          fill(dialog.footer, note("error", describeError(error)));
        }
      }
      const detail = result ? t("game-solved", { time: clockTime(result.seconds) }) : begun && gameState(begun);
      return rowButton(levelName(level), play, { icon: result ? "check" : "play", detail });
    });
    fill(heading, daily === today() ? t("daily-today", { date: longDate(daily) }) : longDate(daily));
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
    title: t("daily-title"),
    body: [h("p", { class: "muted" }, streakWords(solved)), heading, list, calendar(stateOf, show), timesTable(solved)],
  });
  const newRequest = latestRequest(dialog.signal);
}
