import { expect } from "@playwright/test";
import { TAGS } from "../../scripts/site/languages.js";
import { board, cell, dialog, enter, expectGrid, fromMenu, open, PHONE, PUZZLE, test, withDigit } from "./page.js";
import { messagesOf, tour, wordsOf } from "./tour.js";

const PLAYED = withDigit(PUZZLE, 1, "7");
const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);
const chooseLanguage = (page, label) => dialog(page).getByRole("combobox").selectOption({ label });

function watchLanguageFiles(context) {
  const files = [];
  context.on("request", (request) => files.push(...(request.url().match(/(?<=locales\/)[\w/-]+/) ?? [])));
  return files;
}

const BROWSERS = [
  [["de-AT"], "de", "Tipp"],
  [["nl", "fr-CA", "de"], "fr", "Indice"],
  [["es-419"], "es", "Pista"],
  [["ja"], "ja", "ヒント"],
  [["zh-CN"], "zh-Hans", "提示"],
  [["pt-BR", "it"], "en", "Hint"],
  [["en-US", "de"], "en", "Hint"],
];

for (const [languages, tag, hint] of BROWSERS) {
  test(`a browser set to ${languages.join(", ")} gets ${tag}, and loads no other`, async ({ page, context }) => {
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), languages);
    const files = watchLanguageFiles(context);
    await open(page);
    await expectLanguage(page, tag);
    await expect(page).toHaveTitle(wordsOf(tag)("page-title"));
    await page.getByRole("button", { name: hint, exact: true }).click();
    await expect(page.locator("#panel")).toContainText(wordsOf(tag)("hint-where"));
    expect(files.sort()).toEqual(tag === "en" ? [] : [`${tag}/board`, `${tag}/engine`, `${tag}/page`]);
  });
}

test("the setting changes the language at once, keeps the game, and outlasts a reload", async ({ page }) => {
  const released = { version: 1, theme: "dark" };
  await page.addInitScript((text) => (localStorage["sudoqed.settings"] ??= text), JSON.stringify(released));
  await open(page);
  await enter(page, 1, "7");
  await fromMenu(page, "Settings");
  const names = ["As in the browser", "Deutsch", "English", "Español", "Français", "日本語", "简体中文"];
  await expect(dialog(page).getByRole("option")).toHaveText(names);
  await chooseLanguage(page, "Français");
  await expect(dialog(page).getByRole("combobox", { name: "Langue" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Nouvelle grille" })).toBeVisible();
  await expect(cell(page, 1)).toHaveAccessibleName("ligne 1, colonne 2, 7");
  await expectGrid(page, PLAYED);

  await page.reload();
  await expectLanguage(page, "fr");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.getByRole("button", { name: "Annuler" }).click();
  await expectGrid(page, PUZZLE);
});

test("with storage blocked, a change of language costs no move", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  await open(page);
  await enter(page, 1, "7");
  await fromMenu(page, "Settings");
  await chooseLanguage(page, "日本語");
  await expectLanguage(page, "ja");
  await expectGrid(page, PLAYED);
  expect(await board(page).evaluate((element) => element.canUndo)).toBe(true);
});

test.describe("in a German browser", () => {
  test.use({ locale: "de" });

  test("no English shows while the language loads", async ({ page, context }) => {
    let allow;
    const allowed = new Promise((resolve) => (allow = resolve));
    await context.route("**/locales/**", (route) => allowed.then(() => route.continue()));
    const asked = page.waitForRequest("**/locales/de/page.js*");
    await page.goto(`./#p=${PUZZLE}`, { waitUntil: "commit" });
    await asked;
    // The end of the logo.
    await expect(page.getByText(/[a-z]{3}/i).filter({ visible: true })).toHaveText(["qed"]);
    await expect(page).toHaveTitle("Sudoqed");
    allow();
    await expect(page.getByText("Notizen", { exact: true })).toBeVisible();
  });

  test("a language that cannot be loaded leaves English, and comes with the connection", async ({ page, context }) => {
    await context.route("**/locales/**", (route) => route.abort());
    await open(page);
    await expectLanguage(page, "en");
    await expect(page.locator(".toast")).toContainText("Deutsch could not be loaded");
    await page.getByRole("button", { name: "Hint" }).click();
    await expect(page.locator("#panel")).toContainText("Look at");

    await context.unroute("**/locales/**");
    await context.setOffline(true);
    await context.setOffline(false);
    await expectLanguage(page, "de");
    await expect(cell(page, 1)).toHaveAccessibleName("Zeile 1, Spalte 2, leer");
  });

  test("a hint that points says “diese Zelle” in its right case, and names no cell", async ({ page }) => {
    await page.addInitScript(() => (localStorage["sudoqed.settings"] = '{"version": 1, "pointing": true}'));
    await open(page);
    for (const next of ["Technik", "Begründung", "anwenden"]) {
      await page.locator("#hint").click();
      await expect(page.locator("#hint")).toContainText(next);
    }
    await expect(page.locator("#panel .reason")).toContainText("außer dieser Zelle");
    await expect(page.locator("#panel .reason")).not.toContainText(/r\dc\d/);
  });
});

/** Runs in the page: all that can be read or heard. */
function allWords() {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  const elements = within(document.body).filter((element) => !element.matches("noscript, h1 *, option[lang]"));
  return elements.flatMap((element) => [
    ...["aria-label", "title", "placeholder", "label"].map((name) => element.getAttribute(name) ?? ""),
    ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
  ]);
}

/** Runs in the page: the controls whose words spill out of them, or that are off the screen's side. */
function overflowing() {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const keys = front.querySelector("sudoqed-keypad")?.shadowRoot.querySelectorAll(".actions button") ?? [];
  const isFaulty = (element) => {
    const { left, right, width } = element.getBoundingClientRect();
    return width > 0 && (element.scrollWidth > element.clientWidth + 1 || left < -1 || right > innerWidth + 1);
  };
  const elements = [...front.querySelectorAll("button, .chip, h2, th, .dialog-body, #panel"), ...keys];
  return elements.filter(isFaulty).map((element) => element.textContent.slice(0, 60));
}

for (const tag of TAGS.filter((tag) => tag !== "en")) {
  test.describe(`on a phone in ${tag}`, () => {
    test.use({ ...PHONE, locale: tag });

    test("every screen fits, and has no English left", async ({ page }) => {
      test.slow();
      const wordsIn = (text) => text.toLowerCase().match(/\p{Script=Latin}{3,}/gu) ?? [];
      // Ids, slots and comments are English in every language's files.
      const shown = messagesOf(tag, ["board", "page", "engine"]).replace(/^#.*|^\s*[.\w-]+ =|\$[\w-]+|\[.*?\]/gm, "");
      const known = new Set(wordsIn(shown));
      const english = new Set(wordsIn(messagesOf("en", ["board", "page", "engine"])));
      await tour(page, tag, async (screen) => {
        const words = wordsIn((await page.evaluate(allWords)).join(" "));
        const left = [...new Set(words)].filter((word) => english.has(word) && !known.has(word));
        expect.soft(left, `English on ${screen}`).toEqual([]);
        expect.soft(await page.evaluate(overflowing), `overflow on ${screen}`).toEqual([]);
      });
    });
  });
}
