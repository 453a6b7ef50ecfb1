import { format } from "../engine.js";
import { language } from "../language.js";
import { asSet } from "../puzzles.js";
import { board, latestRequest } from "../stage.js";
import { button } from "../ui/button.js";
import { copyText } from "../ui/clipboard.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { selectField, switchField } from "../ui/fields.js";
import { describeError, note } from "../ui/notice.js";
import { asSentence } from "../ui/text.js";
import { pictureButtons } from "../workbench/pictures.js";
import { EXTENSIONS, formatChoices } from "./formats.js";
import { t } from "./messages.js";

const LINKS = ["link", "sudokupad", "fpuzzles"];

export function open() {
  const { puzzle, progress: position } = board;
  const name = puzzle.title ?? "sudoku";
  const kind = selectField(t("share-format"), formatChoices());
  const progress = switchField(t("share-progress"));
  const box = h("textarea", {
    rows: 4,
    readonly: true,
    "aria-label": t("share-text"),
  });
  box.addEventListener("focus", () => box.select());
  const remarks = h("div", { class: "stack" });
  const chosen = async () => (progress.value ? position : asSet(puzzle, { signal: dialog.signal, timeout: 2000 }));
  /** A picture has one kind of small digit, so it shows the marks as candidates. */
  async function pictured() {
    const { pencil, ...shown } = await chosen();
    if (!pencil?.corner && !pencil?.centre) return shown;
    const marks = (/** @type {number} */ cell) => [pencil.corner?.[cell] ?? [], pencil.centre?.[cell] ?? []].flat();
    return { ...shown, candidates: shown.givens.map((_, cell) => marks(cell)) };
  }

  // Closing the system's share sheet rejects, and is no failure.
  const share = () => navigator.share({ [LINKS.includes(kind.value) ? "url" : "text"]: box.value }).catch(() => {});
  const uses = [
    button(t("save"), () => download(`${name}.${EXTENSIONS[kind.value]}`, box.value), { icon: "download" }),
    ...("share" in navigator ? [button(t("share-send"), share, { icon: "share" })] : []),
    button(t("copy"), () => copyText(box), { kind: "primary", icon: "copy" }),
  ];

  const dialog = openDialog({
    title: t("menu-share"),
    body: [kind.element, progress.element, box, remarks, h("div", { class: "others" }, pictureButtons(pictured))],
    footer: uses,
  });
  const newRequest = latestRequest(dialog.signal);

  async function write() {
    const signal = newRequest();
    const to = kind.value;
    /** @type {string[]} */
    const losses = [];
    const base = new URL(".", location.href).href;
    try {
      const text = await format(await chosen(), { to, base, signal, onLoss: (loss) => losses.push(loss) });
      box.value = LINKS.includes(to) ? text.trim() : text;
      fill(remarks, losses.length > 0 && note("warning", language.sentences(losses.map(asSentence))));
    } catch (error) {
      if (signal.aborted) return;
      box.value = "";
      fill(remarks, note("error", describeError(error)));
    }
    box.wrap = box.value.trim().includes("\n") ? "off" : "soft";
    box.rows = Math.min(Math.max(box.value.split("\n").length, 4), 13);
    for (const use of uses) use.disabled = !box.value;
  }
  remarks.role = "status";
  dialog.body.addEventListener("input", write);
  return write();
}
