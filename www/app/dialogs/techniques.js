import { techniques } from "../engine.js";
import { LEVELS, levelName } from "../levels.js";
import { changeSettings, settings } from "../settings.js";
import { button, iconButton } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { selectField, switchField } from "../ui/fields.js";
import { announce, toast } from "../ui/notice.js";
import { t } from "./messages.js";

/** @import { Level, Technique } from "../../lib/types.js" */
/** @import { Choices } from "../ui/fields.js" */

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
      announce(t("techniques-moved", { name, number: [...list.children].indexOf(item) + 1 }));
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
      iconButton("up", t("techniques-sooner", { name }), move(true)),
      iconButton("down", t("techniques-later", { name }), move(false)),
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

  /** @param {Level} level */
  const presetName = (level) =>
    level === "extreme" ? t("techniques-preset.all") : t("techniques-preset.up-to", { level: levelName(level) });
  /** @type {Choices<Level | undefined>} */
  const presets = [
    [undefined, t("techniques-preset.choose")],
    ...LEVELS.map((level) => /** @type {const} */ ([level, presetName(level)])),
  ];
  const preset = selectField(t("techniques-preset"), presets);
  preset.element.addEventListener("input", () => {
    if (!preset.value) return;
    const levels = LEVELS.slice(0, LEVELS.indexOf(preset.value) + 1);
    show(catalogue.filter(({ level }) => levels.includes(level)).map(({ id }) => id));
  });
  const uniqueness = switchField(t("techniques-uniqueness"), {
    value: settings.uniqueness,
    help: t("techniques-uniqueness.help"),
  });

  function apply() {
    const chosen = [...list.querySelectorAll("input")]
      .filter((box) => box.checked)
      .map((box) => /** @type {Technique} */ (box.value));
    if (!chosen.length) return toast(t("techniques-none"));
    dialog.close();
    changeSettings({ uniqueness: uniqueness.value, techniques: String(chosen) === String(all) ? [] : chosen });
  }

  show(settings.techniques.length ? settings.techniques : all);
  const dialog = openDialog({
    title: t("techniques"),
    body: [uniqueness.element, preset.element, h("small", null, t("techniques-order")), list],
    footer: button(t("use-these"), apply, { kind: "primary" }),
  });
}
