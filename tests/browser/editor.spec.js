import { expect } from "@playwright/test";
import { accessibilityFaults, cellOf, drag, gesture, middle, read } from "./board.js";
import {
  board,
  button,
  dialog,
  digits,
  enter,
  expectGrid,
  fromMenu,
  isSolved,
  open,
  PHONE,
  panel,
  paste,
  STUCK,
  test,
} from "./page.js";

/** Cages with one solution and no clue. */
const KILLER = [
  [[0, 1], 3],
  [[2, 6], 4],
  [[3, 7], 6],
  [[4, 8], 5],
  [[5, 9], 5],
  [[10, 11, 15], 8],
  [[12], 4],
  [[13, 14], 5],
];

async function openEditor(page, size) {
  await open(page);
  await fromMenu(page, "Draw a variant");
  await dialog(page).getByLabel("Size").selectOption(`${size}×${size}`);
  return dialog(page).locator("sudoqed-board");
}
const said = (page) => dialog(page).locator(".announcer");

test("a small killer is drawn, solved, and explained step by step", async ({ page }) => {
  const canvas = await openEditor(page, 4);
  for (const [cells, sum] of KILLER) {
    await drag(canvas, cells);
    await page.keyboard.type(String(sum));
  }
  await expect(dialog(page)).toContainText("8 cages; every cell is in one.");
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(dialog(page), "Done").click();
  await expectGrid(page, ".".repeat(16));
  await button(page, "Solve").click();
  await expect.poll(async () => isSolved(await digits(page))).toBe(true);
  const grid = await digits(page);
  for (const [cells, sum] of KILLER) expect(cells.reduce((total, cell) => total + grid[cell], 0)).toBe(sum);

  // Search fills the grid before the steps have come.
  await expect.poll(async () => (await read(board(page), "path")).solved).toBe(true);
  const { steps } = await read(board(page), "path");
  expect(steps.some(({ technique }) => technique.includes("cage"))).toBe(true);
  await button(page, "First").click();
  for (const [index, { text }] of steps.entries()) {
    await expect.poll(() => read(board(page), "step")).toBe(index);
    await expect(panel(page)).toContainText(text);
    await button(page, "Next step").click();
  }
  expect(await digits(page)).toEqual(grid);
});

test("a sum that cannot be made is named and marked, and is mended by keyboard", async ({ page }) => {
  const canvas = await openEditor(page, 9);
  await canvas.evaluate((element) => element.focus());
  for (const key of ["ArrowDown", "Shift+ArrowRight", "2"]) await page.keyboard.press(key);
  await expect(dialog(page).getByRole("alert")).toContainText("The cage at r2c1 has the sum 2");
  await expect(cellOf(canvas, 9)).toHaveAccessibleName(/cage of 2 with sum 2, clashes/);
  await button(dialog(page), "Done").click();
  await expect(dialog(page)).toBeVisible();

  await canvas.evaluate((element) => element.focus());
  for (const key of ["Space", "1", "7"]) await page.keyboard.press(key);
  await expect(said(page)).toHaveText("Cage of 2 cells with sum 17");
  await expect(dialog(page).getByRole("alert")).toHaveCount(0);
  await page.keyboard.press("Delete");
  await expect(said(page)).toHaveText("Removed 1 cage");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Escape");
  await fromMenu(page, "Draw a variant");
  expect((await read(canvas, "puzzle")).cages).toEqual([{ sum: 17, cells: [9, 10] }]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a jigsaw with diagonals is drawn by touch, and its last region draws itself", async ({ page }) => {
    const canvas = await openEditor(page, 4);
    const trace = async (cells) =>
      gesture(page, await Promise.all(cells.map(async (cell) => [await middle(cellOf(canvas, cell))])));
    await dialog(page).getByRole("radio", { name: "Regions" }).tap();
    await trace([4, 0, 1, 2, 3]);
    await expect(dialog(page)).toContainText("That is 5 cells, but a region has 4.");
    await cellOf(canvas, 3).tap();
    await expect(said(page)).toHaveText("Region 1 drawn");
    await button(dialog(page), "Done").tap();
    await expect(dialog(page).getByRole("alert")).toHaveText("The jigsaw still needs 2 more regions.");
    await trace([3, 7, 6, 5]);
    await trace([12, 8, 9, 10]);
    await dialog(page).getByRole("switch", { name: "Diagonals" }).tap();
    await button(dialog(page), "Done").tap();
    const regions = [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3];
    await expect.poll(() => read(board(page), "puzzle")).toMatchObject({ diagonals: true, regions });
  });
});

