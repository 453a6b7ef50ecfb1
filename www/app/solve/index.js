// "Solve". Its search and its steps are loaded at the first press.

import { loadPart } from "../commands.js";
import { game, save, showGame } from "../games/session.js";
import { go } from "../stage.js";
import { closeOnBack } from "../ui/back.js";

/** @type {import("../stage.js").Activity} */
export async function showSolving(signal) {
  closeOnBack(showGame, signal, () => go("solve"));
  const { search } = await loadPart(import("./search.js"));
  if (signal.aborted) return;
  if (!game.finished) save({ revealed: true });
  await search(signal);
}
