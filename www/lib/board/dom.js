// Small helpers for building the shadow trees. Strings only ever become text nodes.

/** @typedef {Record<string, string | number>} Attributes */

/** Lets a server that renders pages import the element without a DOM. */
export const BaseElement = globalThis.HTMLElement ?? Object;

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {string} className
 * @param {string} d
 */
export const path = (className, d) => svg("path", { class: className, d });

/** Stroked paths on a 24 by 24 grid. */
const ICONS = {
  back: "m15 5-7 7 7 7",
  erase: "M9 5h12v14H9l-6.5-7zm3 4.5 5 5m0-5-5 5",
  first: "m18 5-7 7 7 7M6 5v14",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  forward: "m9 5 7 7-7 7",
  hint: "M9.5 21h5M9 17.5h6c0-3.5 3-4.5 3-8.5A6 6 0 0 0 6 9c0 4 3 5 3 8.5",
  notes: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  more: "M5 11.5v1m7-1v1m7-1v1",
  insert: "M3 7h10v10H3zm5 2.5v5M5.5 12h5M16 12h6m-3-3 3 3-3 3",
  last: "m6 5 7 7-7 7M18 5v14",
  minus: "M5 12h14",
  plus: "M12 5v14M5 12h14",
  redo: "m15 4 5 5-5 5m5-5H9.5a5.5 5.5 0 0 0 0 11H13",
  remove: "M3 7h10v10H3zm2.5 5h5M22 12h-6m3-3-3 3 3 3",
  skip: "m6 6 6 6-6 6m7-12 6 6-6 6",
  undo: "M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
  digit: "m8.5 8 4-3v14m-4 0h8",
  corner: "M4 4h16v16H4zm4 4h.5m7 0h.5M8 16h.5",
  centre: "M4 4h16v16H4zm4 8h.1m3.9 0h.1m3.9 0h.1",
  colour: "M12 3c3 4 6.5 7.5 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 10.5 9 7 12 3",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

/**
 * A button, which `label` then names.
 * @param {() => void} press
 * @param {(Node | string)[]} face
 */
export function button(press, ...face) {
  const element = html("button", { type: "button", part: "key" }, ...face);
  element.addEventListener("click", () => element.getAttribute("aria-disabled") !== "true" && press());
  return element;
}

/**
 * Gives a button its name and its tooltip.
 * @param {HTMLElement} control
 * @param {string} text
 */
export function label(control, text) {
  if (control.title !== text) Object.assign(control, { ariaLabel: text, title: text });
}

/**
 * Rewriting the same text would cost a layout, and be spoken again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Unlike `disabled`, this leaves the focus where it is.
 * @param {HTMLElement} control
 * @param {boolean} enabled
 */
export const enable = (control, enabled) => control.setAttribute("aria-disabled", String(!enabled));

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * A shadow root whose style sheets a strict Content-Security-Policy allows.
 * @param {HTMLElement} host
 * @param {string[]} styles
 */
export function shadow(host, ...styles) {
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = styles.map((text) => {
    const sheet = sheets.get(text) ?? new CSSStyleSheet();
    if (!sheets.has(text)) sheet.replaceSync(text);
    sheets.set(text, sheet);
    return sheet;
  });
  return root;
}
