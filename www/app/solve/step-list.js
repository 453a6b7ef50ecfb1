import { effects } from "../step-view.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "./messages.js";
import { foldRows } from "./rows.js";

/** @import { Row } from "./rows.js" */

/** @import { Puzzle, Step } from "../../lib/types.js" */
/** @typedef {{puzzle?: Puzzle, steps: Step[], hardest?: number, ending: string, foldsBasics?: boolean}} Listed */

/** In pixels, as in steps.css. Every row is this high, so only those in view need exist. */
const ROW_HEIGHT = 40;
const SPARE_ROWS = 8;

/** The steps of a path, however many: a tree with one tab stop, whose runs of singles open and close. */
export class StepList {
  #canvas = h("div", { role: "none" });
  element = h("div", { class: "step-list", role: "tree", tabindex: 0, "aria-label": t("steps") }, this.#canvas);
  /** @type {Listed} */
  #path = { steps: [], ending: "" };
  /** @type {Row[]} */
  #rows = [];
  /** @type {Set<number>} */
  #opened = new Set();
  /** The row that has the cursor. */
  #cursor = 0;
  #onChoose;

  /**
   * @param {(step: number) => void} onChoose
   * @param {AbortSignal} signal
   */
  constructor(onChoose, signal) {
    this.#onChoose = onChoose;
    this.element.addEventListener("scroll", () => this.#fillView());
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    // Rows come and go as the list scrolls, so the list itself listens.
    this.element.addEventListener("click", ({ target }) => {
      const row = /** @type {Element} */ (target).closest("[data-row]");
      if (row) this.#moveTo(Number(row.getAttribute("data-row")), true);
    });
    const resizing = new ResizeObserver(() => this.#reveal());
    resizing.observe(this.element);
    signal.addEventListener("abort", () => resizing.disconnect());
  }

  /** @param {Listed} path */
  update(path) {
    this.#path = path;
    this.#rows = foldRows(path.steps, this.#opened, path.foldsBasics);
    this.#canvas.style.height = `${this.#rows.length * ROW_HEIGHT}px`;
    this.#draw();
  }

  /** A path that is one run of singles has nothing else to show, so it starts open. */
  openIfOneRun() {
    if (this.#rows.length !== 2) return;
    this.#opened.add(0);
    this.update(this.#path);
  }

  /**
   * Puts the cursor on a step, or on the closed run that holds it.
   * @param {number} step
   */
  select(step) {
    this.#cursor = this.#rows.findLastIndex(({ first }) => first <= step);
    this.#reveal();
  }

  #reveal() {
    const list = this.element;
    const top = this.#cursor * ROW_HEIGHT;
    list.scrollTop = Math.min(Math.max(list.scrollTop, top + ROW_HEIGHT - list.clientHeight), top);
    this.#draw();
  }

  /**
   * @param {number} index
   * @param {boolean} [toggle] whether a run there opens or closes
   */
  #moveTo(index, toggle) {
    const cursor = Math.max(0, Math.min(index, this.#rows.length - 1));
    const { first, count } = this.#rows[cursor];
    if (toggle && count > 1) {
      if (!this.#opened.delete(first)) this.#opened.add(first);
      this.update(this.#path);
    }
    this.#onChoose(first);
    this.#cursor = cursor;
    this.#reveal();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const page = Math.floor(this.element.clientHeight / ROW_HEIGHT);
    const moves = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity };
    const move = Reflect.get(moves, event.key);
    if (move) this.#moveTo(this.#cursor + move);
    else if (event.key === "Enter" || event.key === " ") this.#moveTo(this.#cursor, true);
    else return;
    event.preventDefault();
  }

  #draw() {
    fill(this.#canvas);
    this.#fillView();
    this.element.setAttribute("aria-activedescendant", `step-row-${this.#cursor}`);
  }

  /** Rows that stay in view are left in place, or a scroll between a press and its release would lose the click. */
  #fillView() {
    const { scrollTop, clientHeight } = this.element;
    const from = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const to = Math.min(this.#rows.length, Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + SPARE_ROWS);
    const shown = Array.from({ length: Math.max(to - from, 0) }, (_, offset) => from + offset);
    // The cursor's row must exist for a screen reader, even while it is scrolled away.
    if (!shown.includes(this.#cursor) && this.#rows[this.#cursor]) shown.push(this.#cursor);
    const indexOf = (/** @type {Element} */ row) => Number(row.getAttribute("data-row"));
    for (const row of [...this.#canvas.children]) if (!shown.includes(indexOf(row))) row.remove();
    for (const index of shown) {
      const next = [...this.#canvas.children].find((row) => indexOf(row) >= index) ?? null;
      if (!next || indexOf(next) > index) this.#canvas.insertBefore(this.#row(index), next);
    }
  }

  /** @param {number} index */
  #row(index) {
    const { first, count, open, nested } = this.#rows[index];
    const { puzzle, steps, hardest = -1, ending, foldsBasics } = this.#path;
    const step = steps[first];
    const [place, name, detail] = !step
      ? [icon("check"), ending]
      : count > 1
        ? [
            icon(open ? "down" : "forward"),
            t(foldsBasics ? "run-basics" : "run-singles", { count }),
            t("run-range", { first: first + 1, last: first + count }),
          ]
        : [first + 1, step.name, effects(step, puzzle?.symbols)];
    const row = h(
      "div",
      {
        id: `step-row-${index}`,
        role: "treeitem",
        "data-row": index,
        "aria-level": nested ? 2 : 1,
        "aria-expanded": open,
        "aria-selected": index === this.#cursor,
      },
      h("span", { class: "place" }, place),
      " ",
      h("b", null, name),
      " ",
      h("small", null, detail),
      !open && hardest >= first && hardest < first + count && [" ", h("span", { class: "badge" }, t("hardest"))],
    );
    row.style.top = `${index * ROW_HEIGHT}px`;
    return row;
  }
}
