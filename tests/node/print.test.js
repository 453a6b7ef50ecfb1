import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { OptionError, print } from "sudoqed";
import * as slim from "sudoqed/slim";
import { CLI_FOLDER, output } from "../programs.js";
import { PUZZLE } from "../samples.js";

const FONT = "crates/core/tests/printing/fonts/hangul.ttc";

test("both entries print the command line's bytes, with every kind of font", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "sudoqed-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "book.pdf");
  for (const [lang, title] of Object.entries({
    en: "数独题 ナンプレ",
    de: "Судоку",
    ja: "스도쿠",
    "zh-CN": "Sudoku",
  })) {
    const flags = ["--lang", lang, "--title", title, "--font", FONT, "--paper", "6x9in", "--gutter", "6mm"];
    output(join(CLI_FOLDER, "sudoqed"), ["print", ...flags, "--chapters", "--rules-page", "--output", file, PUZZLE]);
    const fonts = [readFileSync(FONT)];
    const options = { lang, title, fonts, paper: "6x9in", gutter: "6mm", chapters: true, rulesPage: true };
    for (const entry of [print, slim.print]) assert.ok(readFileSync(file).equals(await entry(PUZZLE, options)), lang);
  }
});

test("warnings go to onWarning, in the book's language", async () => {
  const warnings = [];
  await print(`${PUZZLE}\n${PUZZLE}`, { lang: "de", onWarning: (warning) => warnings.push(warning) });
  assert.match(warnings.join(), /^die Rätsel 1 und 2 /);
});

test("bad options are named", async () => {
  const cases = [
    [{ paper: "a3" }, /^paper: there is no paper "a3"/],
    [{ gutter: "6" }, /^gutter: "6" is not a length/],
    [{ fonts: "Arial" }, /^fonts: give a list/],
    [{ fonts: [new File(["<html>"], "web.ttf")] }, /^web\.ttf is damaged/],
    [{ fonts: [new ArrayBuffer(9)] }, /^fonts\[0\] is damaged/],
  ];
  for (const [options, message] of cases) {
    await assert.rejects(
      print(PUZZLE, options),
      (error) => error instanceof OptionError && message.test(error.message),
    );
  }
});

test("the wasm carries no font", () => {
  assert.ok(!readFileSync("build/package/sudoqed.wasm").includes("Inter Project Authors"));
  assert.ok(readFileSync("crates/core/fonts/inter-bold.otf").includes("Inter Project Authors"));
});
