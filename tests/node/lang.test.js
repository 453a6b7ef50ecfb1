// The option `lang` of the package's calls.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as sudoqed from "sudoqed";
import { PUZZLE } from "../samples.js";

const THERMO = { size: 4, givens: Array(16).fill(0), constraints: [{ type: "thermo", cells: [0, 1, 2] }] };

const WORDS = {
  hint: async (options) => (await sudoqed.hint(PUZZLE, options)).steps[0].text,
  explain: async (options) => (await sudoqed.explain(PUZZLE, options)).steps[0].where,
  rate: async (options) => (await sudoqed.rate(PUZZLE, options)).reason,
  diagnose: async (options) => (await sudoqed.diagnose(PUZZLE, options)).summary,
  describe: async (options) => (await sudoqed.describe(THERMO, options)).legend[0].rule,
  techniques: async (options) => (await sudoqed.techniques(options))[0].summary,
  kinds: async (options) => (await sudoqed.kinds(9, options))[0].name,
  read: async (options) => (await sudoqed.read(PUZZLE, options)).summary,
  parse: (options) => sudoqed.parse("1234\n34.2\n214\n4321", options).catch(({ message }) => message),
  generate: (options) => sudoqed.generate({ clues: 3, ...options }).catch(({ message }) => message),
};

for (const [name, wordsOf] of Object.entries(WORDS)) {
  test(`${name} speaks Japanese when asked, and English again afterwards`, async () => {
    assert.match(await wordsOf({ lang: "ja" }), /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u);
    assert.match(await wordsOf(), /^[^\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]+$/u);
  });
}

test("a regional tag gets its language, and calls side by side keep theirs", async () => {
  const tags = ["de-AT", "zh-CN", "EN-us", "fr_FR"];
  const names = await Promise.all(tags.map((lang) => WORDS.kinds({ lang })));
  assert.deepEqual(names, ["Thermometer", "温度计", "Thermometer", "Thermomètre"]);
});

test("an unknown language is refused, with those that there are", async () => {
  for (const lang of ["tlh", "", "not a tag", 7]) {
    await assert.rejects(sudoqed.hint(PUZZLE, { lang }), { name: "OptionError", message: /^lang: .*de, en, es, fr/ });
  }
});
