// Decides what the page opens: this tab's own game, a link's puzzle, the last game, or a first puzzle.

import { parse } from "../../lib/index.js";
import { toast } from "../ui/notice.js";
import { game, resume, start } from "./session.js";
import { lastGameId, listGames, storedText } from "./storage.js";

/** Made by `sudoqed generate`. It is written out so that a first visit has a board before it has the engine. */
const FIRST_PUZZLE = "1....28.4...7.6.2..2.....37..7.8.....5..2..4.....7.9..83.....9..1.5.4...7.28....5";

/** @param {string} line 81 digits and dots */
const classic = (line) => ({ size: 9, givens: [...line].map((symbol) => Number(symbol) || 0) });

/** @param {string | undefined} id */
function tryResume(id) {
  if (!id || !storedText(id)) return false;
  if (resume(id)) return true;
  toast("Your saved game is damaged, or from a later version, and could not be opened.");
  return false;
}

function openSomething() {
  if (!game && !tryResume(lastGameId())) start(classic(FIRST_PUZZLE), { unplayed: true });
}

/** @param {(text: string) => void} onUnreadable takes a link that is not simply one puzzle */
export async function openAddress(onUnreadable) {
  const link = location.hash;
  const own = history.state?.game;
  if (own && (own === game?.id || tryResume(own))) return;
  if (!link.startsWith("#p=")) return openSomething();

  const earlier = listGames().games.find((saved) => saved.link === link && saved.id !== own);
  if (tryResume(earlier?.id)) return;
  // The commonest link needs no engine, so its board shows at once.
  if (/^#p=[\d.]{81}$/.test(link)) return start(classic(link.slice(3)), { link });
  try {
    const puzzle = await parse(link);
    if (location.hash === link) start(puzzle, { link });
  } catch {
    openSomething();
    onUnreadable(link);
  }
}