test("a drawing outlasts a reload", async ({ page }) => {
  await drag(await openEditor(page, 4), [0, 1]);
  await page.keyboard.type("3");
  await page.reload();
  await fromMenu(page, "Draw a variant");
  await expect(cellOf(dialog(page).locator("sudoqed-board"), 1)).toHaveAccessibleName(/cage of 2 with sum 3/);
});

test("a drawing outlasts its tab, and is offered, not imposed, on another puzzle", async ({ page, context }) => {
  await drag(await openEditor(page, 4), [0, 1]);
  await page.keyboard.type("3");
  await page.close();

  const later = await context.newPage();
  await open(later, STUCK);
  await paste(later, JSON.stringify({ size: 6, givens: Array(36).fill(0), diagonals: true }));
  await expectGrid(later, ".".repeat(36));
  await fromMenu(later, "Draw a variant");
  const canvas = dialog(later).locator("sudoqed-board");
  expect(await read(canvas, "puzzle")).toMatchObject({ size: 6, diagonals: true });
  await button(dialog(later), "Go on with an earlier drawing").click();
  await expect(cellOf(canvas, 1)).toHaveAccessibleName(/cage of 2 with sum 3/);
});

test("the editor keeps a title just typed, and clues typed since it was last open", async ({ page }) => {
  await open(page);
  await button(page, "Copy from paper").click();
  await page.keyboard.type("12");
  await button(page, "Size and rules").click();
  await dialog(page).getByLabel("Title").fill("Sunday");
  await button(dialog(page), "Draw rules").click();
  await drag(dialog(page).locator("sudoqed-board"), [9, 10]);
  await page.keyboard.type("17");
  await button(dialog(page), "Close").click();
  await enter(page, 2, "3");
  await fromMenu(page, "Draw a variant");
  await button(dialog(page), "Done").click();
  await expect
    .poll(() => read(board(page), "puzzle"))
    .toMatchObject({ title: "Sunday", cages: [{ sum: 17, cells: [9, 10] }] });
  await expectGrid(page, "123".padEnd(81, "."));
});

const constraintsOf = async (canvas) => (await read(canvas, "puzzle")).constraints;

async function chooseKind(page, name) {
  await dialog(page).getByRole("radio", { name: "Rules" }).check();
  await dialog(page).getByLabel("Kind").selectOption(name);
}

test("each way that a constraint lies is drawn by pointer, and undone", async ({ page }) => {
  const canvas = await openEditor(page, 6);
  const drawings = [
    ["Thermometer", [0, 1, 8], "", { type: "thermo", cells: [0, 1, 8] }],
    ["Arrow", [5, 11, 17], "", { type: "arrow", bulb: [5], cells: [11, 17] }],
    ["White dot", [12, 13], "2", { type: "difference", cells: [12, 13], value: 2 }],
    ["Quadruple", [21, 14], "12", { type: "quadruple", cells: [14, 15, 20, 21], digits: [1, 2] }],
    ["Sandwich", [28, 27], "5", { type: "sandwich", cells: [29, 28, 27, 26, 25, 24], value: 5 }],
    ["Little killer", [18, 25], "12", { type: "little-killer", cells: [18, 25, 32], value: 12 }],
  ];
  for (const [index, [name, cells, number, expected]] of drawings.entries()) {
    await chooseKind(page, name);
    await drag(canvas, cells);
    await page.keyboard.type(number);
    await expect.poll(async () => (await constraintsOf(canvas))?.[index], name).toEqual(expected);
  }
  await chooseKind(page, "Clone");
  await drag(canvas, [30, 31]);
  await cellOf(canvas, 3).click();
  await expect
    .poll(async () => (await constraintsOf(canvas))[6])
    .toEqual({ type: "clone", cells: [30, 31], copy: [3, 4] });
  await chooseKind(page, "Anti-king");
  await button(dialog(page), "Add").click();
  await dialog(page).getByText("8 constraints").click();
  await expect(dialog(page).getByRole("button", { name: /^Remove / })).toHaveCount(8);
  expect(await accessibilityFaults(page)).toEqual([]);
  await dialog(page)
    .getByRole("button", { name: /^Remove .*king/ })
    .click();
  await button(dialog(page), "Undo").click();
  await expect.poll(() => constraintsOf(canvas)).toHaveLength(8);
});

