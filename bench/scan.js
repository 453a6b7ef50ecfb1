// Times `scan` in Chromium on a 12-megapixel JPEG, beside the browser's own decoding of it: node bench/scan.js [PICTURE]
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { chromiumOptions } from "../scripts/chromium.js";

/** Playwright answers every request from the disk, so nothing listens here. */
const ORIGIN = "http://localhost";
const inPackage = (/** @type {string} */ file) => fileURLToPath(new URL(file, import.meta.resolve("sudoqed")));

/**
 * Runs in the page.
 * @param {string} base64
 */
async function measure(base64) {
  const { scan } = await import(`${location.origin}/slim.js`);
  const small = await createImageBitmap(await (await fetch(`data:;base64,${base64}`)).blob());
  const scale = Math.sqrt(12e6 / (small.width * small.height));
  const canvas = new OffscreenCanvas(Math.ceil(small.width * scale), Math.ceil(small.height * scale));
  canvas.getContext("2d")?.drawImage(small, 0, 0, canvas.width, canvas.height);
  const photo = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
  /** @param {() => Promise<unknown>} work */
  const time = async (work) => {
    const start = performance.now();
    await work();
    return Math.round(performance.now() - start);
  };
  const rounds = [];
  while (rounds.length < 7) rounds.push([await time(() => scan(photo)), await time(() => createImageBitmap(photo))]);
  return rounds;
}

const picture = readFileSync(process.argv[2] ?? "crates/scan/tests/pictures/half-solved.webp", "base64");
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage();
  await page.route(`${ORIGIN}/*.*`, (route) =>
    route.fulfill({ path: inPackage(route.request().url().replace(ORIGIN, ".")) }),
  );
  await page.route(`${ORIGIN}/`, (route) => route.fulfill({ body: "", contentType: "text/html" }));
  await page.goto(ORIGIN);
  const rounds = await page.evaluate(measure, picture);
  const [scanning, decoding] = [0, 1].map((side) => rounds.map((round) => round[side]).sort((a, b) => a - b)[3]);
  const size = gzipSync(readFileSync(inPackage("sudoqed-scan.wasm")), { level: 9 }).length;
  console.log(`first scan ${rounds[0][0]} ms, median ${scanning} ms`);
  console.log(`${(scanning / decoding).toFixed(1)} times the ${decoding} ms of decoding alone`);
  console.log(`${Math.round(size / 1000)} kB of wasm, gzipped`);
} finally {
  await browser.close();
}
