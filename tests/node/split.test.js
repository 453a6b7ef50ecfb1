// The page's engine, whose wasm is in two parts, against the package's whole one.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { explain, generate } from "sudoqed";
import { bundle } from "../../scripts/site/esbuild.js";

test("a call that turns out to need the second part gives each step once", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "sudoqed-split-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const add = (file) => cpSync(join("dist", file), join(folder, file));
  const contents = `export * from "./index.js"; export { useSplitEngine } from "./engine/hosted.js";`;
  const outfile = join(folder, "engine.mjs");
  await bundle({ stdin: { contents, resolveDir: "www/lib" }, outfile });
  const split = await import(pathToFileURL(outfile));
  split.useSplitEngine();
  for (const file of ["sudoqed-worker.js", "sudoqed-first.wasm"]) add(file);

  const { givens } = await generate({ level: "extreme", seed: 1 });
  const streamedBy = async (explainer, texts = []) => {
    await explainer({ size: 9, givens }, { onStep: ({ text }) => texts.push(text) });
    return texts;
  };
  const early = [];
  await assert.rejects(streamedBy(split.explain, early), /could not be loaded/);
  assert.ok(early.length > 0, "the first part finds some steps before it needs the second");

  add("sudoqed-rest.wasm");
  assert.deepEqual(await streamedBy(split.explain), await streamedBy(explain));
});
