import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { solve } from "../../build/package/index.js";
import { accessibilityFaults } from "./board.js";
import {
  button,
  dialog,
  enter,
  expectGrid,
  finish,
  fromMenu,
  line,
  open,
  PAPER,
  PUZZLE,
  panel,
  STUCK,
  test,
  withDigit,
} from "./page.js";

const dailyButton = (page) => page.locator("#daily");

async function playDaily(page, day) {
  await dailyButton(page).click();
  await dialog(page)
    .getByRole("button", { name: new RegExp(` ${day} May`) })
    .click();
  await button(dialog(page), "Easy").click();
  await expect(page.getByTitle("About this puzzle")).toContainText(`Daily ${day} May`);
}

const solveOnPage = async (page) => finish(page, (await solve(await line(page))).solutions[0].join(""));

test("past dailies build a streak, which outlasts the games, as the times do", async ({ page }) => {
  await page.clock.setFixedTime("2027-05-05T09:00");
  await open(page);
  await expect(dailyButton(page)).toHaveAccessibleName("Daily, today's is waiting");
  for (const day of [2, 4, 5]) {
    await playDaily(page, day);
    await solveOnPage(page);
  }
  await expect(panel(page)).toContainText("Your streak is 2 days.");
  await open(page, STUCK);
  await fromMenu(page, "Saved games");
  await button(dialog(page), "Remove the solved ones").click();
  await page.clock.setFixedTime("2027-05-06T09:00");
  await page.reload();
  await expect(dailyButton(page)).toHaveAccessibleName("Daily, today's is waiting, streak of 2 days");
  await dailyButton(page).click();
  await expect(dialog(page).getByRole("button", { name: /May, solved$/ })).toHaveText(["2", "4", "5"]);
  await expect(button(dialog(page), "Friday,? 7 May")).toBeDisabled();
  await expect(dialog(page).getByRole("row", { name: /^Easy/ }).getByRole("cell").first()).toHaveText("3");
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("the finish names the techniques used and hinted, and each leads to its lesson", async ({ page }) => {
  await open(page, STUCK);
  for (const rung of ["Where to look", "Skyscraper"]) {
    await button(page, "Hint").click();
    await expect(panel(page).getByRole("heading")).toHaveText(rung);
  }
  await solveOnPage(page);
  await expect(panel(page).getByRole("group", { name: "Our path used" }).getByRole("button").first()).toHaveText(
    "Skyscraper",
  );
  await panel(page).getByRole("group", { name: "took a hint" }).getByRole("button", { name: "Skyscraper" }).click();
  await expect(dialog(page).getByRole("heading").first()).toHaveText("One-digit patterns");
});

test("a backup moves everything, twice is as once, and games that went different ways are both kept", async ({
  page,
  browser,
}) => {
  const exported = async (from) => {
    await fromMenu(from, "Back up");
    const [file] = await Promise.all([from.waitForEvent("download"), button(dialog(from), "Export").click()]);
    await from.keyboard.press("Escape");
    return readFileSync(await file.path());
  };
  const imported = async (into, buffer, words) => {
    await fromMenu(into, "Back up");
    await dialog(into)
      .locator("[type=file]")
      .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
    await expect(dialog(into)).toContainText(words);
    await into.keyboard.press("Escape");
  };
  await open(page);
  await enter(page, 1, "7");
  const first = await exported(page);
  const phone = await browser.newPage({ serviceWorkers: "block", baseURL: new URL(".", page.url()).href });
  await open(phone, PAPER);
  await imported(phone, first.subarray(0, 200), "damaged or cut short");
  await imported(phone, first, "Added 1 item;");
  await phone.goto(`./#p=${PUZZLE}`);
  await expectGrid(phone, withDigit(PUZZLE, 1, "7"));

  await enter(phone, 2, "6");
  await imported(phone, first, "Added 0 items; 1 here already");
  await enter(page, 3, "3");
  const second = await exported(page);
  await imported(phone, second, "Added 1 item;");
  await imported(phone, second, "Added 0 items;");
  await fromMenu(phone, "Saved games");
  await expect(dialog(phone).getByRole("button", { name: /% filled/ })).toHaveCount(2);
  await phone.close();
});
