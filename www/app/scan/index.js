// Scanning: takes a photograph or a screenshot, shows what was read for the player to check, and starts the game.

import { InputError, NoGridError, OptionError, scan } from "../engine.js";
import { keepFilesOffline } from "../offline.js";
import { latestRequest } from "../stage.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { describeError, note } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { isPicture } from "../ui/transfer.js";
import { cornerPicker } from "./corners.js";
import { t } from "./messages.js";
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

/**
 * The scanner's own reports are in English, and speak of pixels and arguments.
 * @param {unknown} error
 */
function inWords(error) {
  if (error instanceof OptionError) return t("scan-bad-corners");
  return error instanceof InputError || error instanceof DOMException ? t("scan-unreadable") : describeError(error);
}

/**
 * @param {Host} host
 * @param {File} [picture]
 */
export function open(host, picture) {
  const dialog = openDialog({ title: t("menu-scan"), size: "full" });
  const newRequest = latestRequest(dialog.signal);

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
    newRequest();
    // Elsewhere the browser has no camera to offer, and both buttons would do the same.
    const hasCamera = matchMedia("(pointer: coarse)").matches;
    const choices = [
      hasCamera && chooser(t("scan-camera"), { kind: "primary", icon: "camera" }, "environment"),
      chooser(t("scan-choose"), { kind: hasCamera ? undefined : "primary", icon: "folder" }),
    ];
    const start = h(
      "div",
      { class: "scan-start" },
      icon("camera"),
      h("p", null, t("scan-intro")),
      h("div", { class: "cluster" }, choices),
      !hasCamera && h("p", null, t("scan-drop")),
      h("small", null, t("scan-private")),
    );
    const reading = kept?.reading;
    show([trouble, start], reading && button(t("scan-last"), () => showReading(reading)));
  }

  /**
   * @param {File} file
   * @param {Outline} [outline]
   * @param {HTMLElement} [trouble]
   */
  async function showCorners(file, outline, trouble) {
    const request = newRequest();
    const picker = await cornerPicker(file, outline).catch((error) => showStart(note("error", inWords(error))));
    if (!picker || request.aborted) return;
    const reading = kept?.file === file ? kept.reading : undefined;
    show(
      [trouble ?? h("p", null, t("scan-drag")), picker.element],
      [
        reading ? button(t("cancel"), () => showReading(reading)) : button(t("scan-another"), () => showStart()),
        button(t("scan-read"), () => read(file, picker.outline()), { kind: "primary" }),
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
      button(t("scan-move-corners"), () => kept && showCorners(kept.file, reading.outline), { kind: "quiet" }),
      button(t("scan-another"), () => showStart(), { kind: "quiet" }),
    ];
    const { element, focus } = review(reading, others, play(host.diagnose), newRequest());
    show(element, [
      button(t("solve"), play(host.solve), { icon: "steps" }),
      button(t("hint"), play(host.hint), { icon: "hint" }),
      button(t("play"), play(), { kind: "primary", icon: "play" }),
    ]);
    focus();
  }

  /**
   * @param {File} file
   * @param {Outline} [outline]
   */
  async function read(file, outline) {
    const request = newRequest();
    const waiting = h("div", { class: "scan-start" });
    show(waiting);
    keepFilesOffline(["sudoqed-scan.wasm", "sudoqed-scan-worker.js"]);
    try {
      /** @type {Pixels | undefined} */
      let straightened;
      const onPicture = (/** @type {Pixels} */ pixels) => {
        straightened = pixels;
      };
      const work = (/** @type {{signal: AbortSignal}} */ { signal }) => scan(file, { outline, onPicture, signal });
      const found = await withProgress(waiting, t("scan-reading"), work, request);
      if (request.aborted) return;
      if (!found || !straightened) return showStart();
      const reading = new Reading(found, straightened);
      kept = { file, reading };
      showReading(reading);
    } catch (error) {
      if (error instanceof NoGridError) {
        showCorners(file, undefined, note("warning", t("scan-no-grid")));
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
    else showStart(note("warning", t("scan-not-a-picture")));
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
