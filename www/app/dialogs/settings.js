import { LANGUAGE_NAMES } from "../../lib/languages/messages.js";
import { openTechniques } from "../commands.js";
import { language, languageEvents } from "../language.js";
import { CHOICES, changeSettings, settings } from "../settings.js";
import { rowButton } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { choiceField, selectField, switchField } from "../ui/fields.js";
import { t } from "./messages.js";

/** @import { Field } from "../ui/fields.js" */

/**
 * @param {string} name
 * @param {Field<unknown>} field
 */
function bound(name, field) {
  field.element.addEventListener("input", () => changeSettings({ [name]: field.value }));
  return field.element;
}

/**
 * @template {keyof typeof CHOICES} Name
 * @param {Name} name
 * @param {string} label
 * @param {(value: (typeof CHOICES)[Name][number]) => string} nameOf
 */
function choice(name, label, nameOf) {
  const choices = CHOICES[name].map((value) => /** @type {const} */ ([value, nameOf(value)]));
  return bound(name, choiceField(label, choices, { value: settings[name] }));
}

/**
 * @param {"contrast" | "counts" | "timer" | "allTools" | "pointing"} name
 * @param {string} label
 */
const toggle = (name, label) => bound(name, switchField(label, { value: settings[name] }));

/** Each language stands under its own name. */
function languageChoice() {
  const choices = [/** @type {const} */ (["", t("setting-language.browser")]), ...Object.entries(LANGUAGE_NAMES)];
  const element = bound("language", selectField(t("setting-language"), choices, { value: settings.language }));
  for (const [index, option] of element.querySelectorAll("option").entries()) {
    option.lang = choices[index][0] || language.tag;
  }
  return element;
}

/** @returns {import("../ui/dialog.js").Dialog} */
export function open() {
  const dialog = openDialog({
    title: t("menu-settings"),
    body: [
      languageChoice(),
      choice("theme", t("setting-theme"), (value) => t(`setting-theme.${value}`)),
      choice("errors", t("setting-errors"), (value) => t(`setting-errors.${value}`)),
      choice("highlight", t("setting-highlight"), (value) => t(`setting-highlight.${value}`)),
      choice("entry", t("setting-entry"), (value) => t(`setting-entry.${value}`)),
      choice("symbols", t("setting-symbols"), (value) => t(`setting-symbols.${value}`)),
      h(
        "div",
        null,
        toggle("allTools", t("setting-all-tools")),
        toggle("pointing", t("setting-pointing")),
        toggle("contrast", t("setting-contrast")),
        toggle("counts", t("setting-counts")),
        toggle("timer", t("setting-timer")),
      ),
      rowButton(t("techniques"), openTechniques, { icon: "steps", detail: t("techniques.detail") }),
    ],
  });
  const reopen = () => {
    dialog.close();
    open().body.querySelector("select")?.focus();
  };
  languageEvents.addEventListener("change", reopen, { signal: dialog.signal });
  return dialog;
}
