import { followSettings } from "./appearance.js";
import { enterClues } from "./clues/index.js";
import { openAbout, openHelp, openText } from "./commands.js";
import { openAddress } from "./games/address.js";
import { keepSaving } from "./games/session.js";
import { showStatus, togglePause } from "./games/status.js";
import { showBar } from "./menu.js";
import { keepOffline } from "./offline.js";
import { play } from "./play/index.js";
import { showSolving } from "./solve/index.js";
import { board, setActivities } from "./stage.js";

const inDialog = () => document.querySelector("dialog[open]") !== null;

/** @type {Record<string, () => unknown>} */
const SHORTCUTS = { h: () => board.paused || document.getElementById("hint")?.click(), p: togglePause, "?": openHelp };

/** The board goes first: on large grids letters are digits, and these then need Alt. @param {KeyboardEvent} event */
function onKey(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.repeat || inDialog()) return;
  // Layouts without Latin letters, and Alt on a Mac, go by the key's place.
  const key = /^[ -~]$/.test(event.key) ? event.key : event.code.replace(/^Key/, "");
  const run = SHORTCUTS[key.toLowerCase()];
  if (!run) return;
  event.preventDefault();
  run();
}

/** @param {Event} event @param {DataTransfer | null} data */
function receive(event, data) {
  const source = data?.files[0] ?? data?.getData("text/plain");
  if (!source || inDialog()) return;
  event.preventDefault();
  openText(source);
}

setActivities({ play, clues: enterClues, solve: showSolving });
followSettings();
showBar();
showStatus(openAbout);
keepSaving();

addEventListener("keydown", onKey);
addEventListener("paste", (event) => receive(event, event.clipboardData));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("popstate", () => openAddress(openText));

openAddress(openText).finally(keepOffline);
