// What the bundles share.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { messagesAsText } from "./languages.js";

/** The oldest browsers with wasm SIMD, constructable style sheets and DecompressionStream. */
const TARGET = ["chrome111", "firefox114", "safari16.4"];

/** For each wasm module NAME, the source of its worker. The site holds them as NAME.wasm and NAME-worker.js. */
const WORKERS = { sudoqed: "www/lib/engine/worker.js", "sudoqed-scan": "www/lib/scan/worker.js" };
export const MODULES = Object.keys(WORKERS);

/** @type {import("esbuild").Plugin} */
const stylesAsText = {
  name: "styles-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /www[\\/]lib[\\/].*\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true, target: TARGET });
      return { contents: code, loader: "text" };
    });
  },
};

/**
 * See fonts.js.
 * @type {import("esbuild").Plugin}
 */
const fontsApart = {
  name: "fonts-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/fonts\// }, ({ path }) => ({ path, external: true }));
  },
};

/**
 * Puts the wasm and the worker inside the bundle, in place of loading them by URL.
 * @param {string} site the folder that holds both
 * @returns {import("esbuild").Plugin}
 */
export function embedEngine(site) {
  return {
    name: "embed-engine",
    setup(bundler) {
      bundler.onResolve({ filter: /\/hosted\.js$/ }, () => ({ path: resolve("www/lib/engine/embedded.js") }));
      bundler.onResolve({ filter: /^embedded:/ }, ({ path }) => ({ path, namespace: "embedded" }));
      bundler.onLoad({ filter: /^embedded:/, namespace: "embedded" }, ({ path }) => {
        const file = readFileSync(join(site, path.replace("embedded:", "")));
        if (path.endsWith(".wasm")) return { contents: gzipSync(file, { level: 9 }), loader: "base64" };
        return { contents: file, loader: "text" };
      });
    },
  };
}

/** @param {import("esbuild").BuildOptions} options */
export async function bundle(options) {
  const plugins = [stylesAsText, messagesAsText, fontsApart, ...(options.plugins ?? [])];
  await build({ bundle: true, minify: true, format: "esm", charset: "utf8", target: TARGET, ...options, plugins });
}

/** @param {string} site */
export function bundleWorkers(site) {
  return bundle({
    entryPoints: Object.entries(WORKERS).map(([name, source]) => ({ in: source, out: `${name}-worker` })),
    outdir: site,
    // A classic script also runs from a blob, and from a string in Node.
    format: "iife",
    // Only the bindings' own loader reads `import.meta`, and it is dropped as unused.
    logOverride: { "empty-import-meta": "silent" },
  });
}
