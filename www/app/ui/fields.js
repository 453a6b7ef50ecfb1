import { h, uniqueId } from "./dom.js";

/**
 * A labelled control. Put `element` on the page, read `value`, and listen for `input` on any ancestor.
 *
 * @template Value
 * @typedef {{element: HTMLElement, readonly value: Value}} Field
 */

/**
 * @template Value
 * @typedef {ReadonlyArray<readonly [value: Value, label: string, group?: string]>} Choices
 */

/**
 * @template Value
 * @param {HTMLElement} element
 * @param {() => Value} read
 * @returns {Field<Value>}
 */
const field = (element, read) => ({
  element,
  get value() {
    return read();
  },
});

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
function labelled(label, control, help) {
  control.id = uniqueId();
  if (help) control.setAttribute("aria-describedby", `${control.id}-help`);
  const small = help && h("small", { id: `${control.id}-help` }, help);
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, small);
}

/**
 * @param {string} label
 * @param {{value?: string, placeholder?: string, help?: string, pattern?: string, required?: boolean}} [options]
 */
export function textField(label, { help, ...attributes } = {}) {
  const input = h("input", { type: "text", autocomplete: "off", ...attributes });
  return field(labelled(label, input, help), () => input.value);
}

/**
 * @param {string} label
 * @param {{help?: string}} [options]
 */
export function textAreaField(label, { help } = {}) {
  const input = h("textarea", { rows: 3 });
  return field(labelled(label, input, help), () => input.value);
}

/**
 * Its value is `undefined` while it is empty.
 *
 * @param {string} label
 * @param {{value?: number, min?: number, max?: number, step?: number, placeholder?: string, help?: string,
 *   required?: boolean}} [options]
 */
export function numberField(label, { help, ...attributes } = {}) {
  const input = h("input", { type: "number", ...attributes });
  return field(labelled(label, input, help), () => (input.value === "" ? undefined : input.valueAsNumber));
}

/**
 * A drop-down list. Choices that name a group stand under it as a heading.
 *
 * @template Value
 * @param {string} label
 * @param {Choices<Value>} choices
 * @param {{value?: Value, help?: string}} [options]
 */
export function selectField(label, choices, { value, help } = {}) {
  const options = choices.map(([choice, text]) => h("option", { selected: choice === value }, text));
  const groups = [...new Set(choices.map(([, , group]) => group))].map((group) => {
    const members = options.filter((_, index) => choices[index][2] === group);
    return group ? h("optgroup", { label: group }, members) : members;
  });
  const select = h("select", null, groups);
  return field(labelled(label, select, help), () => choices[options.findIndex(({ selected }) => selected)][0]);
}

/**
 * A few choices, all in view, of which one is taken.
 *
 * @template Value
 * @param {string} label
 * @param {Choices<Value>} choices
 * @param {{value?: Value}} [options]
 */
export function choiceField(label, choices, { value } = {}) {
  const name = uniqueId();
  const taken = choices.findIndex(([choice]) => choice === value);
  const inputs = choices.map((_, index) => h("input", { type: "radio", name, checked: index === Math.max(taken, 0) }));
  return field(chips(label, choices, inputs), () => choices[inputs.findIndex((input) => input.checked)][0]);
}

/**
 * A few choices, all in view, of which any number are taken.
 *
 * @template Value
 * @param {string} label
 * @param {Choices<Value>} choices
 * @param {{value?: ReadonlyArray<Value>}} [options]
 */
export function manyField(label, choices, { value = [] } = {}) {
  const inputs = choices.map(([choice]) => h("input", { type: "checkbox", checked: value.includes(choice) }));
  const read = () => choices.filter((_, index) => inputs[index].checked).map(([choice]) => choice);
  return field(chips(label, choices, inputs), read);
}

/**
 * @param {string} label
 * @param {Choices<unknown>} choices
 * @param {HTMLInputElement[]} inputs
 */
function chips(label, choices, inputs) {
  const labels = choices.map(([, text], index) => h("label", { class: "chip" }, inputs[index], text));
  return h("fieldset", { class: "field" }, h("legend", null, label), h("div", { class: "chips" }, labels));
}

/**
 * On or off.
 *
 * @param {string} label
 * @param {{value?: boolean, help?: string}} [options]
 */
export function switchField(label, { value, help } = {}) {
  const input = h("input", { type: "checkbox", role: "switch", checked: value });
  const text = h("span", null, label, help && [" ", h("small", null, help)]);
  return field(h("label", { class: "switch" }, text, input), () => input.checked);
}
