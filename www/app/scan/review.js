// The reading beside its picture: the player goes through the doubtful cells, and mends any with a tap.

import { commandOf } from "../../lib/board/keys.js";
import "../../lib/element.js";
import { solve } from "../engine.js";
import { language } from "../language.js";
import { withoutProgress } from "../puzzles.js";
import { latestRequest } from "../stage.js";
import { button } from "../ui/button.js";
import { fill, h } from "../ui/dom.js";
import { choiceField } from "../ui/fields.js";
import { announce, describeError, note } from "../ui/notice.js";
import { t } from "./messages.js";
import { pictureView } from "./picture.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Reading } from "./reading.js" */

const VERDICT_MS = 2000;

/**
 * @param {Reading} reading
 * @param {Child} others further buttons
 * @param {() => void} diagnose takes the puzzle to where its faults are explained
 * @param {AbortSignal} signal aborted when the view is gone
 */
export function review(reading, others, diagnose, signal) {
  const newRequest = latestRequest(signal);
  const board = h("sudoqed-board", { bare: true, mode: "view", highlight: "none", "aria-label": t("scan-board") });
  const cursor = () => board.selection.at(-1) ?? 0;
  const picture = pictureView(reading, (cell) => {
    board.selection = [cell];
  });
  const digits = Array.from({ length: reading.size }, (_, index) => index + 1);
  const keys = [...digits, 0].map((digit) => button(digit ? String(digit) : t("scan-blank"), () => settle(digit)));
  const kind = choiceField(t("scan-kind"), [
    [false, t("scan-kind.clue")],
    [true, t("scan-kind.entry")],
  ]);
  const confirm = button(t("scan-keep"), () => settle(reading.digit(cursor())), { icon: "check" });
  const verdict = h("div");
  let shown = -1;

  async function judge() {
    const request = newRequest();
    const { size } = reading.unsure;
    const doubts = size > 0 && t("scan-doubts", { count: size });
    try {
      const { status } = await solve(withoutProgress(reading.puzzle), { signal: request, timeout: VERDICT_MS });
      const isSound = status === "unique";
      const words = language.sentences([doubts, t(`scan-verdict.${status === "solved" ? "unique" : status}`)]);
      fill(
        verdict,
        note(
          isSound && !size ? "good" : "warning",
          words,
          !isSound && h("div", null, button(t("scan-diagnose"), diagnose)),
        ),
      );
      announce(words);
    } catch (error) {
      if (!request.aborted) fill(verdict, note("error", language.sentences([doubts, describeError(error)])));
    }
  }

  function showCursor() {
    const cell = cursor();
    shown = cell;
    // A doubtful cell's yellow frame would hide the cursor.
    board.flags = { focus: [...reading.unsure], glow: [cell] };
    picture.show(cell);
    kind.element.querySelectorAll("input")[Number(reading.isEntry(cell))].checked = true;
    for (const [index, key] of keys.entries())
      key.ariaPressed = String((index + 1) % keys.length === reading.digit(cell));
    confirm.setAttribute("aria-disabled", String(!reading.unsure.has(cell)));
  }

  /** @param {number} cell where the cursor goes */
  function show(cell) {
    board.puzzle = reading.puzzle;
    board.selection = [cell];
    showCursor();
    judge();
  }

  /**
   * From a doubtful cell the cursor goes on to the next.
   * @param {number} digit
   */
  function settle(digit) {
    const cell = cursor();
    const wasUnsure = reading.unsure.has(cell);
    reading.settle(cell, digit);
    const left = wasUnsure ? [...reading.unsure] : [];
    show(left.find((other) => other > cell) ?? left[0] ?? cell);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const command = commandOf(event, ["0", ...digits.map(String)]);
    if (command?.act === "type" && !event.ctrlKey && !event.metaKey) settle(Number(command.text));
    else if (command?.act === "erase") settle(0);
    else if (event.key === "Enter" && event.target === board) settle(reading.digit(cursor()));
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  kind.element.addEventListener("input", () => {
    reading.classify(cursor(), kind.value);
    show(cursor());
  });
  board.addEventListener("update", () => cursor() !== shown && showCursor());
  const pad = h("div", { class: "scan-pad", role: "group", "aria-label": t("key-digit") }, keys);
  const element = h(
    "div",
    { class: "scan-review" },
    board,
    h("div", { class: "scan-mend" }, picture.closeUp, pad, kind.element, confirm),
    h("div", { class: "stack" }, verdict, h("div", { class: "cluster" }, others)),
    picture.whole,
  );
  element.addEventListener("keydown", press, { capture: true });
  const [first] = reading.unsure;
  show(first ?? Math.max(reading.puzzle.givens.findIndex(Boolean), 0));
  return { element, focus: () => board.focus() };
}
