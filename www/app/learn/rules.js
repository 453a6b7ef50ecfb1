// The first lesson: the rules, one at a time, on a 4x4 that the reader fills in.

import "../../lib/element.js";
import { button, iconButton } from "../ui/button.js";
import { fill, h } from "../ui/dom.js";
import { announce, note } from "../ui/notice.js";
import { noteProgress } from "./progress.js";

/** @import { Dialog } from "../ui/dialog.js" */

const SOLUTION = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
const BLANKS = [2, 9, 12, 14, 7, 4];

/** Each has one blank left in its house by the time that it is reached. */
const STAGES = [
  {
    cell: 2,
    house: [0, 1, 2, 3],
    words: "Each row holds every digit once: here 1, 2, 3 and 4. Which one does the yellow row lack?",
  },
  {
    cell: 9,
    house: [1, 5, 9, 13],
    words: "Each column holds every digit once too. Which one does the yellow column lack?",
  },
  {
    cell: 12,
    house: [8, 9, 12, 13],
    words: "So does each box, inside the thick lines. Which one does the yellow box lack?",
  },
];
const LAST_STAGE =
  "Those are all the rules. Tap each empty cell, and fill it in the same way. You never need to guess.";
const THE_END = "You solved a Sudoku. A 9×9 is just the same, with the digits 1 to 9.";

/**
 * @param {Dialog} dialog
 * @param {() => void} leave
 * @param {() => void} onNext opens the next lesson
 */
export function teachRules(dialog, leave, onNext) {
  const board = h("sudoqed-board", { bare: true, highlight: "none" });
  const [words, remark] = [h("p"), h("div")];
  const pad = h(
    "div",
    { class: "digit-pad" },
    [1, 2, 3, 4].map((digit) => button(String(digit), () => board.enter(digit))),
  );
  board.puzzle = { size: 4, givens: SOLUTION.map((digit, cell) => (BLANKS.includes(cell) ? 0 : digit)) };

  function show() {
    const { values, complete } = board;
    const stage = STAGES.find(({ cell }) => values[cell] !== SOLUTION[cell]);
    const isWrong = values.some((digit, cell) => digit && digit !== SOLUTION[cell]);
    board.flags = { focus: stage?.house };
    if (stage && !isWrong) board.selection = [stage.cell];
    fill(words, complete ? THE_END : (stage?.words ?? LAST_STAGE));
    fill(
      remark,
      isWrong &&
        note("warning", "That digit does not fit. Look along its row, its column and its box, and try another."),
    );
    announce(remark.textContent || words.textContent || "");
  }
  board.addEventListener("change", show);
  board.addEventListener("solved", () => noteProgress("rules", 1));
  dialog.heading.textContent = "The rules";
  fill(dialog.body, h("div", { class: "beside-board" }, board, h("div", { class: "stack" }, words, pad, remark)));
  fill(dialog.footer, iconButton("back", "All lessons", leave), button("Next lesson", onNext, { kind: "primary" }));
  noteProgress("rules", 0);
  show();
}
