// The dialogs that turn the puzzles into a file: a booklet, or a collection in any format.

import { EXTENSIONS, formatChoices } from "../dialogs/formats.js";
import { format, print } from "../engine.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { choiceField, selectField, switchField, textField } from "../ui/fields.js";
import { describeError, note, toast } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { usualPaper } from "./pictures.js";
import { plural } from "./plural.js";
import { puzzleOf } from "./shelf.js";

/** @import { Shelved } from "./shelf.js" */

/** @typedef {{name: string, content: string | Uint8Array, type?: string, losses?: string[]}} File */

/**
 * A dialog that stays open only if there is something to say about the file.
 *
 * @param {string} title
 * @param {{element: HTMLElement}[]} fields
 * @param {(signal: AbortSignal) => Promise<File>} make
 */
function fileDialog(title, fields, make) {
  const remarks = h("div", { role: "status" });
  const confirm = button("Download", save, { kind: "primary", icon: "download" });
  const dialog = openDialog({ title, body: [...fields.map((field) => field.element), remarks], footer: confirm });

  async function save() {
    fill(remarks);
    confirm.hidden = true;
    try {
      const file = await withProgress(dialog.footer, "Writing the file", ({ signal }) => make(signal), dialog.signal);
      if (!file) return;
      download(file.name, file.content, file.type);
      if (file.losses?.length)
        return fill(remarks, note("warning", "Saved. ", file.losses.map(describeError).join(" ")));
      dialog.close();
      toast(`Saved ${file.name}.`);
    } catch (error) {
      fill(remarks, note("error", describeError(error)));
    } finally {
      confirm.hidden = false;
      confirm.focus();
    }
  }
}

/** The last booklet's choices, for the next. */
let booklet = { title: "Sudoku", paper: usualPaper(), perPage: 4, solutions: true };

/** @param {Shelved[]} puzzles */
export function openBooklet(puzzles) {
  const largest = Math.max(...puzzles.map((puzzle) => puzzle.size));
  const roomFor = largest > 16 ? 1 : largest > 12 ? 2 : 6;
  const title = textField("Title", { value: booklet.title });
  const papers = /** @type {const} */ ([
    ["a4", "A4"],
    ["letter", "Letter"],
  ]);
  const paper = choiceField("Paper", papers, { value: booklet.paper });
  const counts = [1, 2, 3, 4, 5, 6].map((count) => /** @type {const} */ ([count, String(count)]));
  const perPage = choiceField("Puzzles on a page", counts, { value: Math.min(booklet.perPage, roomFor) });
  const answers = switchField("Answers at the back", { value: booklet.solutions });
  fileDialog(`Booklet of ${plural(puzzles.length, "puzzle")}`, [title, paper, perPage, answers], async (signal) => {
    booklet = { title: title.value.trim(), paper: paper.value, perPage: perPage.value, solutions: answers.value };
    const content = await print(puzzles, { ...booklet, signal });
    return { name: `${booklet.title || "Sudoku"}.pdf`, content, type: "application/pdf" };
  });
}

/** @param {Shelved[]} puzzles */
export function openSave(puzzles) {
  const isPlain = puzzles.every(
    (own) => !(own.diagonals || own.windows || own.regions || own.cages || own.constraints || own.extras),
  );
  const kind = selectField("Format", formatChoices(), {
    value: /** @type {import("../../lib/types.js").Format} */ (isPlain ? "line" : "json"),
  });
  fileDialog(`Save ${plural(puzzles.length, "puzzle")}`, [kind], async (signal) => {
    const to = kind.value;
    /** @type {string[]} */
    const losses = [];
    const base = new URL(".", location.href).href;
    const content = await format(puzzles.map(puzzleOf), { to, base, signal, onLoss: (loss) => losses.push(loss) });
    return { name: `sudoku.${EXTENSIONS[to]}`, content, losses };
  });
}
