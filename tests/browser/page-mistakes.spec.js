import { expect } from "@playwright/test";
import {
  announced,
  blanksOf,
  board,
  button,
  enter,
  expectGrid,
  open,
  PAPER,
  PAPER_SOLUTION,
  PUZZLE,
  panel,
  STUCK,
  test,
  withDigit,
} from "./page.js";

const [WRONG, ...LATER] = blanksOf(PAPER).slice(0, 11);
const WITH_LATER = LATER.reduce((grid, index) => withDigit(grid, index, PAPER_SOLUTION[index]), PAPER);

async function errThenPlayOn(page) {
  await open(page, PAPER);
  await enter(page, WRONG, "1");
  for (const index of LATER) await enter(page, index, PAPER_SOLUTION[index]);
  await button(page, "Hint").click();
  await expect(announced(page)).toContainText("row 1 column 3 is wrong");
}

test("mending a mistake keeps the ten moves after it, whatever the tool", async ({ page }) => {
  await errThenPlayOn(page);
  expect(await board(page).evaluate(({ flags }) => flags.mistake)).toEqual([WRONG]);
  for (const key of ["More tools", "Colour"]) await button(page, key).click();
  await button(page, "Hint: mend it").click();
  await expectGrid(page, WITH_LATER);
  await expect(panel(page)).toContainText("No mistake is left");
});

test("after going back twice, entering the right digit and a reload, the later moves can be had again", async ({
  page,
}) => {
  await errThenPlayOn(page);
  await button(panel(page), "Go back").click();
  await expectGrid(page, PAPER);
  await enter(page, WRONG, "2");
  await enter(page, 78, PAPER_SOLUTION[78]);
  await button(page, "Hint").click();
  await button(panel(page), "Go back").click();
  await expectGrid(page, PAPER);
  await enter(page, WRONG, "4");
  await page.reload();
  await button(panel(page), "Restore my later moves").click();
  await expectGrid(page, withDigit(withDigit(WITH_LATER, WRONG, "4"), 78, PAPER_SOLUTION[78]));
});

test("going back passes an earlier wrong digit in the same cell", async ({ page }) => {
  await open(page);
  await enter(page, 2, "6");
  await enter(page, 1, "9");
  await enter(page, 3, "3");
  await enter(page, 1, "4");
  await button(page, "Hint").click();
  await button(panel(page), "Go back").click();
  await expect(panel(page)).toContainText("You are back where all was right.");
  await expectGrid(page, withDigit(PUZZLE, 2, "6"));
});

test("on a puzzle with several solutions, an entry that leaves none is blamed, and not the clues", async ({ page }) => {
  await open(page, "12..34..21..43..");
  await enter(page, 2, "1");
  await button(page, "Hint").click();
  await expect(announced(page)).toHaveText("A mistake. The digit in row 1 column 3 is wrong.");
});

test("partial notes are not said to show what is left", async ({ page }) => {
  await open(page, STUCK);
  const advance = async (...stages) => {
    for (const stage of stages) {
      await button(page, "Hint").click();
      await expect(panel(page).getByRole("heading")).toHaveText(stage);
    }
  };
  await advance("Where to look", "Skyscraper", "Skyscraper");
  const [{ row, column, digit }] = await board(page).evaluate(({ preview }) => preview.eliminations);
  await enter(page, (row - 1) * 9 + column - 1, `Control+${digit}`);
  await advance("Where to look", "Skyscraper", "Skyscraper", "Ruled out");
  await expect(panel(page)).toContainText(`Your notes in r${row}c${column} do not list every digit`);
});
