// Pasted text, a file or a link: says what it was read as, and never drops or silently guesses at any of it.

import { decode } from "../../lib/engine/text.js";
import { openScan } from "../commands.js";
import { read } from "../engine.js";
import { isBackup } from "../games/backup.js";
import { start } from "../games/session.js";
import { fetchKindNames } from "../kinds.js";
import { language } from "../language.js";
import { board, latestRequest } from "../stage.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, uniqueId } from "../ui/dom.js";
import { announce, describeError, note, toast } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { asSentence } from "../ui/text.js";
import { broughtBy, isPicture } from "../ui/transfer.js";
import { open as openBackup } from "./backup.js";
import { t } from "./messages.js";
import { picker } from "./picker.js";

/** @import { Collection, Puzzle, ReadError, ReadOptions } from "../../lib/types.js" */

const ERRORS_SHOWN = 5;
const TYPING_MS = 200;

/** A text box that holds more than this is slow to show, so a larger file is read without being shown. */
const SHOWN_LETTERS = 200_000;

/** A collection is held whole in memory here. The command line streams those of any length. */
const LARGEST_FILE = 8_000_000;

const NOTHING = { text: "", name: "", picked: 0 };

/** What was given last, for as long as there is something in it to mend, or another puzzle to pick. */
let kept = NOTHING;

/** @param {string | File} source */
async function keep(source) {
  if (typeof source === "string") {
    kept = { ...NOTHING, text: source };
    return;
  }
  if (source.size > LARGEST_FILE) {
    throw new Error(t("open-too-large", { name: source.name, megabytes: LARGEST_FILE / 1e6 }));
  }
  kept = { ...NOTHING, text: decode(new Uint8Array(await source.arrayBuffer())), name: source.name };
}

/** @param {Collection} collection */
const recognised = ({ summary, notes }) =>
  language.sentences([t("open-recognised", { summary }), ...notes.map(asSentence)]);

/**
 * @param {HTMLTextAreaElement} box
 * @param {ReadError} error
 */
function moveCaret(box, { line, column }) {
  const before = box.value.split("\n").slice(0, line - 1);
  const at = before.reduce((length, text) => length + text.length + 1, column - 1);
  box.focus();
  box.setSelectionRange(at, at + 1);
}

function takeBackup() {
  openBackup(kept.text);
  kept = NOTHING;
}

function showDialog() {
  const box = h("textarea", {
    id: uniqueId(),
    rows: 7,
    wrap: "off",
    spellcheck: "false",
    autofocus: true,
    placeholder: t("open-placeholder"),
  });
  const label = h("label", { for: box.id });
  const result = h("div", { class: "stack" });
  const chooser = h("input", { type: "file", hidden: true });
  chooser.addEventListener("change", () => {
    take(chooser.files?.[0]);
    // So that the same file can be chosen again, once it is mended.
    chooser.value = "";
  });
  /** @type {Puzzle | undefined} */
  let first;
  let isAllOfIt = false;
  const confirm = button(t("open-confirm"), () => first && play(first), { kind: "primary", disabled: true });
  const dialog = openDialog({
    title: t("menu-open"),
    size: "medium",
    body: [h("div", { class: "field" }, label, box), result],
    footer: [chooser, button(t("open-file"), () => chooser.click(), { icon: "folder" }), confirm],
  });
  const newRequest = latestRequest(dialog.signal);

  /** @param {Puzzle} puzzle */
  function play(puzzle) {
    if (isAllOfIt) kept = NOTHING;
    dialog.close();
    start(puzzle);
  }

  /**
   * @param {ReadError} error
   * @param {ReadOptions} options
   */
  function problem(error, options) {
    const readings = error.readings?.map((reading) =>
      button(reading.description, () => look({ ...options, ...reading.options })),
    );
    const choices = readings?.length ? readings : box.value && button(t("open-where"), () => moveCaret(box, error));
    return [
      note(readings?.length ? "warning" : "error", describeError(error)),
      h("div", { class: "cluster" }, choices),
    ];
  }

  /** @param {ReadOptions} [options] */
  async function look(options = {}) {
    const request = newRequest();
    const input = kept.text;
    confirm.disabled = true;
    if (!input.trim()) return void fill(result);
    if (isBackup(input)) {
      dialog.close();
      return takeBackup();
    }
    try {
      const collection = await withProgress(
        result,
        t("open-reading"),
        ({ signal }) => read(input, { ...options, signal }),
        request,
      );
      if (!collection) return;
      const { puzzles, errors } = collection;
      await fetchKindNames(puzzles);
      if (request.aborted) return;
      [first] = puzzles;
      isAllOfIt = puzzles.length === 1 && errors.length === 0;
      confirm.disabled = !first;
      fill(
        result,
        first && note("good", recognised(collection)),
        errors.slice(0, ERRORS_SHOWN).map((error) => problem(error, options)),
        errors.length > ERRORS_SHOWN && h("p", null, t("open-more-errors", { count: errors.length - ERRORS_SHOWN })),
        puzzles.length > 1 &&
          picker(puzzles, kept.picked, (index) => {
            kept = { ...kept, picked: index };
            play(puzzles[index]);
          }),
      );
      announce(first ? recognised(collection) : errors[0]?.readings?.length ? describeError(errors[0]) : "");
    } catch (error) {
      fill(result, note("error", describeError(error)));
    }
  }

  /** @param {string | File} [source] */
  async function take(source) {
    if (isPicture(source)) {
      dialog.close();
      return openScan(source);
    }
    try {
      if (source) await keep(source);
      box.value = kept.name && kept.text.length > SHOWN_LETTERS ? "" : kept.text;
      // The next paste then replaces it.
      if (!source) box.select();
      box.scrollTo(0, 0);
      label.textContent = kept.name || t("open-prompt");
      await look();
    } catch (error) {
      fill(result, note("error", describeError(error)));
    }
  }

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let typing;
  box.addEventListener("input", () => {
    kept = { ...NOTHING, text: box.value };
    label.textContent = t("open-prompt");
    confirm.disabled = true;
    clearTimeout(typing);
    typing = setTimeout(look, TYPING_MS);
  });
  /**
   * Text for a field is left to the browser.
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function receive(event, data) {
    const source = broughtBy(data);
    const isForField = typeof source === "string" && /** @type {Element} */ (event.target).matches?.("textarea, input");
    if (!source || isForField) return;
    event.preventDefault();
    take(source);
  }
  const { signal } = dialog;
  addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
  addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  take();
}

/** @param {string | File} [source] opened at once if it is plainly one puzzle */
export async function open(source) {
  if (!source) return showDialog();
  await keep(source);
  if (isBackup(kept.text)) return takeBackup();
  const collection = kept.text.length < SHOWN_LETTERS ? await read(kept.text).catch(() => undefined) : undefined;
  if (collection?.puzzles.length !== 1 || collection.errors.length) return showDialog();
  kept = NOTHING;
  start(collection.puzzles[0]);
  const notice = toast(recognised(collection));
  // A long one covers the top rows of a phone's board.
  board.addEventListener("pointerdown", () => notice.remove(), { once: true });
}
