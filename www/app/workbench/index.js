// Make and print: generates puzzles, keeps a list of them, and prints or saves it.

import { generate, techniques } from "../engine.js";
import { language } from "../language.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { announce, describeError, note, toast } from "../ui/notice.js";
import { withProgress } from "../ui/progress.js";
import { openBooklet } from "./booklet.js";
import { keptForm } from "./form.js";
import { generatorForm } from "./generator-form.js";
import { t } from "./messages.js";
import { pictureButtons, shownStep } from "./pictures.js";
import { PuzzleList } from "./puzzle-list.js";
import { openSave } from "./save.js";

/** @import { Generated, Nearest, Puzzle } from "../../lib/types.js" */
/** @import { Host } from "../parts.js" */

// The options and the puzzles outlast the dialog, so that one can be tried on the board and the rest still printed.
const optionsForm = keptForm(generatorForm);
/** @type {{onOpen: (puzzle: Puzzle) => void, onChange: () => void}} */
const listEvents = { onOpen() {}, onChange() {} };
const list = new PuzzleList(listEvents);

/** @param {Host} host */
function onBoardSection(host) {
  const step = shownStep();
  const heading = step ? t("workbench-step-on-board", { name: step.name }) : t("workbench-puzzle-on-board");
  const pictures = pictureButtons(() => host.puzzle);
  const add = button(t("workbench-add"), () => list.add(host.puzzle) || toast(t("workbench-already-there")));
  return h(
    "section",
    { class: "stack on-board" },
    h("h3", null, heading),
    h("div", { class: "cluster" }, pictures, add),
  );
}

/** @param {Host} host */
export async function open(host) {
  const form = optionsForm(await techniques());
  const make = h("button", { class: "button primary", form: form.element.id }, t("workbench-make"));
  const outputs = [
    button(t("save"), () => openSave(list.puzzles), { icon: "download" }),
    button(t("workbench-booklet"), () => openBooklet(list.puzzles), { icon: "print" }),
  ];
  const heading = h("h3");
  const clear = button(t("workbench-remove-all"), () => list.remove(), { kind: "quiet" });
  const report = h("div", { class: "stack" });
  const empty = h("p", { class: "muted" }, t("workbench-empty"));
  const mine = h(
    "section",
    { class: "stack" },
    h("div", { class: "spread" }, heading, clear),
    report,
    empty,
    list.element,
  );
  const dialog = openDialog({
    title: t("workbench-title"),
    size: "full",
    body: h("div", { class: "workbench" }, form.element, h("div", { class: "stack" }, onBoardSection(host), mine)),
    footer: [outputs, make],
  });

  listEvents.onOpen = (puzzle) => {
    dialog.close();
    host.play(puzzle);
  };
  listEvents.onChange = () => {
    const count = list.size;
    heading.textContent = count ? t("workbench-mine-counted", { count }) : t("workbench-mine");
    empty.hidden = count > 0;
    clear.hidden = count === 0;
    for (const output of outputs) output.disabled = count === 0;
  };
  listEvents.onChange();
  form.refresh();
  form.element.onsubmit = async (event) => {
    event.preventDefault();
    if (make.hidden) return;
    for (const control of [make, ...outputs]) control.hidden = true;
    fill(report);
    mine.scrollIntoView({ block: "nearest" });
    fill(report, await makePuzzles(form.value, dialog));
    for (const control of [make, ...outputs]) control.hidden = false;
    make.focus();
    for (const part of [mine, report]) part.scrollIntoView({ block: "nearest" });
  };
}

/**
 * Adds each puzzle to the list as it comes, and gives notes on how that went.
 *
 * @param {ReturnType<typeof generatorForm>["value"]} options
 * @param {ReturnType<typeof openDialog>} dialog
 */
async function makePuzzles(options, { footer, signal: closed }) {
  const { count } = options;
  let made = 0;
  let nearMatches = 0;
  let known = 0;
  /** @param {import("../ui/progress.js").Task} task */
  const work = ({ signal, report }) => {
    const onPuzzle = (/** @type {Generated} */ puzzle) => {
      made++;
      if (!list.add(puzzle)) known++;
      else if (puzzle.shortfall) nearMatches++;
      report(t("workbench-progress", { made, count }), made / count);
    };
    /** @param {{best?: Nearest}} progress */
    const onProgress = ({ best }) => {
      if (best) report(language.join([made > 0 && t("workbench-progress", { made, count }), bestSoFar(best)]));
    };
    return generate({ ...options, signal, onPuzzle, onProgress });
  };
  let failure;
  try {
    await withProgress(footer, t("workbench-making"), work, closed);
  } catch (error) {
    failure = note("error", describeError(error));
  }
  if (failure && made === 0) return [failure];
  const summary = language.sentences([
    made === count
      ? t("workbench-made", { count, seed: String(options.seed) })
      : t("workbench-stopped", { made, count }),
    known > 0 && t("workbench-known", { count: known }),
    nearMatches > 0 && t("workbench-near-matches", { count: nearMatches }),
  ]);
  announce(summary);
  return [note(made === count && nearMatches === 0 ? "good" : "warning", summary), failure];
}

/** @param {Nearest} best */
function bestSoFar({ clues, rating }) {
  return rating ? t("workbench-best-rated", { clues, rating }) : t("workbench-best", { clues });
}
