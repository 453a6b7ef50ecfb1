// Turns the folders of locales/ into what the scripts load. English is bundled; each other language is a few files.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { parse, Visitor } from "@fluent/syntax";
import { transformSync } from "esbuild";

/** @import { Pattern, VariableReference } from "@fluent/syntax" */
/** @import { Part } from "../../www/lib/languages/messages.js" */

export const TAGS = readdirSync("locales", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const TRANSLATED = TAGS.filter((tag) => tag !== "en");

/**
 * @param {string} tag
 * @param {Part} part
 */
export function filesOf(tag, part) {
  if (part === "board") return [join("locales", tag, "board.ftl")];
  const files = readdirSync(join("locales", tag), { recursive: true, encoding: "utf8" });
  return files
    .filter((file) => file.startsWith(part) && file.endsWith(".ftl"))
    .map((file) => join("locales", tag, file))
    .sort();
}

/**
 * A file without its comments and empty lines.
 * @param {string} file
 */
const textOf = (file) => readFileSync(file, "utf8").replace(/^(#.*)?\r?\n/gm, "");

/**
 * @param {string} tag
 * @param {Part} part
 */
export const messagesOf = (tag, part) => filesOf(tag, part).map(textOf).join("");

/** @param {string} tag */
function ownName(tag) {
  const bundle = new FluentBundle(tag);
  bundle.addResource(new FluentResource(textOf(filesOf(tag, "board")[0])));
  return bundle.getMessage("language-name")?.value;
}

/**
 * @param {string} folder
 * @param {Part[]} parts
 * @param {(key: string, literal: string) => string} script makes a file's code from its messages
 */
function writeLanguages(folder, parts, script) {
  for (const tag of TRANSLATED) {
    mkdirSync(join(folder, "locales", tag), { recursive: true });
    for (const part of parts) {
      const literal = JSON.stringify(messagesOf(tag, part));
      writeFileSync(join(folder, "locales", tag, `${part}.js`), script(`${tag}/${part}`, literal));
    }
  }
}

/** @type {Part[]} */
const PACKAGE_PARTS = ["board", "engine"];

/** @param {string} folder */
export function writePackageLanguages(folder) {
  writeLanguages(folder, PACKAGE_PARTS, (_, literal) => `export default ${literal};\n`);
}

/**
 * Each file is valid as a module and as a classic script, which is read in its host page's encoding.
 * @param {string} site
 */
export function writeSiteLanguages(site) {
  writeLanguages(site, [...PACKAGE_PARTS, "page"], (key, literal) => {
    const code = `(globalThis[Symbol.for("sudoqed.messages")] ??= {})["${key}"] = ${literal};`;
    return transformSync(code, { charset: "ascii", minify: true }).code;
  });
}

/**
 * Resolves `.ftl` files to their text, and `built:languages` to each language's own name.
 * @type {import("esbuild").Plugin}
 */
export const messagesAsText = {
  name: "messages-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ftl$/ }, ({ path }) => ({ contents: textOf(path), loader: "text" }));
    bundler.onResolve({ filter: /^built:languages$/ }, ({ path }) => ({ path, namespace: "languages" }));
    bundler.onLoad({ filter: /./, namespace: "languages" }, () => ({
      contents: JSON.stringify(Object.fromEntries(TAGS.map((tag) => [tag, ownName(tag)]))),
      loader: "json",
    }));
  },
};

/**
 * Loads languages by imports that Node and bundlers can follow, in place of by URL.
 * @type {import("esbuild").Plugin}
 */
export const importLanguages = {
  name: "import-languages",
  setup(bundler) {
    const keys = TRANSLATED.flatMap((tag) => PACKAGE_PARTS.map((part) => `${tag}/${part}`));
    const imports = keys.map((key) => `"${key}": () => import("./locales/${key}.js")`);
    bundler.onResolve({ filter: /\/site-files\.js$/ }, () => ({ path: resolve("www/lib/languages/package-files.js") }));
    bundler.onResolve({ filter: /^\.\/locales\// }, ({ path }) => ({ path, external: true }));
    bundler.onResolve({ filter: /^built:language-imports$/ }, ({ path }) => ({ path, namespace: "imports" }));
    bundler.onLoad({ filter: /./, namespace: "imports" }, () => ({ contents: `export default {${imports.join()}}` }));
  },
};

/**
 * Every message and attribute of a file, by its id, with the slots that it uses.
 * @param {string} file
 * @returns {Map<string, {slots: Set<string>, pattern: Pattern}>}
 */
export function messagesIn(file) {
  const messages = new Map();
  for (const entry of parse(readFileSync(file, "utf8"), {}).body) {
    if (entry.type === "Junk") throw new Error(`${file}: this is no Fluent message:\n${entry.content}`);
    if (entry.type !== "Message") continue;
    const { name } = entry.id;
    if (entry.value) messages.set(name, { slots: slotsOf(entry.value), pattern: entry.value });
    for (const { id, value } of entry.attributes) {
      messages.set(`${name}.${id.name}`, { slots: slotsOf(value), pattern: value });
    }
  }
  return messages;
}

class SlotFinder extends Visitor {
  /** @type {Set<string>} */
  slots = new Set();

  /** @param {VariableReference} reference */
  visitVariableReference({ id }) {
    this.slots.add(id.name);
  }
}

/** @param {Pattern} pattern */
function slotsOf(pattern) {
  const finder = new SlotFinder();
  finder.visit(pattern);
  return finder.slots;
}

/** Declares the English messages to TypeScript, which then checks each id and slot that the code uses. */
export function writeMessageTypes() {
  const files = [...filesOf("en", "board"), ...filesOf("en", "page")].map((file) => {
    const entries = [...messagesIn(file)].map(([id, { slots }]) => {
      const fields = [...slots].map((slot) => `"${slot}": string | number`).join(", ");
      return `    "${id}": [${fields && `slots: { ${fields} }`}];\n`;
    });
    return `  "${basename(file, ".ftl")}": {\n${entries.join("")}  };\n`;
  });
  const module = `declare module "../www/lib/message-types.js" { interface Files {\n${files.join("")}} }`;
  writeFileSync("build/messages.d.ts", `export {};\n${module}\n`);
}
