// The fonts of a PDF, as scripts in a folder of their own. Every entry imports the same ones, and only to print.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./esbuild.js";

/** @param {string} folder the site, or the package */
export async function bundleFonts(folder) {
  const outdir = join(folder, "fonts");
  await bundle({ entryPoints: ["www/lib/print/fonts/*.js"], outdir, loader: { ".otf": "binary" } });
  copyFileSync("crates/core/fonts/LICENSE-OFL", join(outdir, "LICENSE-OFL.txt"));
}
