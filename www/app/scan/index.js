// Scanning: takes a photograph or a screenshot, shows what was read for the player to check, and starts the game.

import { NoGridError, scan } from "../../lib/index.js";
import { takingTurns } from "../stage.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { describeError, note } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { isPicture } from "../ui/transfer.js";
import { cornerPicker } from "./corners.js";
import { Reading } from "./reading.js";
import { review } from "./review.js";

/** @import { Outline, Pixels } from "../../lib/scan/scan.js" */
/** @import { Host } from "../parts.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * A photograph may exist nowhere else, so it outlasts the dialog until it is played.
 * @type {{file: File, reading: Reading} | undefined}
 */
let kept;

/** A scan in the first moments of a first visit goes past the service worker, which must still store the scanner. */
function storeScannerLater() {
  const workers = navigator.serviceWorker;
  if (!workers || workers.controller) return;
  const ask = () => Promise.allSettled(["sudoqed-scan.wasm", "sudoqed-scan-worker.js"].map((file) => fetch(file)));
  workers.addEventListener("controllerchange", ask, { once: true });
}

/**
 * A picture has no lines or columns to name.
 * @param {unknown} error
 */
const inWords = (error) => describeError({ message: Object(error).message });

/**
 * @param {Host} host
 * @param {File} [picture]
 */
export function open(host, picture) {
  const dialog = openDialog({ title: "Scan a picture", size: "full" });
  const nextTurn = takingTurns(dialog.signal);

  /**
   * @param {Child} body
   * @param {Child} [footer]
   */
  function show(body, footer) {
    fill(dialog.body, body);
    fill(dialog.footer, footer);
    dialog.heading.focus();
  }

  /**
   * @param {string} label
   * @param {Parameters<typeof button>[2]} look
   * @param {string} [capture]
   */
  function chooser(label, look, capture) {
    const input = h("input", { type: "file", accept: "image/*", capture, hidden: true });
    input.addEventListener("change", () => input.files?.[0] && read(input.files[0]));
    return [input, button(label, () => input.click(), look)];
  }

  /** @param {HTMLElement} [trouble] */
  function showStart(trouble) {
    nextTurn();
    // Elsewhere the browser has no camera to offer, and both buttons would do the same.
    const hasCamera = matchMedia("(pointer: coarse)").matches;
    const choices = [
      hasCamera && chooser("Take a photo", { kind: "primary", icon: "camera" }, "environment"),
      chooser("Choose a picture", { kind: hasCamera ? undefined : "primary", icon: "folder" }),
    ];
    const start = h(
      "div",
      { class: "scan-start" },
      icon("camera"),
      h("p", null, "Use a photograph or a screenshot of a 9x9, 6x6 or 4x4 Sudoku, with the whole grid in view."),
      h("div", { class: "cluster" }, choices),
      !hasCamera && h("p", null, "Or drop or paste one here."),
      h("small", null, "It is read on this device, and sent nowhere."),
    );
    const reading = kept?.reading;
    show([trouble, start], reading && button("Back to the last picture", () => showReading(reading)));
  }

  /**
   * @param {File} file
   * @param {Outline} [outline]
   * @param {HTMLElement} [trouble]
   */
  async function showCorners(file, outline, trouble) {
    const turn = nextTurn();
    const picker = await cornerPicker(file, outline).catch((error) => showStart(note("error", inWords(error))));
    if (!picker || turn.aborted) return;
    const reading = kept?.file === file ? kept.reading : undefined;
    show(
      [trouble ?? h("p", null, "Drag each ring to a corner of the grid."), picker.element],
      [
        reading ? button("Cancel", () => showReading(reading)) : button("Another picture", () => showStart()),
        button("Read", () => read(file, picker.outline()), { kind: "primary" }),
      ],
    );
  }

  /** @param {Reading} reading */
  function showReading(reading) {
    /** @param {() => void} [help] */
    const play = (help) => () => {
      kept = undefined;
      dialog.close();
      host.play(reading.puzzle);
      help?.();
    };
    const others = [
      button("Move the corners", () => kept && showCorners(kept.file, reading.outline), { kind: "quiet" }),
      button("Another picture", () => showStart(), { kind: "quiet" }),
    ];
    const { element, focus } = review(reading, others, play(host.diagnose), nextTurn());
    show(element, [
      button("Solve", play(host.solve), { icon: "steps" }),
      button("Hint", play(host.hint), { icon: "hint" }),
      button("Play", play(), { kind: "primary", icon: "play" }),
    ]);
    focus();
  }

  /**
   * @param {File} file
   * @param {Outline} [outline]
   */
  async function read(file, outline) {
    const turn = nextTurn();
    const waiting = h("div", { class: "scan-start" });
    show(waiting);
    storeScannerLater();
    try {
      /** @type {Pixels | undefined} */
      let straightened;
      const onPicture = (/** @type {Pixels} */ pixels) => {
        straightened = pixels;
      };
      const work = (/** @type {{signal: AbortSignal}} */ { signal }) => scan(file, { outline, onPicture, signal });
      const found = await withProgress(waiting, "Reading the picture", work, turn);
      if (turn.aborted) return;
      if (!found || !straightened) return showStart();
      const reading = new Reading(found, straightened);
      kept = { file, reading };
      showReading(reading);
    } catch (error) {
      if (error instanceof NoGridError) {
        showCorners(file, undefined, note("warning", "No grid was found. Drag each ring to a corner of it."));
      } else if (outline) {
        showCorners(file, outline, note("error", inWords(error)));
      } else {
        showStart(note("error", inWords(error)));
      }
    }
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function receive(event, data) {
    const file = [...(data?.files ?? [])].find(isPicture);
    event.preventDefault();
    if (file) read(file);
    else showStart(note("warning", "That was not a picture. For text, close this and paste it again."));
  }
  const { signal } = dialog;
  // A reload would lose the picture, so what was read becomes a saved game.
  addEventListener("pagehide", () => kept && host.play(kept.reading.puzzle), { signal });
  addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
  addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });

  if (picture) read(picture);
  else if (kept) showReading(kept.reading);
  else showStart();
}
