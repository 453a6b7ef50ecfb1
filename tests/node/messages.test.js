// The board's and the page's messages: each language against English, and English against the code.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { filesOf, messagesIn, TAGS } from "../../scripts/site/languages.js";
import { Language } from "../../www/lib/languages/language.js";

const ownFiles = (tag) => [...filesOf(tag, "board"), ...filesOf(tag, "page")];
const ENGLISH = new Map(ownFiles("en").flatMap((file) => [...messagesIn(file)]));

const SOURCES = readdirSync("www", { recursive: true })
  .filter((file) => file.endsWith(".js"))
  .map((file) => ({ file, code: readFileSync(join("www", file), "utf8") }));

/** The slots whose values a pattern can show, and not only choose a variant by. */
function shownSlots({ elements }) {
  return elements.flatMap(({ expression }) => {
    if (expression?.type === "SelectExpression") return expression.variants.flatMap(({ value }) => shownSlots(value));
    const parts = expression?.type === "FunctionReference" ? expression.arguments.positional : [expression];
    return parts.filter((part) => part?.type === "VariableReference").map(({ id }) => id.name);
  });
}

for (const tag of TAGS.filter((tag) => tag !== "en")) {
  test(`${tag} has English's files, messages and slots, and no others`, () => {
    const englishFiles = ownFiles("en");
    assert.deepEqual(
      ownFiles(tag),
      englishFiles.map((file) => file.replace(/\ben\b/, tag)),
    );
    for (const [index, file] of ownFiles(tag).entries()) {
      const messages = messagesIn(file);
      assert.deepEqual([...messages.keys()].sort(), [...messagesIn(englishFiles[index]).keys()].sort(), file);
      for (const [id, { slots, pattern }] of messages) {
        const english = ENGLISH.get(id);
        // A language without plurals has no use for a slot that English only chooses by.
        const missing = shownSlots(english.pattern).filter((slot) => !shownSlots(pattern).includes(slot));
        const extra = [...slots].filter((slot) => !english.slots.has(slot));
        assert.deepEqual({ missing, extra }, { missing: [], extra: [] }, `${file}: ${id}`);
      }
    }
  });
}

for (const tag of TAGS) {
  test(`every message of ${tag} is defined once, and formats with nothing left unfilled`, () => {
    const text = ownFiles(tag)
      .map((file) => readFileSync(file, "utf8"))
      .join("\n");
    const ids = text.match(/^[\w-]+(?= *=)/gm);
    assert.deepEqual(
      ids.filter((id, index) => ids.indexOf(id) !== index),
      [],
    );
    const language = new Language(tag, text);
    for (const [id, { slots }] of ENGLISH) {
      for (const number of [0, 1, 2]) {
        const said = language.format(id, Object.fromEntries([...slots].map((slot) => [slot, number])));
        assert.doesNotMatch(said, /[{}]/, id);
      }
    }
  });
}

// tsc also checks each id and its slots, with every value that a template such as `level-${level}` can take.
const asked = SOURCES.flatMap(({ code }) => Array.from(code.matchAll(/\bt\((["`])(.+?)\1/g), ([, , id]) => id));
const patternOf = (id) => new RegExp(`^${id.replace(/\$\{.*?\}|\./g, (part) => (part === "." ? "\\." : "[\\w-]+"))}$`);

test("every message that the code asks for exists", () => {
  assert.ok(asked.length > 500);
  const ids = [...ENGLISH.keys()];
  assert.deepEqual(
    asked.filter((id) => !ids.some((known) => patternOf(id).test(known))),
    [],
  );
});

test("no message is unused", () => {
  const code = [...SOURCES.map((source) => source.code), readFileSync("scripts/site/languages.js", "utf8")].join("\n");
  const patterns = asked.map(patternOf);
  const isUsed = (id) => code.includes(`"${id}"`) || patterns.some((pattern) => pattern.test(id));
  assert.deepEqual(
    [...ENGLISH.keys()].filter((id) => !isUsed(id)),
    [],
  );
});

test("the page calls the engine only through the module that adds its language", () => {
  const direct = SOURCES.filter(({ file, code }) => file.startsWith("app") && /^import .*lib\/index\.js"/m.test(code));
  assert.deepEqual(
    direct.map(({ file }) => file),
    [join("app", "engine.js")],
  );
});
