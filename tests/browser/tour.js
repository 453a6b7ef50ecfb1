// A walk through the page's main screens and dialogs, in any language.
import { readFileSync } from "node:fs";
import { expect as quickly } from "@playwright/test";
import { filesOf } from "../../scripts/site/languages.js";
import { Language } from "../../www/lib/languages/language.js";
import { cell, dialog, expectGrid, finish, PICTURES, PUZZLE, paste, SOLUTION, STUCK } from "./page.js";

/** The text of a language's files. */
export const messagesOf = (tag, parts = ["board", "page"]) =>
  parts.flatMap((part) => filesOf(tag, part).map((file) => readFileSync(file, "utf8"))).join("\n");

/** Gives that language's message for an id. */
export const wordsOf = (tag) => new Language(tag, messagesOf(tag)).t;

const expect = quickly.configure({ timeout: 30_000 });

const THERMO = { size: 6, givens: Array(36).fill(0), constraints: [{ type: "thermo", cells: [0, 1, 2] }] };

/** @param look called at each screen, with its name */
export async function tour(page, tag, look) {
  const t = wordsOf(tag);
  const front = async () => ((await dialog(page).count()) ? dialog(page) : page);
  const press = async (id, slots) =>
    (await front())
      .getByRole("button", { name: t(id, slots) })
      .first()
      .click();
  const see = async (id, slots) => expect((await front()).getByText(t(id, slots)).first()).toBeVisible();
  const close = async () => {
    await page.keyboard.press("Escape");
    await expect(dialog(page)).toHaveCount(0);
  };
  const fromMenu = async (id) => {
    await page.locator("#menu").click();
    await press(id);
    await expect(dialog(page).getByRole("heading").first()).not.toHaveText(t("menu"));
  };

  await page.goto(`./#p=${STUCK}`);
  await expectGrid(page, STUCK);
  await expect(page.locator("#about")).toContainText(t("level-hard"));
  await look("play");
  await press("key-more");
  for (const next of ["hint-technique", "hint-why", "hint-apply"]) {
    await page.locator("#hint").click();
    await expect(page.locator("#hint")).toHaveText(t(next));
    await look(next);
  }
  await page.locator("#solve").click();
  await see("end-logic");
  await look("solve");
  await press("step-first");
  await look("step");
  await page.locator("#leave").click();

  await page.locator("#menu").click();
  await look("menu");
  await close();
  await page.locator("#new").click();
  await see("variants-more");
  await look("new");
  await close();
  await page.locator("#about").click();
  await expect(dialog(page).locator(".badge")).toBeVisible();
  await look("about");
  await close();
  for (const id of ["daily", "games", "share", "open", "backup", "help", "analyse", "workbench"]) {
    await fromMenu(`menu-${id}`);
    await look(id);
    await close();
  }
  await fromMenu("menu-settings");
  await look("settings");
  await press("techniques.detail");
  await see("techniques-order");
  await look("techniques");
  await page.keyboard.press("Escape");
  await close();

  await fromMenu("menu-learn");
  await look("lessons");
  await press("lesson-subsets.gist");
  await expect(dialog(page).locator(".learn-example")).toBeVisible();
  await look("lesson");
  await press("study-practise");
  await see("study-check");
  await look("drill");
  await close();

  await fromMenu("menu-editor");
  await see("solutions-at-least.all-rules", { count: 1000 });
  await look("editor");
  await dialog(page)
    .getByRole("radio", { name: t("rules"), exact: true })
    .check();
  await look("editor-rules");
  await close();

  await fromMenu("menu-scan");
  await look("scan");
  await dialog(page).locator("input[type=file]").last().setInputFiles(`${PICTURES}/four.png`);
  await see("scan-verdict.unique");
  await look("review");
  await close();

  await paste(page, JSON.stringify(THERMO));
  await see("several-solutions");
  await look("variant");
  await press("dismiss");

  await page.goto(`./#p=${PUZZLE}`);
  await expectGrid(page, PUZZLE);
  await cell(page, 1).click();
  await page.keyboard.press("6");
  await page.locator("#hint").click();
  await see("mistakes-title", { count: 1 });
  await look("mistake");
  await page.locator("#hint").click();
  await see("mended.text");
  await finish(page, SOLUTION);
  await see("finish-needed");
  await look("finish");

  await page.locator("#menu").click();
  await press("menu-paper");
  await see("clues-start");
  await look("paper");
  await page.keyboard.type("11");
  await expect(page.locator(".card.error p")).not.toBeEmpty();
  await look("clash");
}
