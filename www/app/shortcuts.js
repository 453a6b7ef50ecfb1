// Keys that work wherever the focus is.

import { openHelp } from "./commands.js";
import { togglePause } from "./games/status.js";
import { activity, board } from "./stage.js";
import { turnPart } from "./step-view.js";
import { inDialog } from "./ui/dialog.js";

/** @type {Record<string, () => unknown>} */
const SHORTCUTS = { h: () => board.paused || document.getElementById("hint")?.click(), p: togglePause, "?": openHelp };

/** These press a button, scroll the words or close a hint, so the board gets them only when it has the focus. */
const OWN_KEYS = ["Enter", " ", "Escape", "PageUp", "PageDown"];

/**
 * The board goes before the shortcuts: on large grids letters are digits, and these then need Alt.
 * @param {KeyboardEvent} event
 */
export function onKey(event) {
  if (event.defaultPrevented || inDialog()) return;
  const isPlain = !event.ctrlKey && !event.metaKey;
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && isPlain && !event.altKey && turnPart(by)) return event.preventDefault();
  const isForBoard = activity() !== "solve" && event.target !== board && !OWN_KEYS.includes(event.key);
  if ((isForBoard && board.handleKey(event)) || !isPlain || event.repeat) return;

  // Layouts without Latin letters, and Alt on a Mac, go by the key's place.
  const key = /^[ -~]$/.test(event.key) ? event.key : event.code.replace(/^Key/, "");
  const run = SHORTCUTS[key.toLowerCase()];
  if (!run) return;
  event.preventDefault();
  run();
}
