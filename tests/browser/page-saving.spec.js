import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { host } from "./host.js";
import { button, dialog, enter, expectGrid, fromMenu, open, PUZZLE, panel, STUCK, test, withDigit } from "./page.js";

const PLAYED = withDigit(PUZZLE, 1, "7");
const notice = (page) => page.getByRole("region", { name: "Notice" });

async function play(page) {
  await open(page);
  await enter(page, 1, "7");
  await expectGrid(page, PLAYED);
}

test("a reload keeps the game and its history, and so does coming back without a link", async ({ page, context }) => {
  await play(page);
  await page.reload();
  await expectGrid(page, PLAYED);
  await page.close();
  const later = await context.newPage();
  await later.goto("./");
  await expectGrid(later, PLAYED);
  await button(later, "Undo").click();
  await expectGrid(later, PUZZLE);
});

test("two tabs share one game move by move, and keep different games apart", async ({ page, context }) => {
  await play(page);
  const second = await context.newPage();
  await second.goto(`./#p=${PUZZLE}`);
  await expectGrid(second, PLAYED);
  await enter(second, 2, "6");
  const both = withDigit(PLAYED, 2, "6");
  await expectGrid(page, both);

  await open(second, STUCK);
  await enter(second, 29, "5");
  await page.reload();
  await expectGrid(page, both);
  await second.reload();
  await expectGrid(second, withDigit(STUCK, 29, "5"));
});

test("tabs that move without hearing each other leave two games", async ({ page, context }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await play(page);
  const second = await context.newPage();
  await second.goto("./");
  await expectGrid(second, PLAYED);
  await enter(second, 2, "6");
  await expect.poll(() => page.evaluate(() => Object.values(localStorage).join())).toMatch(/"made":2/);
  await enter(page, 3, "3");
  await second.reload();
  await expectGrid(second, withDigit(PLAYED, 2, "6"));
  await page.reload();
  await expectGrid(page, withDigit(PLAYED, 3, "3"));
});

test("a link leaves the game in the list, where a removal can be undone", async ({ page }) => {
  await play(page);
  await open(page, STUCK);
  await fromMenu(page, "Saved games");
  await button(dialog(page), "Remove").click();
  await expect(dialog(page)).not.toContainText("% filled");
  await button(notice(page), "Undo").click();
  await dialog(page)
    .getByRole("button", { name: /% filled/ })
    .click();
  await expectGrid(page, PLAYED);
});

test("a link carries progress only when asked to", async ({ page, browser }) => {
  await play(page);
  await fromMenu(page, "Share");
  const text = dialog(page).getByRole("textbox");
  const plain = `${new URL(".", page.url())}#p=${PUZZLE.replaceAll(".", "0")}`;
  await expect(text).toHaveValue(plain);
  await dialog(page).getByRole("switch").check();
  await expect(text).not.toHaveValue(plain);
  const friend = await browser.newPage({ serviceWorkers: "block" });
  await friend.goto(await text.inputValue());
  await expectGrid(friend, PLAYED);
  await friend.close();
});

test("an ambiguous or broken draft opens as itself", async ({ page }) => {
  await open(page, `${".".repeat(27)}${PUZZLE.slice(27)}`);
  await expect(panel(page)).toContainText("more than one solution");
  await open(page, withDigit(PUZZLE, 1, "1"));
  await expect(panel(page)).toContainText("no solution");
});

const TROUBLES = {
  full: () => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler ${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  blocks: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  },
};

for (const [word, trouble] of Object.entries(TROUBLES)) {
  test(`storage trouble (${word}) gives a notice, and play goes on`, async ({ page }) => {
    await page.addInitScript(trouble);
    await open(page);
    await expect(notice(page)).toContainText(word);
    await enter(page, 1, "7");
    await open(page, STUCK);
    await page.goBack();
    await expectGrid(page, PLAYED);
  });
}

const DAMAGE = {
  "cut short": (text) => text.slice(0, 100),
  "with broken moves": (text) => text.replace('"moves":[', '"moves":[17,'),
  "of a later version": (text) => JSON.stringify({ ...JSON.parse(text), version: 99 }),
};

for (const [kind, damage] of Object.entries(DAMAGE)) {
  test(`a saved game ${kind} gives a notice, and is left as it is`, async ({ page }) => {
    await play(page);
    await page.goto("icon.svg");
    const [key, text] = await page.evaluate(() => Object.entries(localStorage).find(([name]) => name.includes("game")));
    await page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, damage(text)]);
    await open(page);
    await expect(notice(page)).toContainText("could not be opened");
    await enter(page, 1, "7");
    await expectGrid(page, PLAYED);
    expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe(damage(text));
  });
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("one visit is enough offline, and an update comes whole and keeps the game", async ({ page }, info) => {
    const folder = info.outputPath("site");
    cpSync("dist", folder, { recursive: true });
    let site = await host(folder, { path: "/games/" });
    await page.goto(`${site.url}#p=${PUZZLE}`);
    await enter(page, 1, "7");
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    await site.close();
    await page.reload();
    await expectGrid(page, PLAYED);
    await fromMenu(page, "Help");
    await expect(dialog(page)).toContainText("Corner mark");
    await page.keyboard.press("Escape");
    await button(page, "Hint").click();
    await expect(panel(page)).toContainText("Where to look");

    const edit = (file, change) => writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
    edit("index.html", (text) => text.replace("<title>", "<title>Second "));
    edit("app.js", (text) => `${text};globalThis.isSecond=true;`);
    edit("service-worker.js", (text) => text.replaceAll(/"[0-9a-f]{16}"/g, '"second"'));
    site = await host(folder, { path: "/games/", port: Number(new URL(site.url).port) });
    const version = () => page.evaluate(() => [document.title.startsWith("Second"), "isSecond" in globalThis]);
    await page.reload();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(notice(page)).toContainText("new version");
    expect(await version()).toEqual([false, false]);

    await Promise.all([page.waitForEvent("load"), button(notice(page), "Update").click()]);
    expect(await version()).toEqual([true, true]);
    await expectGrid(page, PLAYED);
    await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
    await site.close();
  });
});
