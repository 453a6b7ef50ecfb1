// The first lesson: the rules, one at a time, on a 4x4 that the reader fills in.

import "../../lib/element.js";
import { button, iconButton } from "../ui/button.js";
import { fill, h } from "../ui/dom.js";
import { announce, note } from "../ui/notice.js";
import { t } from "./messages.js";
import { noteProgress } from "./progress.js";

/** @import { Dialog } from "../ui/dialog.js" */

const SOLUTION = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
const BLANKS = [2, 9, 12, 14, 7, 4];

/** Each has one blank left in its house by the time that it is reached. */
const STAGES = /** @type {const} */ ([
  { cell: 2, kind: "row", house: [0, 1, 2, 3] },
  { cell: 9, kind: "column", house: [1, 5, 9, 13] },
  { cell: 12, kind: "box", house: [8, 9, 12, 13] },
]);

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
    board.flags = { focus: stage && [...stage.house] };
    if (stage && !isWrong) board.selection = [stage.cell];
    fill(words, complete ? t("first-lesson.end") : t(`first-lesson.${stage?.kind ?? "rest"}`));
    fill(remark, isWrong && note("warning", t("first-lesson.wrong")));
    announce(remark.textContent || words.textContent || "");
  }
  board.addEventListener("change", show);
  board.addEventListener("solved", () => noteProgress("rules", 1));
  dialog.heading.textContent = t("first-lesson");
  fill(dialog.body, h("div", { class: "beside-board" }, board, h("div", { class: "stack" }, words, pad, remark)));
  fill(
    dialog.footer,
    iconButton("back", t("learn-all"), leave),
    button(t("learn-next-lesson"), onNext, { kind: "primary" }),
  );
  noteProgress("rules", 0);
  show();
}
