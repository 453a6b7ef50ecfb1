import { useSplitEngine } from "../lib/engine/hosted.js";
import { followSettings } from "./appearance.js";
import { enterClues } from "./clues/index.js";
import { openAbout, openText } from "./commands.js";
import { openAddress } from "./games/address.js";
import { migrateUnfinished } from "./games/pieces.js";
import { keepSaving } from "./games/session.js";
import { showStatus } from "./games/status.js";
import { keepLabelled, t } from "./language.js";
import { followLanguage } from "./language-choice.js";
import { showBar } from "./menu.js";
import { keepOffline } from "./offline.js";
import { play } from "./play/index.js";
import { onKey } from "./shortcuts.js";
import { showSolving } from "./solve/index.js";
import { activity, go, panel, setActivities } from "./stage.js";
import { followHistory } from "./ui/back.js";
import { inDialog } from "./ui/dialog.js";
import { guardAgainstDoubleTaps } from "./ui/double-tap.js";
import { broughtBy } from "./ui/transfer.js";

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function receive(event, data) {
  const source = broughtBy(data);
  // The browser would open a dropped file in place of the page.
  if (source instanceof File) event.preventDefault();
  if (!source || inDialog()) return;
  event.preventDefault();
  openText(source);
}

function begin() {
  keepLabelled(() => {
    panel.ariaLabel = t("panel");
    if (activity()) go(activity());
  });
  showBar();
  showStatus(openAbout);
  keepSaving();
  migrateUnfinished();
  guardAgainstDoubleTaps();
  followHistory(() => openAddress(openText));

  addEventListener("keydown", onKey);
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));

  openAddress(openText).finally(keepOffline);
}

useSplitEngine();
setActivities({ play, clues: enterClues, solve: showSolving });
followSettings();
followLanguage().then(begin);
