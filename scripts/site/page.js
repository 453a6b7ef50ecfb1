// The page's scripts, styles and service worker.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { bundle } from "./esbuild.js";
import { bundleFonts } from "./fonts.js";
import { writeSiteLanguages } from "./languages.js";

/** What is there for those who embed the board has its own copy of the engine: a player's first visit does not pay for it. */
const NOT_CACHED = /^(gallery|sudoqed-board\.js|sudoqed\.wasm|service-worker\.js)/;

/** @param {string | Buffer} content */
const sha256 = (content) => createHash("sha256").update(content).digest("base64");

/** @param {string} site */
export async function bundlePage(site) {
  cpSync("www/static", site, { recursive: true });
  // Trunk leaves its own links behind when it injects no script.
  const page = join(site, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace(/\s*<link[^>]*\bdata-trunk\b[^>]*>/g, ""));
  await bundle({ entryPoints: { app: "www/app/main.js" }, outdir: site, splitting: true, chunkNames: "[name]-[hash]" });
  await bundle({ entryPoints: ["www/app/app.css"], outdir: site });
  writeSiteLanguages(site);
  await bundleFonts(site);
  await bundleServiceWorker(site);
}

/**
 * Lists the site's files with their hashes, and writes the version that they make into the page.
 * @param {string} site
 */
export function bundleServiceWorker(site) {
  const files = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(site, file)).isFile() && !NOT_CACHED.test(file))
    .map((file) => file.replaceAll(sep, "/"))
    .sort();
  const hashes = Object.fromEntries(files.map((file) => [file, `sha256-${sha256(readFileSync(join(site, file)))}`]));
  const version = sha256(JSON.stringify(hashes)).replace(/\W/g, "").slice(0, 16);
  const page = join(site, "index.html");
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace(/(<meta name="version" content=")\w*/, (_, tag) => tag + version),
  );
  return bundle({
    entryPoints: ["www/app/service-worker.js"],
    outdir: site,
    format: "iife",
    define: { SITE_FILES: JSON.stringify(hashes), SITE_VERSION: JSON.stringify(version) },
  });
}
