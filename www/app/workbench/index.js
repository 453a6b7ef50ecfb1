// The setter's workbench: order puzzles, gather them, and print or save them.

import { generate, techniques } from "../engine.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { announce, describeError, note, toast } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { orderForm } from "./order.js";
import { openBooklet, openSave } from "./output.js";
import { pictureButtons, shownStep } from "./pictures.js";
import { plural } from "./plural.js";
import { Shelf } from "./shelf.js";

/** @import { Generated, Puzzle } from "../../lib/types.js" */
/** @import { Host } from "../parts.js" */

// The order and the puzzles outlast the dialog, so that one can be tried on the board and the rest still printed.
/** @type {ReturnType<typeof orderForm> | undefined} */
let lastForm;
/** @type {{onOpen: (puzzle: Puzzle) => void, onChange: () => void}} */
const shelfEvents = { onOpen() {}, onChange() {} };
const shelf = new Shelf(shelfEvents);
const report = h("div", { class: "stack" });

/** @param {Host} host */
export async function open(host) {
  lastForm ??= orderForm(await techniques());
  const form = lastForm;
  const make = h("button", { class: "button primary", form: form.element.id }, "Make puzzles");
  const outputs = [
    button("Save", () => openSave(shelf.puzzles), { icon: "download" }),
    button("Booklet", () => openBooklet(shelf.puzzles), { icon: "print" }),
  ];
  const heading = h("h3");
  const clear = button("Remove all", () => shelf.remove(), { kind: "quiet" });
  const empty = h(
    "p",
    { class: "muted" },
    "Each order adds its puzzles here, so one booklet can mix levels and kinds.",
  );
  const add = button("Add to my puzzles", () => shelf.add(host.puzzle) || toast("It is already there."));
  const step = shownStep();
  const onBoard = h(
    "section",
    { class: "stack on-board" },
    h("h3", null, step ? `The step on the board: ${step.name}` : "The puzzle on the board"),
    h(
      "div",
      { class: "cluster" },
      pictureButtons(() => host.puzzle),
      add,
    ),
  );
  const made = h(
    "section",
    { class: "stack" },
    h("div", { class: "spread" }, heading, clear),
    report,
    empty,
    shelf.element,
  );
  const dialog = openDialog({
    title: "Make and print",
    size: "full",
    body: h("div", { class: "workbench" }, form.element, h("div", { class: "stack" }, onBoard, made)),
    footer: [outputs, make],
  });

  shelfEvents.onOpen = (puzzle) => {
    dialog.close();
    host.play(puzzle);
  };
  shelfEvents.onChange = () => {
    const length = shelf.size;
    heading.textContent = length ? `My puzzles: ${length}` : "My puzzles";
    [empty.hidden, clear.hidden] = [length > 0, length === 0];
    for (const output of outputs) output.disabled = length === 0;
  };
  shelfEvents.onChange();
  form.refresh();
  form.element.onsubmit = async (event) => {
    event.preventDefault();
    if (make.hidden) return;
    for (const control of [make, ...outputs]) control.hidden = true;
    fill(report);
    made.scrollIntoView({ block: "nearest" });
    await fulfil(form.value, dialog);
    for (const control of [make, ...outputs]) control.hidden = false;
    make.focus();
    for (const part of [made, report]) part.scrollIntoView({ block: "nearest" });
  };
}

/**
 * Makes the puzzles of an order, shelving each as it comes, and reports how that went.
 *
 * @param {ReturnType<typeof orderForm>["value"]} order
 * @param {ReturnType<typeof openDialog>} dialog
 */
async function fulfil(order, { footer, signal: closed }) {
  let [made, short, known] = [0, 0, 0];
  const tally = () => `${made} of ${plural(order.count, "puzzle")}`;
  let failure;
  try {
    /** @param {import("../ui/progress.js").Task} task */
    const work = ({ signal, report }) => {
      const onPuzzle = (/** @type {Generated} */ puzzle) => {
        made++;
        if (!shelf.add(puzzle)) known++;
        else if (puzzle.shortfall) short++;
        report(`Made ${tally()}`, made / order.count);
      };
      return generate({ ...order, signal, onPuzzle });
    };
    await withProgress(footer, "Making puzzles", work, closed);
  } catch (error) {
    failure = note("error", describeError(error));
  }
  const words = [
    made === order.count ? `Made ${plural(made, "puzzle")} from seed ${order.seed}.` : `Stopped after ${tally()}.`,
    known > 0 && `${known} of them you already had.`,
    short > 0 && `For ${short}, only a near match was found in time: each says how it differs.`,
  ];
  const summary = (made > 0 || !failure) && words.filter(Boolean).join(" ");
  fill(report, summary && note(made === order.count && !short ? "good" : "warning", summary), failure);
  if (summary) announce(summary);
}
