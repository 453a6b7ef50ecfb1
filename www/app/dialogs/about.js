import { editClues, openShare } from "../commands.js";
import { rate } from "../engine.js";
import { gameName } from "../games/describe.js";
import { game, resume, save, start } from "../games/session.js";
import { levelName } from "../levels.js";
import { asSet, countFilled } from "../puzzles.js";
import { board } from "../stage.js";
import { rowButton } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { describeError, note, toast } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { asSentence } from "../ui/text.js";
import { t } from "./messages.js";

/** @import { IconName } from "../ui/icons.js" */

/** The attempt so far stays among the saved games, with its time. */
async function restart() {
  const { id, level, daily, revealed } = game;
  const puzzle = await asSet(board.puzzle, { timeout: 2000 }).catch(() => board.puzzle);
  start(puzzle, { level, daily, revealed, replay: true, unplayed: true });
  const notice = toast(t("about-restarted"), { label: t("about-restarted.action"), run: () => resume(id) });
  board.addEventListener("change", () => notice.remove(), { once: true });
}

/** The puzzle's level with the reason for it, and what can be done to the puzzle as a whole. */
export async function open() {
  const { puzzle } = board;
  const verdict = h("div", { class: "stack", role: "status" });
  /**
   * @param {IconName} icon
   * @param {string} label
   * @param {string} detail
   * @param {() => unknown} run
   */
  const row = (icon, label, detail, run) => {
    const choose = () => {
      dialog.close();
      run();
    };
    return rowButton(label, choose, { icon, detail });
  };
  const rows = [
    row("share", t("menu-share"), t("about-share-detail"), openShare),
    !game.draft && row("pencil", t("about-edit"), t("about-edit.detail"), editClues),
    !game.draft && row("restart", t("about-restart"), t("about-restart.detail"), restart),
  ];
  const dialog = openDialog({ title: gameName(game), body: [verdict, h("div", null, rows)] });

  try {
    const assess = async (/** @type {{signal: AbortSignal}} */ { signal }) =>
      rate(await asSet(puzzle, { signal }), { signal });
    const rated = await withProgress(dialog.footer, t("about-rating"), assess, dialog.signal);
    if (!rated) return;
    const { level, reason, rating } = rated;
    const facts = [t("clue-count", { count: countFilled(puzzle.givens) }), rating && t("about-scale", { rating })];
    const why = h("p", null, level && [h("span", { class: "badge" }, levelName(level)), " "], asSentence(reason));
    fill(verdict, why, h("small", null, facts.filter(Boolean).join(" · ")));
    if (level && !game.level && !game.draft) save({ level });
  } catch (error) {
    fill(verdict, note("error", describeError(error)));
  }
}
