import { watch } from "../lib/storage.js";

/** @import { Level, Technique, Variant } from "../lib/types.js" */

const KEY = "sudoqed.settings";
const VERSION = 1;

/** The settings that take one of a few values. The first is the default. */
export const CHOICES = /** @type {const} */ ({
  theme: ["system", "light", "dark"],
  errors: ["clashes", "mistakes", "none"],
  highlight: ["all", "digit", "none"],
  symbols: ["auto", "numbers", "letters", "shapes"],
  entry: ["cell-first", "digit-first"],
});

const DEFAULTS = {
  /** A language's tag; empty to follow the browser. */
  language: "",
  theme: /** @type {(typeof CHOICES.theme)[number]} */ ("system"),
  errors: /** @type {(typeof CHOICES.errors)[number]} */ ("clashes"),
  highlight: /** @type {(typeof CHOICES.highlight)[number]} */ ("all"),
  symbols: /** @type {(typeof CHOICES.symbols)[number]} */ ("auto"),
  entry: /** @type {(typeof CHOICES.entry)[number]} */ ("cell-first"),
  /** Corner marks, centre marks and colours, in place of one Notes key. */
  allTools: false,
  /** Hints say "this cell" and letter the others, in place of r4c3. */
  pointing: false,
  contrast: false,
  counts: true,
  timer: true,
  autoCandidates: false,
  uniqueness: true,
  /** The techniques to use, in order; empty for all of them. */
  techniques: /** @type {Technique[]} */ ([]),
  // What "New puzzle" made last.
  level: /** @type {Level} */ ("easy"),
  size: 9,
  variants: /** @type {Variant[]} */ ([]),
};

/** @typedef {typeof DEFAULTS} Settings */

/** Whatever is stored and makes sense. Unreadable settings cost a moment to set again, so they give no notice. */
function stored() {
  try {
    const { version, ...values } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    const fits = (/** @type {[string, any]} */ [name, value]) =>
      value?.constructor === Reflect.get(DEFAULTS, name)?.constructor &&
      (Reflect.get(CHOICES, name)?.includes(value) ?? true);
    // Whoever stored settings before there was a choice of tools is used to them all.
    return version === VERSION ? { allTools: true, ...Object.fromEntries(Object.entries(values).filter(fits)) } : {};
  } catch {
    return {};
  }
}

/** @type {Readonly<Settings>} */
export const settings = { ...DEFAULTS, ...stored() };

/** Fires `change` when a setting does, in this tab or another. */
export const settingsEvents = new EventTarget();

/** @param {Partial<Settings>} changes */
function adopt(changes) {
  Object.assign(settings, changes);
  settingsEvents.dispatchEvent(new Event("change"));
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  adopt(changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...settings }));
  } catch {
    // They hold for this visit, and saving the game has already told of the storage.
  }
}

watch((key) => {
  if (key === KEY && JSON.stringify({ ...settings, ...stored() }) !== JSON.stringify(settings)) adopt(stored());
});

/** The player's choice of techniques, as `hint` and `explain` take it. */
export const logicOptions = () => ({
  uniqueness: settings.uniqueness,
  techniques: settings.techniques.length ? settings.techniques : undefined,
});
