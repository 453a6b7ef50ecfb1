// Runs the manual's examples. A `console` block is commands with their output, where … stands for anything. A `js`
// block that imports the package prints what its line-end comments say.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { CLI_FOLDER, runModule } from "../programs.js";

const pages = ["README.md", "CONTRIBUTING.md", ...readdirSync("docs").map((name) => `docs/${name}`)];

function blocks(text, language) {
  return Array.from(text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms")), ([, code]) => code);
}

function assertFits(said, wanted) {
  const parts = wanted
    .trim()
    .split("…")
    .map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  assert.match(said.trim(), new RegExp(`^${parts.join(".*")}$`, "s"));
}

for (const page of pages.filter((name) => name.endsWith(".md"))) {
  const text = readFileSync(page, "utf8");

  for (const [index, block] of blocks(text, "console").entries()) {
    test(`${page}: console example ${index + 1}`, (t) => {
      const cwd = mkdtempSync(join(tmpdir(), "sudoqed-docs-"));
      t.after(() => rmSync(cwd, { recursive: true }));
      const env = { ...process.env, PATH: CLI_FOLDER + delimiter + process.env.PATH };
      for (const [, command, wanted] of block.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
        assertFits(spawnSync("bash", ["-c", `exec 2>&1; ${command}`], { cwd, env, encoding: "utf8" }).stdout, wanted);
      }
    });
  }

  for (const [index, code] of blocks(text, "js").entries()) {
    if (!code.includes('from "sudoqed"')) continue;
    test(`${page}: JavaScript example ${index + 1}`, () => {
      assertFits(
        runModule(code),
        Array.from(code.matchAll(/console\.log.*; \/\/ (.*)/g), ([, said]) => said).join("\n"),
      );
    });
  }

  const links = Array.from(text.matchAll(/\]\((?!\w+:|#)([^)#]+)/g), ([, target]) => join(dirname(page), target));
  if (links.length > 0) {
    test(`${page}: its links lead somewhere`, () =>
      assert.deepEqual(
        links.filter((link) => !existsSync(link)),
        [],
      ));
  }
}
