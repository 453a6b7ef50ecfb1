// The page's scripts, styles and service worker.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { bundle } from "./esbuild.js";

/** The gallery shows embedding, with its own copy of the engine: a player's first visit does not pay for it. */
const NOT_CACHED = /^(gallery|sudoqed-board\.js)/;

/** @param {string} site */
export async function bundlePage(site) {
  cpSync("www/static", site, { recursive: true });
  // Trunk leaves its own link behind when it injects no script.
  const page = join(site, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace(/\s*<link[^>]*\bdata-trunk\b[^>]*>/, ""));
  await bundle({ entryPoints: { app: "www/app/main.js" }, outdir: site, splitting: true, chunkNames: "[name]-[hash]" });
  await bundle({ entryPoints: ["www/app/app.css"], outdir: site });
  await bundleServiceWorker(site);
}

/** @param {string} site */
function bundleServiceWorker(site) {
  const files = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(site, file)).isFile() && !NOT_CACHED.test(file))
    .map((file) => file.replaceAll(sep, "/"))
    .sort();
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(readFileSync(join(site, file)));
  return bundle({
    entryPoints: ["www/app/service-worker.js"],
    outdir: site,
    format: "iife",
    define: { SITE_FILES: JSON.stringify(files), SITE_VERSION: JSON.stringify(hash.digest("hex").slice(0, 16)) },
  });
}
