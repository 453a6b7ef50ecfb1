// The package in a headless Chromium of its own.
import { fileURLToPath } from "node:url";
import { chromiumOptions } from "../../scripts/chromium.js";
import { peakOf } from "./memory.js";

/** @import { Contender } from "../measure.js" */
/** @import { Job } from "../perform.js" */

/** Playwright answers every request from the disk, so nothing listens here. */
const ORIGIN = "http://localhost";
/** Only an isolated page gets a clock finer than a tenth of a millisecond. */
const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
const PAGE = `<script type="module">
  import * as api from "/package/index.js";
  import { perform } from "/bench/perform.js";
  let round;
  window.ask = ({ job, single }) => perform(api, single ?? (round ??= JSON.parse(job)));
</script>`;

/**
 * @param {Job} job
 * @returns {Promise<Contender>}
 */
export async function chromium(job) {
  const browser = await (await import("playwright-core")).chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    const folders = { package: import.meta.resolve("sudoqed"), bench: import.meta.resolve("../perform.js") };
    await page.route(`${ORIGIN}/`, (route) => route.fulfill({ body: PAGE, contentType: "text/html", headers }));
    for (const [name, folder] of Object.entries(folders)) {
      const start = `${ORIGIN}/${name}/`;
      await page.route(`${start}**`, (route) =>
        route.fulfill({ path: fileURLToPath(new URL(route.request().url().slice(start.length), folder)) }),
      );
    }
    await page.goto(ORIGIN);
    /** @type {(message: {job?: string, single?: Job}) => Promise<number>} */
    const ask = (message) => page.evaluate((sent) => Reflect.get(window, "ask")(sent), message);
    // The first round gives the engine time to optimise.
    await ask({ job: JSON.stringify(job) });
    return {
      round: () => ask({}),
      single: (single) => ask({ single }),
      async peakMemory() {
        const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
        const pages = processInfo.filter(({ type }) => type === "renderer");
        return Math.max(...pages.map(({ id }) => peakOf(id) ?? 0)) || undefined;
      },
      close: () => browser.close(),
    };
  } catch (error) {
    await browser.close();
    throw error;
  }
}
