import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { bundleServiceWorker } from "../../scripts/site/page.js";
import { host } from "./host.js";
import {
  test as base,
  button,
  choosePicture,
  dialog,
  enter,
  expectGrid,
  fillStorage,
  fromMenu,
  notice,
  PUZZLE,
  panel,
  paste,
  STUCK,
  withDigit,
} from "./page.js";

const PLAYED = withDigit(PUZZLE, 1, "7");

/** A copy of the site on a host of its own, which a test may change, stop and start. */
const test = base.extend({
  serviceWorkers: "allow",
  site: async ({ serviceWorkers: _ }, use, info) => {
    const folder = info.outputPath("site");
    cpSync("dist", folder, { recursive: true });
    let server = await host(folder, { path: "/games/" });
    const { url } = server;
    await use({
      url,
      file: (name) => join(folder, name),
      stop: () => server.close(),
      async start() {
        server = await host(folder, { path: "/games/", port: Number(new URL(url).port) });
      },
      async publish() {
        appendFileSync(join(folder, "app.js"), ";globalThis.isSecond=true;");
        await bundleServiceWorker(folder);
      },
    });
    await server.close();
  },
});

const isSecond = (page) => page.evaluate(() => "isSecond" in globalThis);

async function visit(page, site) {
  await page.goto(`${site.url}#p=${PUZZLE}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

async function expectHint(page) {
  await button(page, "Hint").click();
  await expect(panel(page)).toContainText("Where to look");
}

async function awaitUpdate(page) {
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(notice(page)).toContainText("new version");
}

test("one visit is enough offline, and an update comes whole and keeps the game", async ({ page, site }) => {
  await visit(page, site);
  await enter(page, 1, "7");
  await site.stop();
  await page.reload();
  await expectGrid(page, PLAYED);
  await fromMenu(page, "Help");
  await expect(dialog(page)).toContainText("Corner mark");
  await page.keyboard.press("Escape");
  await expectHint(page);

  await site.publish();
  await site.start();
  await page.reload();
  await awaitUpdate(page);
  expect(await isSecond(page)).toBe(false);
  await Promise.all([page.waitForEvent("load"), button(notice(page), "Update").click()]);
  expect(await isSecond(page)).toBe(true);
  await expectGrid(page, PLAYED);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

for (const [locale, menu, item, save] of [
  ["en", "Menu", "Make and print", "PDF to print"],
  ["ja", "メニュー", "作成と印刷", "印刷用PDF"],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("one visit is enough to print offline, and stores no other language's font", async ({ page, site }) => {
      const isStored = (file) => page.evaluate(async (name) => Boolean(await caches.match(name)), file);
      await visit(page, site);
      await expect.poll(() => isStored("fonts/ja.js")).toBe(locale === "ja");
      expect(await isStored("fonts/zh-Hans.js")).toBe(false);
      await site.stop();
      await page.reload();
      await button(page, menu).click();
      await button(dialog(page), item).click();
      const [download] = await Promise.all([page.waitForEvent("download"), button(page, save).click()]);
      expect(readFileSync(await download.path(), "latin1")).toContain(locale === "ja" ? "+NotoSansCJKjp" : "+Inter");
    });
  });
}

test("the scanner is stored once it is used, and through an update", async ({ page, site }) => {
  const isStored = () => page.evaluate(async () => Boolean(await caches.match("sudoqed-scan.wasm")));
  async function expectScan() {
    await fromMenu(page, "Scan a picture");
    await choosePicture(page, "four.png");
    await expect(dialog(page)).toContainText("One solution");
  }
  await visit(page, site);
  expect(await isStored()).toBe(false);
  await expectScan();
  await site.publish();
  await page.reload();
  await awaitUpdate(page);
  await Promise.all([page.waitForEvent("load"), button(notice(page), "Update").click()]);
  await site.stop();
  await page.reload();
  await expectScan();
});

test.describe("in a French browser", () => {
  test.use({ locale: "fr" });

  test("one visit stores all of that language, and no other, which then fails kindly", async ({ page, site }) => {
    const storedLanguages = () =>
      page.evaluate(async () => {
        const requests = await (await caches.open((await caches.keys())[0])).keys();
        return requests.flatMap(({ url }) => url.match(/(?<=locales\/)[\w/-]+/) ?? []).sort();
      });
    await visit(page, site);
    await expect.poll(storedLanguages).toEqual(["fr/board", "fr/engine", "fr/page"]);
    await site.stop();
    await page.reload();
    await button(page, "Indice").click();
    await expect(page.locator("#panel")).toContainText("Où chercher");
    await fromMenu(page, "Apprendre");
    await expect(dialog(page)).toContainText("Poissons");
    await page.keyboard.press("Escape");

    await fromMenu(page, "Réglages");
    await dialog(page).getByRole("combobox").selectOption({ label: "Deutsch" });
    await expect(dialog(page)).toContainText("Impossible de charger la langue Deutsch");
    await dialog(page).getByRole("combobox").selectOption({ label: "English" });
    await expect(dialog(page)).toContainText("High contrast");
    await expectGrid(page, PUZZLE);
  });
});

test("the offer to update outlasts a later notice", async ({ page, site }) => {
  await visit(page, site);
  await site.publish();
  await awaitUpdate(page);
  await paste(page, STUCK);
  await expect(notice(page)).toContainText("Read as");
  await expect(button(notice(page), "Update")).toBeVisible();
});

test("a wrong answer for the engine is not kept", async ({ page, site }) => {
  const wasm = readFileSync(site.file("sudoqed-first.wasm"));
  writeFileSync(site.file("sudoqed-first.wasm"), "<h1>Please log in to the hotel's network</h1>");
  await page.goto(`${site.url}#p=${PUZZLE}`);
  await expect(page.getByRole("alert")).toBeVisible();
  // By then the worker has fetched the wrong answer too.
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("app.css")))).toBe(true);
  await expect
    .poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())?.installing))
    .toBe(true);
  writeFileSync(site.file("sudoqed-first.wasm"), wasm);
  await page.reload();
  await expectHint(page);
});

test("a deleted cache is filled again", async ({ page, site }) => {
  await visit(page, site);
  const count = () =>
    page.evaluate(async () => (await (await caches.open((await caches.keys())[0] ?? "none")).keys()).length);
  const whole = await count();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  await expect.poll(count).toBe(whole);
  await site.stop();
  await page.reload();
  await expectHint(page);
});

test("with storage full, Update in another tab costs this one no game", async ({ page, context, site }) => {
  await page.addInitScript(fillStorage);
  await visit(page, site);
  await enter(page, 1, "7");
  const second = await context.newPage();
  await second.goto(site.url);
  await site.publish();
  await awaitUpdate(second);
  await Promise.all([page.waitForEvent("load"), button(notice(second), "Update").click()]);
  expect(await isSecond(page)).toBe(true);
  await expectGrid(page, PLAYED);
});
