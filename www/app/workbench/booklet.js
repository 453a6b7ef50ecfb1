// The dialog that makes a PDF of the puzzles: the common choices in view, and those for a book folded away.

import { print } from "../engine.js";
import { button } from "../ui/button.js";
import { fill, h } from "../ui/dom.js";
import { choiceField, numberField, selectField, switchField, textAreaField, textField } from "../ui/fields.js";
import { openFileDialog } from "./file-dialog.js";
import { columns, folded, keptForm, show } from "./form.js";
import { t } from "./messages.js";
import { usualPaper } from "./pictures.js";

/** @import { Paper } from "../../lib/types.js" */
/** @import { Listed } from "./puzzle-list.js" */

const NUMBER = String.raw`\s*(\d*[.,])?\d+\s*`;
const UNIT = String.raw`(mm|cm|in|pt)\s*`;
const LENGTH = `0|${NUMBER}${UNIT}`;
const TRIM_SIZE = `${NUMBER}(${UNIT})?[xX×]${NUMBER}${UNIT}`;

/** The trim sizes that print-on-demand services sell most, beside A4, A5 and Letter. */
const INCH_SIZES = [
  [6, 9],
  [7, 10],
  [8, 10],
];

function paperFields() {
  /** @type {[Paper | undefined, string][]} */
  const choices = [
    ["a4", "A4"],
    ["a5", "A5"],
    ["letter", t("workbench-paper.letter")],
  ];
  for (const [width, height] of INCH_SIZES) {
    choices.push([`${width}x${height}in`, t("workbench-inches", { width, height })]);
  }
  choices.push([undefined, t("workbench-paper.other")]);
  const paper = selectField(t("workbench-paper"), choices, { value: usualPaper() });
  const help = t("workbench-trim-size.help");
  const other = textField(t("workbench-trim-size"), { help, pattern: TRIM_SIZE, required: true });
  const refresh = () => show(other.element, !paper.value);
  paper.element.addEventListener("input", refresh);
  refresh();
  return {
    element: columns(paper, other),
    get value() {
      return paper.value ?? /** @type {Paper} */ (other.value);
    },
  };
}

function titlePageFields() {
  const titlePage = switchField(t("workbench-title-page"));
  const subtitle = textField(t("workbench-subtitle"));
  const author = textField(t("workbench-author"));
  const copyright = textAreaField(t("workbench-copyright"), { help: t("workbench-copyright.help") });
  const texts = h("div", { class: "stack", hidden: true }, columns(subtitle, author), copyright.element);
  titlePage.element.addEventListener("input", () => show(texts, titlePage.value));
  return {
    element: h("div", { class: "stack" }, titlePage.element, texts),
    get value() {
      if (!titlePage.value) return {};
      return { titlePage: true, subtitle: subtitle.value, author: author.value, copyright: copyright.value };
    },
  };
}

/** The browser's own control would speak the browser's language, and could not drop a file again. */
function fontsField() {
  /** @type {File[]} */
  let files = [];
  const chooser = h("input", { type: "file", accept: ".ttf,.otf,.ttc", multiple: true, hidden: true });
  const names = h("small", { role: "status" });
  const choose = button(t("workbench-fonts.choose"), () => chooser.click());
  const remove = button(t("workbench-fonts.remove"), () => take([]), { kind: "quiet" });

  /** @param {File[]} chosen */
  function take(chosen) {
    files = chosen;
    fill(names, files.map(({ name }) => name).join(", "));
    remove.hidden = files.length === 0;
    chooser.value = "";
    choose.focus();
  }

  chooser.onchange = () => take([...files, ...(chooser.files ?? [])]);
  remove.hidden = true;
  return {
    element: h(
      "fieldset",
      { class: "field" },
      h("legend", null, t("workbench-fonts")),
      h("div", { class: "cluster" }, choose, remove, names, chooser),
      h("small", null, t("workbench-fonts.help")),
    ),
    get value() {
      return files;
    },
  };
}

const bookletForm = keptForm(() => {
  const title = textField(t("workbench-book-title"), { value: t("workbench-untitled") });
  const paper = paperFields();
  const counts = [1, 2, 3, 4, 5, 6].map((count) => /** @type {const} */ ([count, String(count)]));
  const perPage = choiceField(t("workbench-per-page"), counts, { value: 4 });
  const solutions = switchField(t("workbench-solutions"), { value: true });
  const largePrint = switchField(t("workbench-large-print"));

  const titlePage = titlePageFields();
  const chapters = switchField(t("workbench-chapters"));
  const rulesPage = switchField(t("workbench-rules-page"), { help: t("workbench-rules-page.help") });
  const puzzleTitles = switchField(t("workbench-puzzle-titles"), { value: true });
  const margin = textField(t("workbench-margin"), {
    placeholder: "0.5in",
    help: t("workbench-margin.help"),
    pattern: LENGTH,
  });
  const gutter = textField(t("workbench-gutter"), {
    placeholder: t("workbench-gutter.placeholder"),
    help: t("workbench-gutter.help"),
    pattern: LENGTH,
  });
  const firstNumber = numberField(t("workbench-first-number"), { value: 1, min: 0, max: 1_000_000 });
  const answersPerPage = numberField(t("workbench-answers-per-page"), {
    min: 1,
    max: 24,
    placeholder: t("workbench-answers-per-page.placeholder"),
  });
  const fonts = fontsField();

  const element = h(
    "form",
    { class: "stack booklet" },
    [title, paper, perPage, solutions, largePrint].map((field) => field.element),
    folded(
      t("workbench-book-options"),
      [titlePage, chapters, rulesPage, puzzleTitles].map((field) => field.element),
      [columns(margin, gutter), columns(firstNumber, answersPerPage), fonts.element],
    ),
  );
  return {
    element,
    get value() {
      return {
        title: title.value.trim(),
        paper: paper.value,
        perPage: perPage.value,
        solutions: solutions.value,
        largePrint: largePrint.value,
        ...titlePage.value,
        chapters: chapters.value,
        rulesPage: rulesPage.value,
        puzzleTitles: puzzleTitles.value,
        margin: margin.value || undefined,
        gutter: gutter.value || undefined,
        firstNumber: firstNumber.value,
        answersPerPage: answersPerPage.value,
        fonts: fonts.value,
      };
    },
  };
});

/** @param {Listed[]} puzzles */
export function openBooklet(puzzles) {
  const form = bookletForm();
  openFileDialog(t("workbench-booklet-title", { count: puzzles.length }), form.element, async (signal) => {
    const options = form.value;
    /** @type {string[]} */
    const warnings = [];
    const content = await print(puzzles, { ...options, signal, onWarning: (warning) => warnings.push(warning) });
    return { name: `${options.title || t("workbench-untitled")}.pdf`, content, type: "application/pdf", warnings };
  });
}
