// A variant's rules in words, each beside a sample of its drawing.

import { html, shadow } from "../../lib/board/dom.js";
import { drawSample } from "../../lib/board/signs.js";
import signStyles from "../../lib/board/styles/signs.css";
import themeStyles from "../../lib/board/styles/theme.css";
import { needsDescription } from "../../lib/game/puzzle.js";
import { describe as describePuzzle } from "../engine.js";
import { language, t } from "../language.js";
import { board } from "../stage.js";
import { h } from "../ui/dom.js";
import { note } from "../ui/notice.js";

/** @import { Puzzle, Sign } from "../../lib/types.js" */

/**
 * In a shadow tree, to have the board's own inks.
 * @param {Sign[]} signs
 */
function sample(signs) {
  const host = h("span", { class: "rule-sample" });
  shadow(host, themeStyles, signStyles).append(html("div", { "data-theme": board.theme }, drawSample(signs)));
  return host;
}

/** @param {Puzzle} puzzle */
function houseRules({ size, box, regions, diagonals, windows, cages }) {
  const houses = regions ? "regions" : box?.includes(1) ? "lines" : "boxes";
  return [
    t(`rules-${houses}`, { size }),
    diagonals && t("rules-diagonals"),
    windows && t("rules-windows"),
    cages?.length && t("rules-cages"),
  ];
}

/**
 * Their names, and a maker of their list.
 * @param {Puzzle} puzzle
 */
export async function rulesOf(puzzle) {
  const { legend = [], warning } = needsDescription(puzzle) ? await describePuzzle(puzzle) : {};
  const { author, prose } = puzzle.extras ?? {};
  /** @param {(typeof legend)[number]} kind */
  const item = ({ name, rule, sample: signs }) =>
    h("li", null, sample(signs), h("span", null, h("b", null, language.heading(name)), rule));
  // Those that are not drawn come first, since nothing else tells of them.
  const names = legend
    .toSorted((a, b) => Math.sign(a.sample.length) - Math.sign(b.sample.length))
    .map(({ name }) => name);
  return {
    names: language.join([warning && t("rules-unchecked"), ...new Set(names)]),
    list: () =>
      h(
        "ul",
        { class: "rules", "aria-label": t("rules") },
        warning && h("li", null, note("warning", warning)),
        author && h("li", { class: "muted" }, t("rules-author", { author })),
        prose && h("li", null, prose),
        warning && h("li", null, h("b", null, t("rules-known"))),
        h("li", null, language.sentences(houseRules(puzzle))),
        legend.map(item),
      ),
  };
}
