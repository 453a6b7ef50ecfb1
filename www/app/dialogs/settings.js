import { openTechniques } from "../commands.js";
import { CHOICES, changeSettings, settings } from "../settings.js";
import { rowButton } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { choiceField, switchField } from "../ui/fields.js";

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
 * @param {keyof typeof CHOICES} name
 * @param {string} label
 * @param {string[]} texts
 */
function choice(name, label, texts) {
  const choices = CHOICES[name].map((value, index) => /** @type {const} */ ([value, texts[index]]));
  return bound(name, choiceField(label, choices, { value: settings[name] }));
}

/**
 * @param {"contrast" | "counts" | "timer" | "allTools" | "pointing"} name
 * @param {string} label
 */
const toggle = (name, label) => bound(name, switchField(label, { value: settings[name] }));

export function open() {
  const techniques = {
    icon: /** @type {const} */ ("steps"),
    detail: "Which ones hints and Solve use, and in what order",
  };
  openDialog({
    title: "Settings",
    body: [
      choice("theme", "Theme", ["Automatic", "Light", "Dark"]),
      choice("errors", "Mark as I play", ["Repeats", "All errors", "Nothing"]),
      choice("highlight", "Highlight", ["Digit and peers", "Digit only", "Neither"]),
      choice("entry", "To enter a digit, choose", ["The cell first", "The digit first"]),
      choice("symbols", "Symbols: letters go above 9, and shapes up to 6×6", [
        "As given",
        "Numbers",
        "Letters",
        "Shapes",
      ]),
      h(
        "div",
        null,
        toggle("allTools", "Corner marks, centre marks and colours"),
        toggle("pointing", "Hints say “this cell”, not r4c3"),
        toggle("contrast", "High contrast"),
        toggle("counts", "Count the digits left"),
        toggle("timer", "Show the time"),
      ),
      rowButton("Techniques", openTechniques, techniques),
    ],
  });
}