test("a thermometer and clues are set by keyboard, with solutions, true candidates and spare clues told", async ({
  page,
}) => {
  const canvas = await openEditor(page, 4);
  await expect(dialog(page)).toContainText("288 solutions.");
  await chooseKind(page, "Thermometer");
  await canvas.evaluate((element) => element.focus());
  for (const key of ["Shift+ArrowRight", "Shift+ArrowRight", "a"]) await page.keyboard.press(key);
  await expect(dialog(page)).toContainText("48 solutions.");
  await expect(cellOf(canvas, 1)).toHaveAccessibleName(/candidates 2 3/);

  await dialog(page).getByRole("radio", { name: "Clues" }).check();
  for (const [cell, digit] of [
    [3, "4"],
    [4, "3"],
    [6, "1"],
    [8, "2"],
    [9, "1"],
    [10, "4"],
  ]) {
    await cellOf(canvas, cell).click();
    await page.keyboard.press(digit);
  }
  await expect(dialog(page)).toContainText("One solution.");
  await button(dialog(page), "What can go?").click();
  await expect.poll(async () => (await read(canvas, "flags")).focus).toContain(8);
  await button(dialog(page), "A solver's path").click();
  await expectGrid(page, "1234341221434321");
  await expect(panel(page)).toContainText("Solved by logic");
});

test("cages that conflict are named, a split cage is pointed out, and 25 stays 25", async ({ page }) => {
  const canvas = await openEditor(page, 4);
  for (const [cells, sum] of [
    [[0, 1], "3"],
    [[14, 15], "5"],
    [[2, 3], "4"],
  ]) {
    await drag(canvas, cells);
    await page.keyboard.type(sum);
  }
  await expect(dialog(page).getByRole("alert")).toContainText(/r1c1.*r1c3/);
  expect((await read(canvas, "flags")).focus.toSorted()).toEqual([0, 1, 2, 3]);

  for (const cell of [4, 6]) await cellOf(canvas, cell).click();
  await page.keyboard.type("25");
  await expect(dialog(page).getByRole("alert")).toContainText("has the sum 25");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  for (const cell of [4, 6]) await cellOf(canvas, cell).click();
  await page.keyboard.type("5");
  await expect(dialog(page)).toContainText("The cage at r2c1 is in several pieces");
});

test("each Done changes the one draft", async ({ page }) => {
  await drag(await openEditor(page, 4), [0, 1]);
  await page.keyboard.type("3");
  await button(dialog(page), "Done").click();
  await fromMenu(page, "Draw a variant");
  await drag(dialog(page).locator("sudoqed-board"), [14, 15]);
  await page.keyboard.type("5");
  await button(dialog(page), "Done").click();
  await expect.poll(async () => (await read(board(page), "puzzle")).cages).toHaveLength(2);
  await fromMenu(page, "Saved games");
  await expect(dialog(page).getByRole("button", { name: /^Draft/ })).toHaveCount(1);
});

test.describe("on a phone's 12x12", () => {
  test.use(PHONE);

  test("a finger drags a line", async ({ page }) => {
    const canvas = await openEditor(page, 12);
    await chooseKind(page, "Renban");
    await gesture(page, await Promise.all([13, 14, 15].map(async (cell) => [await middle(cellOf(canvas, cell))])));
    await expect.poll(() => constraintsOf(canvas)).toEqual([{ type: "renban", cells: [13, 14, 15] }]);
  });
});

test("a change of size keeps the drawing, in the list of earlier ones", async ({ page }) => {
  await drag(await openEditor(page, 4), [0, 1]);
  await page.keyboard.type("3");
  await dialog(page).getByLabel("Size").selectOption("6×6");
  await page.reload();
  await fromMenu(page, "Draw a variant");
  await button(dialog(page), "Go on with an earlier drawing 4×4, 1 cage").click();
  await expect(cellOf(dialog(page).locator("sudoqed-board"), 1)).toHaveAccessibleName(/cage of 2 with sum 3/);
});

test("a line's straight gap is filled in, and a cage that cuts into another says so", async ({ page }) => {
  const canvas = await openEditor(page, 6);
  for (const cells of [
    [0, 1],
    [2, 1],
  ]) {
    await drag(canvas, cells);
    await page.keyboard.type("5");
  }
  await expect(dialog(page)).toContainText("It took the place of 1 other cage.");
  await chooseKind(page, "Thermometer");
  for (const cell of [14, 28]) await cellOf(canvas, cell).click();
  await button(dialog(page), "Add").click();
  await expect.poll(() => constraintsOf(canvas)).toEqual([{ type: "thermo", cells: [14, 21, 28] }]);
});

test("the editor does not give away a variant that is being played, and Done leads back to its game", async ({
  page,
}) => {
  await open(page);
  await paste(
    page,
    JSON.stringify({ size: 4, givens: Array(16).fill(0), cages: KILLER.map(([cells, sum]) => ({ cells, sum })) }),
  );
  await expectGrid(page, ".".repeat(16));
  await enter(page, 12, "4");
  await fromMenu(page, "Draw a variant");
  await expect(dialog(page)).toContainText("One solution.");
  await expect(dialog(page).getByRole("switch", { name: "True candidates" })).not.toBeChecked();
  await button(dialog(page), "Done").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectGrid(page, "............4...");
});
