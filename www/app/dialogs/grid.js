import { emptyPuzzle } from "../../lib/game/puzzle.js";
import { openEditor } from "../commands.js";
import { parse } from "../engine.js";
import { redraft } from "../games/session.js";
import { withoutProgress } from "../puzzles.js";
import { board } from "../stage.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { manyField, textField } from "../ui/fields.js";
import { describeCause, note } from "../ui/notice.js";
import { t } from "./messages.js";
import { sizeFields } from "./size-fields.js";

/** The size and rules of the puzzle that is being copied. At the same size, its clues carry over. */
export function open() {
  const current = withoutProgress(board.puzzle);
  const grid = sizeFields(current.size);
  const choices = /** @type {const} */ ([
    ["diagonals", t("diagonals")],
    ["windows", t("windows")],
  ]);
  const extras = manyField(t("grid-houses"), choices, { value: choices.map(([id]) => id).filter((id) => current[id]) });
  const title = textField(t("grid-title"), { value: current.title });
  const problem = h("div");

  /** @param {() => unknown} [then] */
  async function apply(then) {
    const { size, box } = grid.value;
    const kept = size === current.size ? current : emptyPuzzle(size);
    const [diagonals, windows] = choices.map(([id]) => extras.value.includes(id));
    try {
      const puzzle = await parse(JSON.stringify({ ...kept, size, box, diagonals, windows, title: title.value }));
      const isSame = JSON.stringify(puzzle) === JSON.stringify(await parse(current));
      dialog.close();
      if (!isSame) redraft(puzzle);
      then?.();
    } catch (error) {
      fill(problem, note("error", describeCause(error)));
    }
  }

  const dialog = openDialog({
    title: t("clues-grid"),
    body: [grid.element, extras.element, title.element, problem],
    footer: [
      button(t("grid-draw"), () => apply(openEditor), { icon: "cage" }),
      button(t("use-these"), () => apply(), { kind: "primary" }),
    ],
  });
}
