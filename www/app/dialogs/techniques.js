import { techniques } from "../../lib/index.js";
import { changeSettings, settings } from "../settings.js";
import { button, iconButton } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { selectField, switchField } from "../ui/fields.js";
import { announce, toast } from "../ui/notice.js";
import { LEVELS, levelName } from "../ui/words.js";

/** @import { Level, Technique } from "../../lib/types.js" */

export async function open() {
  const catalogue = await techniques();
  const all = catalogue.map(({ id }) => id);
  const list = h("ol", { class: "techniques" });

  /**
   * @param {Technique} id
   * @param {boolean} checked
   */
  function row(id, checked) {
    const { name, level, summary } = catalogue[all.indexOf(id)];
    const move = (/** @type {boolean} */ up) => () => {
      // The neighbour moves, so that the focus stays on the button.
      if (up) item.after(item.previousElementSibling ?? "");
      else item.before(item.nextElementSibling ?? "");
      item.scrollIntoView({ block: "nearest" });
      announce(`${name} is number ${[...list.children].indexOf(item) + 1}.`);
    };
    const item = h(
      "li",
      null,
      h(
        "label",
        { title: summary },
        h("input", { type: "checkbox", value: id, checked }),
        name,
        " ",
        h("small", null, levelName(level)),
      ),
      iconButton("up", `Try ${name} sooner`, move(true)),
      iconButton("down", `Try ${name} later`, move(false)),
    );
    return item;
  }

  /** @param {Technique[]} chosen */
  function show(chosen) {
    const known = chosen.filter((id) => all.includes(id));
    fill(
      list,
      [...new Set([...known, ...all])].map((id) => row(id, known.includes(id))),
    );
  }

  /** @type {[Level | undefined, string][]} */
  const presets = [
    [undefined, "Choose…"],
    ...LEVELS.map(
      ([id, name]) =>
        /** @type {[Level, string]} */ ([id, id === "extreme" ? "All of them" : `Up to ${name.toLowerCase()}`]),
    ),
  ];
  const preset = selectField("Start from", presets);
  const rank = (/** @type {Level | undefined} */ level) => LEVELS.findIndex(([id]) => id === level);
  preset.element.addEventListener("input", () => {
    if (preset.value) show(catalogue.filter(({ level }) => rank(level) <= rank(preset.value)).map(({ id }) => id));
  });
  const uniqueness = switchField("Use uniqueness", {
    value: settings.uniqueness,
    help: "Steps that rest on the puzzle having one solution",
  });

  function apply() {
    const chosen = [...list.querySelectorAll("input")]
      .filter((box) => box.checked)
      .map((box) => /** @type {Technique} */ (box.value));
    if (!chosen.length) return toast("Choose at least one technique.");
    dialog.close();
    changeSettings({ uniqueness: uniqueness.value, techniques: String(chosen) === String(all) ? [] : chosen });
  }

  show(settings.techniques.length ? settings.techniques : all);
  const dialog = openDialog({
    title: "Techniques",
    body: [
      uniqueness.element,
      preset.element,
      h("small", null, "They are tried from the top, and again from the top after each step."),
      list,
    ],
    footer: button("Use these", apply, { kind: "primary" }),
  });
}
