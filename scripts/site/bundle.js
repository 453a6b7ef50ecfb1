// Trunk's last stage: turns the wasm and bindings that it staged into the site and the npm package.
import { mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundleWorkers, MODULES } from "./esbuild.js";
import { writeMessageTypes } from "./languages.js";
import { bundlePackage } from "./package.js";
import { bundlePage } from "./page.js";
import { splitEngine } from "./split.js";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("This is a hook of Trunk's: run scripts/build");

rmSync("build", { recursive: true, force: true });
mkdirSync("build/bindings", { recursive: true });
for (const name of MODULES) {
  for (const file of [`${name}-wasm.js`, `${name}-wasm.d.ts`])
    renameSync(join(site, file), join("build/bindings", file));
  renameSync(join(site, `${name}-wasm_bg.wasm`), join(site, `${name}.wasm`));
}

writeMessageTypes();
await bundleWorkers(site);
await bundlePackage(site);
await splitEngine(site);
await bundlePage(site);
