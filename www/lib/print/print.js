// Makes a PDF. The fonts are not in the wasm: each is a chunk of script, loaded when a booklet first needs it.
import { call } from "../engine/call.js";
import { EngineError, OptionError } from "../engine/errors.js";
import { given } from "../engine/options.js";
import { matchLanguage } from "../languages/messages.js";

/** @import { Control, Input } from "../engine/call.js" */
/** @import { BookletOptions, Puzzle, ReadOptions } from "../types.js" */

/**
 * @typedef {object} PrintOptions
 * @property {(Blob | ArrayBuffer | Uint8Array)[]} [fonts] TTF, OTF or TTC files, used before the built-in fonts
 * @property {(warning: string) => void} [onWarning] is told of equivalent puzzles, and of what could not be printed well
 */

/** Kana, Chinese characters, and their punctuation. */
const CJK = /[\u2e80-\u9fff\uff00-\uffef]/;

/** The languages that have a font of their own. */
const LANGUAGE_FONTS = { ja: () => import("./fonts/ja.js"), "zh-Hans": () => import("./fonts/zh-Hans.js") };

/**
 * Those of the Rust crate's `built_in` that may be needed, in its order, so that both give the same bytes.
 * @param {string | undefined} tag
 * @param {string} text all that the caller wants printed
 * @param {boolean} hasOwnFonts those may be enough, so the PDF is tried even if a language's font cannot be loaded
 */
async function builtInFonts(tag, text, hasOwnFonts) {
  const all = Object.entries(LANGUAGE_FONTS);
  const own = all.filter(([language]) => language === tag);
  const wanted = own.length === 0 && CJK.test(text) ? all : own;
  const optional = wanted.map(([, load]) => (hasOwnFonts ? load().catch(() => ({ faces: [] })) : load()));
  const chunks = [import("./fonts/inter.js"), ...optional];
  try {
    return (await Promise.all(chunks)).flatMap(({ faces }) => faces);
  } catch (cause) {
    throw new EngineError(`The fonts could not be loaded: ${Object(cause).message}`, { cause });
  }
}

/** @param {unknown} fonts */
function ownFonts(fonts) {
  const isFile = (/** @type {unknown} */ font) => [Blob, ArrayBuffer, Uint8Array].some((kind) => font instanceof kind);
  if (!Array.isArray(fonts) || !fonts.every(isFile)) {
    throw new OptionError("fonts: give a list of files, each a Blob, an ArrayBuffer or a Uint8Array");
  }
  const named = fonts.map(async (font, index) => [
    String(font.name ?? `fonts[${index}]`),
    new Uint8Array(await new Blob([font]).arrayBuffer()),
  ]);
  return Promise.all(named);
}

/**
 * @param {Input | Puzzle[]} puzzles
 * @param {Partial<BookletOptions> & PrintOptions & ReadOptions & Control} options
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function print(puzzles, options) {
  const { fonts = [], onWarning, ...rest } = given(options);
  // A link hides its title and rules until it is read.
  const text = JSON.stringify([await call("read", puzzles, { ...rest, onProgress: undefined }), rest]);
  const own = await ownFonts(fonts);
  const builtIn = await builtInFonts(matchLanguage(rest.lang ?? "en"), text, own.length > 0);
  return call("print", puzzles, { ...rest, fonts: [own, builtIn] }, onWarning);
}
