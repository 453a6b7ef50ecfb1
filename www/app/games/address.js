// Decides what the page opens: this tab's own game, a link's puzzle, the last game, or a first puzzle.

import { parse } from "../engine.js";
import { t } from "../language.js";
import { panel } from "../stage.js";
import { fill, h } from "../ui/dom.js";
import { toast } from "../ui/notice.js";
import { game, resume, start } from "./session.js";
import { isStored, lastGameId, listGames } from "./storage.js";

/** Made by `sudoqed generate`. It is written out so that a first visit has a board before it has the engine. */
const FIRST_PUZZLE = "..349..8.7.4.236.........2...6....798..7.6..257....3...6.........216.7.4.5..342..";

const PLAIN_LINK = /^#p=[\d.]{81}$/;

/** @param {string} line 81 digits and dots */
const classic = (line) => ({ size: 9, givens: [...line].map((symbol) => Number(symbol) || 0) });

const isReload = () => Object(performance.getEntriesByType("navigation")[0]).type === "reload";

/** @param {string | undefined} id */
function tryResume(id) {
  if (!id || !isStored(id)) return false;
  if (resume(id)) return true;
  toast(t("game-unreadable"));
  return false;
}

function openSomething() {
  if (!game && !tryResume(lastGameId())) start(classic(FIRST_PUZZLE), { unplayed: true });
}

/** @param {(text: string) => void} onUnreadable takes a link that is not simply one puzzle */
export async function openAddress(onUnreadable) {
  const link = location.hash;
  // A reload that crosses a change of address loses the history entry's state, and may bring the older link.
  const own = history.state?.game ?? (!game && isReload() ? lastGameId() : undefined);
  if (own && own === game?.id) return;
  if (tryResume(own)) return;
  if (!link.startsWith("#p=")) return openSomething();

  const { games, unreadable } = listGames();
  if (!game && unreadable.includes(lastGameId() ?? "")) toast(t("game-unreadable"));
  const plain = PLAIN_LINK.test(link);
  const usual = plain ? link.replaceAll(".", "0") : link;
  const earlier = games.find(
    (saved) => saved.link === usual && saved.id !== own && !(saved.original && saved.unplayed),
  );
  if (tryResume(earlier?.id)) return;
  // The commonest link needs no engine, so its board shows at once.
  if (plain) return start(classic(link.slice(3)), { link: usual });
  if (!game) fill(panel, h("p", { class: "muted" }, t("opening-link")));
  try {
    const puzzle = await parse(link);
    if (location.hash === link) start(puzzle, { link });
  } catch {
    openSomething();
    onUnreadable(link);
  }
}
