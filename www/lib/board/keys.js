// What a key means on the grid, whatever the keyboard's layout.

/** @import { GroupKind } from "../game/layout.js" */
/** @import { Tool } from "../game/player.js" */
/** @import { Reach } from "../game/selection.js" */

/**
 * @typedef {{act: "type", text: string, tool?: Tool}
 *   | {act: "move", down: number, across: number, reach?: Reach}
 *   | {act: "tool", tool: Tool}
 *   | {act: "hear", kinds: GroupKind[]}
 *   | {act: "zoom", direction: number}
 *   | {act: "erase" | "insert" | "delete" | "undo" | "redo" | "all" | "escape" | "space" | "toggle"}} Command
 */

/** @typedef {Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey" | "getModifierState">} Stroke */

const FAR = 64;
/** @type {Record<string, [down: number, across: number]>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -FAR],
  End: [0, FAR],
  PageUp: [-FAR, 0],
  PageDown: [FAR, 0],
};
/** @type {Record<string, Tool>} */
const TOOLS = { z: "digit", x: "corner", c: "centre", v: "colour" };
/** @type {Record<string, GroupKind[]>} */
const HEARD = { r: ["row"], c: ["column"], b: ["box", "region", "diagonal", "window", "cage"] };

/**
 * @param {boolean} shift
 * @param {boolean} control
 * @returns {Tool | undefined}
 */
const toolFor = (shift, control) => (control ? (shift ? "colour" : "centre") : shift ? "corner" : undefined);

/**
 * Whether a digit was typed without the Shift that a layout such as the French needs for it.
 * @param {Stroke} stroke
 */
export const skipsShift = ({ key, code, shiftKey, altKey }) =>
  /^Digit\d$/.test(code) && !/^\d$/.test(key) && !shiftKey && !altKey;

/**
 * The numeral of a key on the top row or the number pad, and whether Shift was meant as a modifier.
 * @param {Stroke} stroke
 * @param {boolean} shiftIsFree
 */
function numeral(stroke, shiftIsFree) {
  const { key, code, shiftKey } = stroke;
  const [, row, printed] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  if (row === "Numpad") {
    if (key === printed) return { text: printed, shift: shiftKey };
    // With Num Lock on, Shift gives the key's other meaning, such as End. With it off, that meaning is meant.
    return stroke.getModifierState("NumLock") ? { text: printed, shift: true } : undefined;
  }
  if (/^\d$/.test(key)) return { text: key, shift: shiftKey && shiftIsFree };
  return row ? { text: printed, shift: shiftKey } : undefined;
}

/**
 * @param {Stroke} stroke
 * @param {string[]} symbols the text of each digit
 * @param {boolean} [shiftIsFree] whether Shift is a modifier even where the layout needs it for a digit
 * @returns {Command | undefined}
 */
export function commandOf(stroke, symbols, shiftIsFree = false) {
  const { key, code, shiftKey, altKey } = stroke;
  const control = stroke.ctrlKey || stroke.metaKey;
  // On a layout that is not Latin, a key counts as the letter in its place on a Latin one.
  const letter = (/^[a-z]$/i.test(key) ? key : (/^Key([A-Z])$/.exec(code)?.[1] ?? "")).toLowerCase();

  const number = numeral(stroke, shiftIsFree);
  if (number) {
    // Ctrl+0 resets the browser's zoom.
    if (number.text === "0" && control && symbols.length <= 10) return undefined;
    return { act: "type", text: number.text, tool: toolFor(number.shift, control || altKey) };
  }
  if (altKey) return HEARD[letter] && !control ? { act: "hear", kinds: HEARD[letter] } : undefined;
  if (MOVES[key]) {
    const [down, across] = MOVES[key];
    if (control && Math.abs(across) === FAR) return { act: "move", down: across, across };
    if (control && Math.abs(down) === FAR) return undefined;
    return { act: "move", down, across, reach: shiftKey ? "add" : control ? "visit" : undefined };
  }
  if (key === "Enter" || (key === " " && control)) return { act: "toggle" };
  if (control) {
    if (letter === "z") return { act: shiftKey ? "redo" : "undo" };
    return letter === "y" ? { act: "redo" } : letter === "a" ? { act: "all" } : undefined;
  }

  // Where case tells digits apart, Shift is not free to mean a corner mark.
  const spellings = [key, letter].filter(Boolean).flatMap((text) => [text, text.toUpperCase(), text.toLowerCase()]);
  const matches = new Set(spellings.filter((text) => symbols.includes(text)));
  const [text] = matches;
  if (text) return { act: "type", text, tool: toolFor(shiftKey && matches.size === 1, false) };
  if (TOOLS[letter]) return { act: "tool", tool: TOOLS[letter] };
  if (key === "+" || key === "=") return { act: "zoom", direction: 1 };
  // The French "-" is on the key of 6, so its place on other layouts serves too.
  if (key === "-" || (key === ")" && code === "Minus")) return { act: "zoom", direction: -1 };
  if (key === "Insert" && !shiftKey) return { act: "insert" };
  if (key === "Delete" && shiftKey) return { act: "delete" };
  if (key === "Backspace" || key === "Delete") return { act: "erase" };
  if (key === "Escape") return { act: "escape" };
  return key === " " || key === "." ? { act: "space" } : undefined;
}
