// Pasted text, a file or a link: says what it was read as, and never drops or silently guesses at any of it.

import { read } from "../../lib/index.js";
import { start } from "../games/session.js";
import { countFilled, kindOf } from "../puzzles.js";
import { takingTurns } from "../stage.js";
import { button, rowButton } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, uniqueId } from "../ui/dom.js";
import { announce, describeError, note, toast } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { plural } from "../ui/words.js";

/** @import { Collection, Puzzle, ReadError, ReadOptions } from "../../lib/types.js" */

const PAGE = 50;
const ERRORS_SHOWN = 5;
const TYPING_MS = 200;

/** A text box that holds more than this is slow to show, so a larger file is read without being shown. */
const SHOWN_BYTES = 200_000;

/** A collection is held whole in memory here. The command line streams those of any length. */
const LARGEST_FILE = 8_000_000;

/** What she gave last. It is there when she comes back, to mend it or to pick another puzzle of it. */
let kept = { text: "", bytes: /** @type {Uint8Array | undefined} */ (undefined), name: "" };

/** @param {string | File} source */
async function keep(source) {
  if (typeof source === "string") {
    kept = { text: source, bytes: undefined, name: "" };
    return;
  }
  if (source.size > LARGEST_FILE) {
    throw new Error(`${source.name} is over ${LARGEST_FILE / 1e6} MB. Open a part of it, or use the command line.`);
  }
  const bytes = new Uint8Array(await source.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
  kept = { text: bytes.length > SHOWN_BYTES ? "" : new TextDecoder(encoding).decode(bytes), bytes, name: source.name };
}

/** @param {Collection} collection */
const recognised = ({ summary, notes }) => [`Read as ${summary}`, ...notes].map(describeError).join(" ");

/** @param {Puzzle[]} puzzles @param {(puzzle: Puzzle) => void} onPick */
function picker(puzzles, onPick) {
  const list = h("div", { role: "group", "aria-label": "Puzzles" });
  const more = button("Show more", () => {
    const next = list.childElementCount;
    extend();
    /** @type {HTMLElement} */ (list.children[next]).focus();
  });
  function extend() {
    const from = list.childElementCount;
    const rows = puzzles.slice(from, from + PAGE).map((puzzle, offset) => {
      const detail = [kindOf(puzzle), plural(countFilled(puzzle.givens), "clue")].filter(Boolean).join(", ");
      return rowButton(puzzle.title ?? `Puzzle ${from + offset + 1}`, () => onPick(puzzle), { icon: "play", detail });
    });
    list.append(...rows);
    more.hidden = list.childElementCount === puzzles.length;
  }
  extend();
  return [list, more];
}

/** @param {HTMLTextAreaElement} box @param {ReadError} error */
function moveCaret(box, { line, column }) {
  const before = box.value.split("\n").slice(0, line - 1);
  const at = before.reduce((length, text) => length + text.length + 1, column - 1);
  box.focus();
  box.setSelectionRange(at, at + 1);
}

function showDialog() {
  const placeholder = "A line of 81 digits, rows,\npencil marks, a link, cells\nfrom a spreadsheet…";
  const box = h("textarea", {
    id: uniqueId(),
    rows: 7,
    wrap: "off",
    spellcheck: "false",
    autofocus: !kept.text,
    placeholder,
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
  const confirm = button("Open", () => first && play(first), { kind: "primary", disabled: true });
  const dialog = openDialog({
    title: "Paste or open",
    size: "medium",
    body: [h("div", { class: "field" }, label, box), result],
    footer: [chooser, button("Choose a file", () => chooser.click(), { icon: "folder" }), confirm],
  });
  const nextTurn = takingTurns(dialog.signal);

  /** @param {Puzzle} puzzle */
  function play(puzzle) {
    dialog.close();
    start(puzzle);
  }

  /** @param {ReadError} error @param {ReadOptions} options */
  function problem(error, options) {
    const readings = error.readings?.map((reading) =>
      button(reading.description, () => look({ ...options, ...reading.options })),
    );
    const choices = readings?.length ? readings : box.value && button("Show me where", () => moveCaret(box, error));
    return [
      note(readings?.length ? "warning" : "error", describeError(error)),
      h("div", { class: "cluster" }, choices),
    ];
  }

  /** @param {ReadOptions} [options] */
  async function look(options = {}) {
    const turn = nextTurn();
    const input = kept.bytes ?? kept.text;
    confirm.disabled = true;
    if (!kept.bytes && !kept.text.trim()) return void fill(result);
    try {
      const collection = await withProgress(
        result,
        "Reading",
        ({ signal }) => read(input, { ...options, signal }),
        turn,
      );
      if (!collection) return;
      const { puzzles, errors } = collection;
      [first] = puzzles;
      confirm.disabled = !first;
      fill(
        result,
        first && note("good", recognised(collection)),
        errors.slice(0, ERRORS_SHOWN).map((error) => problem(error, options)),
        errors.length > ERRORS_SHOWN && h("p", null, `${errors.length - ERRORS_SHOWN} more could not be read.`),
        puzzles.length > 1 && picker(puzzles, play),
      );
      announce(first ? recognised(collection) : errors[0]?.readings?.length ? describeError(errors[0]) : "");
    } catch (error) {
      fill(result, note("error", describeError(error)));
    }
  }

  /** @param {File} [file] */
  async function take(file) {
    try {
      if (file) await keep(file);
      box.value = kept.text;
      label.textContent = kept.name || "Paste a puzzle, or drop a file here";
      await look();
    } catch (error) {
      fill(result, note("error", describeError(error)));
    }
  }

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let typing;
  box.addEventListener("input", () => {
    kept = { ...kept, text: box.value, bytes: undefined };
    confirm.disabled = true;
    clearTimeout(typing);
    typing = setTimeout(look, TYPING_MS);
  });
  dialog.body.parentElement?.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
  take();
}

/** @param {string | File} [source] opened at once if it is plainly one puzzle */
export async function open(source) {
  if (!source) return showDialog();
  await keep(source);
  const input = kept.bytes ?? kept.text;
  const collection = input.length < SHOWN_BYTES ? await read(input).catch(() => undefined) : undefined;
  if (collection?.puzzles.length !== 1 || collection.errors.length) return showDialog();
  start(collection.puzzles[0]);
  toast(recognised(collection));
}
