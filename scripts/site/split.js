// Splits the page's engine in two: the functions that a first visit runs, and the rest.
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { messagesOf, TAGS } from "./languages.js";

/** @import { Generated, Level, Puzzle } from "../../www/lib/types.js" */

/** @type {Level[]} */
const LEVELS = ["very-easy", "easy", "medium", "hard"];
const PUZZLES_PER_LEVEL = 25;

const WASM_PAGE_BYTES = 65_536;
const EMPTY_MODULE = Buffer.from("\0asm\x01\0\0\0");

/**
 * Starts a module in this thread.
 * @param {string} file
 */
async function instantiate(file) {
  // The bindings hold one instance, so each module gets a copy of them.
  const bindings = await import(`${pathToFileURL("build/bindings/sudoqed-wasm.js")}?${encodeURIComponent(file)}`);
  const exports = bindings.initSync({ module: readFileSync(file) });
  /**
   * @param {string} name
   * @param {Puzzle | string} input
   * @param {object} options
   * @returns {any[]} the items that the call gave on its way
   */
  const call = (name, input, options) => {
    /** @type {unknown[]} */
    const items = [];
    const bytes = Buffer.from(typeof input === "string" ? input : JSON.stringify(input));
    bindings.call(name, bytes, options, () => {}, items.push.bind(items));
    return items;
  };
  return { exports, call };
}

/**
 * Makes the calls that the page makes while someone opens a classic puzzle, plays it with hints, and has it solved.
 * Their options must be of the page's kinds, since each kind is read by a function of its own.
 * @param {Awaited<ReturnType<typeof instantiate>>["call"]} call
 * @param {Generated} generated
 * @param {{lang: string, messages?: string}} language
 */
function play(call, { size, givens, solution }, language) {
  const puzzle = { size, givens };
  const options = { ...language, timeout: 60_000, uniqueness: true };
  call("format", puzzle, { ...language, to: "link" });
  call("solve", puzzle, { ...options, limit: 2, mostDigits: 10_000_000 });
  call("rate", puzzle, options);
  call("explain", puzzle, options);
  call("hint", puzzle, options);
  const blank = givens.indexOf(0);
  for (const digit of [solution[blank], (solution[blank] % size) + 1]) {
    const entries = givens.map((_, cell) => (cell === blank ? digit : 0));
    call("hint", { ...puzzle, entries }, options);
  }
}

/**
 * @param {string} whole the module's file
 * @param {string} instrumented the same module, made to record which functions run
 * @returns {Promise<Uint8Array>} that record
 */
async function profile(whole, instrumented) {
  const generator = await instantiate(whole);
  const puzzles = generator.call("generate", "", { levels: LEVELS, count: PUZZLES_PER_LEVEL, seed: 1 });
  const { exports, call } = await instantiate(instrumented);
  const languages = TAGS.map((lang) => (lang === "en" ? { lang } : { lang, messages: messagesOf(lang, "engine") }));
  for (const [index, puzzle] of puzzles.entries()) play(call, puzzle, languages[index % languages.length]);

  const length = exports.__write_profile(0, 0);
  const address = exports.memory.grow(Math.ceil(length / WASM_PAGE_BYTES)) * WASM_PAGE_BYTES;
  exports.__write_profile(address, length);
  return new Uint8Array(exports.memory.buffer, address, length);
}

/**
 * Writes sudoqed-first.wasm and sudoqed-rest.wasm beside sudoqed.wasm.
 * @param {string} site
 */
export async function splitEngine(site) {
  const [whole, first, rest] = ["", "-first", "-rest"].map((part) => join(site, `sudoqed${part}.wasm`));
  if (spawnSync("wasm-split", ["--version"]).error) {
    console.warn("Binaryen's wasm-split is not installed, so a first visit will load the whole engine.");
    copyFileSync(whole, first);
    return writeFileSync(rest, EMPTY_MODULE);
  }
  const scratch = mkdtempSync(join(tmpdir(), "sudoqed-split-"));
  const [instrumented, record] = [join(scratch, "instrumented.wasm"), join(scratch, "profile")];
  try {
    execFileSync("wasm-split", [whole, "--instrument", "--output", instrumented]);
    writeFileSync(record, await profile(whole, instrumented));
    // With no placeholders, a call to a function of the rest traps until the rest is there.
    execFileSync("wasm-split", [whole, "--profile", record, "--no-placeholders", "-o1", first, "-o2", rest]);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
