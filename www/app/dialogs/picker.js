// The puzzles of a collection, a page at a time, from any number or by title.

import { kindName } from "../kinds.js";
import { language } from "../language.js";
import { countFilled } from "../puzzles.js";
import { button, rowButton } from "../ui/button.js";
import { fill, h } from "../ui/dom.js";
import { textField } from "../ui/fields.js";
import { t } from "./messages.js";

/** @import { Puzzle } from "../../lib/types.js" */

const PAGE = 50;

/** A list no longer than this is taken in at a glance. */
const SHORT = 10;

/**
 * The indices from the one that a number names, or else those whose title has the text.
 * @param {Puzzle[]} puzzles
 * @param {string} text
 */
function matching(puzzles, text) {
  const indices = [...puzzles.keys()];
  const number = Number(text.replace(/^#|[,.\s]/g, ""));
  if (Number.isInteger(number) && number <= puzzles.length) return indices.slice(Math.max(number - 1, 0));
  return indices.filter((index) => puzzles[index].title?.toLowerCase().includes(text.toLowerCase()));
}

/**
 * @param {Puzzle[]} puzzles
 * @param {number} first the index to start from
 * @param {(index: number) => void} onPick
 */
export function picker(puzzles, first, onPick) {
  const isLong = puzzles.length > SHORT;
  const search = textField(t("picker-search", { count: puzzles.length }), {
    value: isLong && first ? String(first + 1) : "",
  });
  const list = h("div", { role: "group", "aria-label": t("picker") });
  const none = h("p", { class: "muted", role: "status" });
  const more = button(t("show-more"), () => {
    const next = list.childElementCount;
    extend();
    /** @type {HTMLElement} */ (list.children[next]).focus();
  });
  /** @type {number[]} */
  let found = [];

  /** @param {number} index */
  function row(index) {
    const { title, givens } = puzzles[index];
    const number = t("picker-number", { number: index + 1 });
    const clues = t("clue-count", { count: countFilled(givens) });
    const detail = language.join([title && number, kindName(puzzles[index]), clues]);
    return rowButton(title ?? number, () => onPick(index), { icon: "play", detail });
  }
  function extend() {
    list.append(...found.slice(list.childElementCount, list.childElementCount + PAGE).map(row));
    more.hidden = list.childElementCount === found.length;
  }
  function show() {
    found = matching(puzzles, search.value.trim());
    none.textContent = found.length ? "" : t("picker-none");
    fill(list);
    extend();
  }
  search.element.addEventListener("input", show);
  search.element.addEventListener("keydown", ({ key }) => key === "Enter" && found.length > 0 && onPick(found[0]));
  show();
  return [isLong && search.element, none, list, more];
}
