import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/chromium.js";

// The site is served under a sub-path, as on most static hosts.
const baseURL = `http://127.0.0.1:${process.env.SUDOQED_TEST_PORT ?? 8471}/some/path/`;

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.js",
  fullyParallel: true,
  workers: Number(process.env.SUDOQED_TEST_WORKERS ?? 2),
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { baseURL, launchOptions: chromiumOptions() },
  webServer: { command: `node tests/browser/serve.js ${baseURL}`, url: `${baseURL}sudoqed.wasm` },
});
