import { storedText, watch } from "../../lib/storage.js";
import { gameName } from "../games/describe.js";
import { removeWithUndo } from "../games/removal.js";
import { keepResults } from "../games/results.js";
import { game as current, resume, save } from "../games/session.js";
import { keyOf, listGames } from "../games/storage.js";
import { fetchKindNames } from "../kinds.js";
import { language } from "../language.js";
import { button, iconButton, rowButton } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { note, toast } from "../ui/notice.js";
import { thumbnail } from "../ui/thumbnail.js";
import { gameState } from "./game-state.js";
import { t } from "./messages.js";

/** @import { SavedGame } from "../games/storage.js" */

export function open() {
  // The clock has run since the last move.
  save();
  const dialog = openDialog({ title: t("menu-games") });
  const dates = new Intl.DateTimeFormat(language.locale, {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });

  /** @param {string[]} ids */
  function remove(ids) {
    keepResults(listGames().games.filter(({ id }) => ids.includes(id)));
    removeWithUndo(ids.map(keyOf), (count) => t("games-removed", { count }));
    dialog.heading.focus();
  }

  /** @param {SavedGame} game */
  function row(game) {
    const choose = () => {
      dialog.close();
      if (!resume(game.id)) toast(t("game-damaged"));
    };
    const detail = `${gameState(game)} · ${dates.format(game.updated)}`;
    const main = rowButton(gameName(game), choose, {
      icon: game.finished ? "check" : game.draft ? "pencil" : "play",
      detail,
    });
    if (game.link) main.firstElementChild?.replaceWith(thumbnail(game.link));
    const isCurrent = game.id === current?.id;
    main.ariaCurrent = String(isCurrent);
    return h(
      "div",
      { class: "spread" },
      main,
      !isCurrent && iconButton("trash", t("remove-named", { name: gameName(game) }), () => remove([game.id])),
    );
  }

  /** @param {string[]} ids */
  function unreadable(ids) {
    return [
      note("warning", t("games-unreadable", { count: ids.length })),
      h(
        "div",
        { class: "cluster" },
        button(t("games-save-copy"), () => download("unreadable-games.txt", ids.map(keyOf).map(storedText).join("\n"))),
        button(t("games-discard"), () => remove(ids)),
      ),
    ];
  }

  async function show() {
    const { games, unreadable: ids } = listGames();
    const finished = games.filter((game) => game.finished && game.id !== current?.id);
    fill(dialog.body, h("div", null, games.map(row)), ids.length > 0 && unreadable(ids));
    fill(
      dialog.footer,
      finished.length > 0 && button(t("games-remove-solved"), () => remove(finished.map(({ id }) => id))),
    );
    if (await fetchKindNames(games.map(({ snapshot }) => snapshot.puzzle))) show();
  }
  show();

  // Many games may change at once, and are listed once for them all.
  let isStale = false;
  const onChange = () => {
    if (isStale) return;
    isStale = true;
    setTimeout(() => {
      isStale = false;
      show();
    });
  };
  watch((key) => key?.startsWith(keyOf("")) && key !== keyOf(current.id) && onChange(), dialog.signal);
}
