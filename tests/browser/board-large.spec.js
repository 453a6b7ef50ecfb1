import { expect } from "@playwright/test";
import { accessibilityFaults, cellOf, embed, gesture, keyOf, middle, read, spoken, write } from "./board.js";
import { PHONE, test } from "./page.js";

/** A valid grid of square boxes, with every third cell blank. */
function sparse(side) {
  const size = side * side;
  const digit = (row, column) => ((row * side + Math.floor(row / side) + column) % size) + 1;
  return {
    size,
    givens: Array.from({ length: size * size }, (_, cell) =>
      cell % 3 ? digit(Math.floor(cell / size), cell % size) : 0,
    ),
  };
}

async function large(page, side) {
  const board = await embed(page, "<sudoqed-board></sudoqed-board>");
  await write(board, { puzzle: sparse(side), candidates: "auto" });
  return board;
}

// Looking cells up by role would name all 4,096 each time.
const at = (board, index) => board.locator("[role=gridcell]").nth(index);
const widthOf = async (board) => (await at(board, 0).boundingBox()).width;

test("numbers take two digits, or letters one", async ({ page }) => {
  const board = await large(page, 4);
  await cellOf(board, 0).click();
  await page.keyboard.type("12");
  await expect(spoken(board)).toContainText("12 in row 1, column 1");
  await page.keyboard.press("Control+z");
  await expect(cellOf(board, 0)).toHaveText("");
  await page.keyboard.type("1");
  await page.keyboard.press("ArrowDown");
  await expect(cellOf(board, 0)).toHaveText("1");
  await cellOf(board, 3).click();
  await page.keyboard.type("1");
  await expect(cellOf(board, 3)).toHaveText("1");

  await write(board, { symbols: "letters" });
  await page.keyboard.type("g");
  await expect(cellOf(board, 3)).toHaveText("G");
  expect((await read(board, "values"))[3]).toBe(16);
  expect((await read(board, "position")).symbols).toBe("123456789ABCDEFG");
  await keyOf(board, "Zoom in").click();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a 64x64 zooms by key and wheel, keeps its labels and cursor in view, and draws only the marks there", async ({
  page,
}) => {
  const board = await large(page, 8);
  const fitted = await widthOf(board);
  await expect(board.locator(".marks text")).toHaveCount(0);
  await at(board, 0).click();
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press("+");
  await page.keyboard.press("Control+End");
  await expect(at(board, 4095)).toBeInViewport({ ratio: 0.9 });
  await expect(at(board, 0)).not.toBeInViewport();
  for (const strip of [".rows", ".columns"]) await expect(board.locator(`${strip} .current`)).toBeInViewport();
  const drawn = await board.locator(".marks > g").count();
  expect(drawn).toBeGreaterThan(10);
  expect(drawn).toBeLessThan(200);

  const [zoomed, before] = [await widthOf(board), await middle(at(board, 3900))];
  await page.mouse.move(before.x, before.y);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await expect.poll(() => widthOf(board)).toBeGreaterThan(zoomed);
  expect(Math.abs((await middle(at(board, 3900))).x - before.x)).toBeLessThan(3);
  await page.keyboard.up("Control");
  await board.locator("[part=zoom] button").last().click();
  expect(await widthOf(board)).toBe(fitted);
});

test("a step is brought into view, large enough to read", async ({ page }) => {
  const board = await large(page, 6);
  const step = (cell) => ({
    name: "",
    text: "",
    captions: [],
    placements: [],
    eliminations: [],
    drawing: [{ shape: "candidate", cell, digit: 1, role: "removed", frame: 0 }],
  });
  await write(board, { mode: "steps", path: { puzzle: sparse(6), steps: [step(1290), step(3)] } });
  await expect(at(board, 1290)).toBeInViewport({ ratio: 0.9 });
  expect(await widthOf(board)).toBeGreaterThan(40);
  await write(board, { step: 1 });
  await expect(at(board, 3)).toBeInViewport({ ratio: 0.9 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two fingers zoom, one pans, and a tap selects", async ({ page }) => {
    const board = await large(page, 5);
    const [fitted, { x, y }] = [await widthOf(board), await middle(at(board, 312))];
    await gesture(
      page,
      [20, 40, 60, 80].map((reach) => [
        { x: x - reach, y },
        { x: x + reach, y },
      ]),
    );
    await expect.poll(() => widthOf(board)).toBeGreaterThan(fitted * 3.5);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    expect(Math.abs((await middle(at(board, 312))).x - x)).toBeLessThan(3);
    await gesture(page, [...[0, 20, 40, 60, 80, 100].map((shift) => [{ x: x - shift, y }]), 200]);
    await expect.poll(async () => (await middle(at(board, 312))).x).toBeLessThan(x - 30);
    expect(await read(board, "selection")).toEqual([]);
    await at(board, 312).tap();
    expect(await read(board, "selection")).toEqual([312]);
  });
});
