// The npm package's scripts, and the one script that embeds the board.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, embedEngine, MODULES } from "./esbuild.js";
import { bundleFonts } from "./fonts.js";
import { importLanguages, writePackageLanguages } from "./languages.js";

const outdir = "build/package";

/** @param {string} site */
export async function bundlePackage(site) {
  const embedded = embedEngine(site);
  const shared = { outdir, minify: false };
  const element = "www/lib/element.js";
  // Split, so that a program that imports both entries runs one engine.
  await bundle({
    entryPoints: ["www/lib/index.js", element],
    ...shared,
    splitting: true,
    plugins: [embedded, importLanguages],
  });
  await bundle({ entryPoints: ["www/lib/slim.js", "www/lib/slim-element.js"], ...shared, plugins: [importLanguages] });
  writePackageLanguages(outdir);
  await bundleFonts(outdir);
  const files = MODULES.flatMap((name) => [`${name}.wasm`, `${name}-worker.js`]);
  for (const file of files) copyFileSync(join(site, file), join(outdir, file));
  // Valid as a module and as a classic script, which needs no CORS header but is read in its host page's encoding.
  const outfile = join(site, "sudoqed-board.js");
  await bundle({ entryPoints: [element], outfile, format: "iife", charset: "ascii", plugins: [embedded] });
}
