import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { button, dialog, expectGrid, fromMenu, isSolved, open, PHONE, PUZZLE, STUCK, test } from "./page.js";

const AXE = await readFile(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** The height in points below which a page holds only its number. */
const FOOTER = 40;

const bench = (page) => page.getByRole("dialog", { name: "Make and print" });
const cards = (page) => bench(page).getByRole("listitem");
const digitsOf = (line) => [...line].map((symbol) => Number(symbol) || 0);

async function openBench(page, puzzle = PUZZLE) {
  await open(page, puzzle);
  await fromMenu(page, "Make and print");
}

async function make(page, count) {
  await bench(page).getByLabel("How many").fill(String(count));
  await button(bench(page), "Make puzzles").click();
}

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

async function savedLines(page) {
  await button(bench(page), "Save").click();
  const { bytes } = await downloaded(page, button(dialog(page), "Download"));
  return bytes.toString().trim().split("\n");
}

/** The size, the words, and each lone digit with its place, of every page. */
async function readPdf(bytes) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    const digits = items
      .filter((item) => /^[1-9]$/.test(item.str))
      .map(({ str, transform: [, , , , x, y] }) => ({ digit: Number(str), x, y }))
      .filter(({ y }) => y > FOOTER);
    pages.push({ width: page.view[2], text: items.map((item) => item.str).join(" "), digits });
  }
  return pages;
}

/** Lays digits out in a 9x9 by their places on the page, given that they reach all four of its sides. */
function gridOf(digits) {
  const line = (axis) => {
    const [low, high] = [Math.min, Math.max].map((end) => end(...digits.map((digit) => digit[axis])));
    return (digit) => Math.round((8 * (digit[axis] - low)) / (high - low));
  };
  const [column, row, grid] = [line("x"), line("y"), Array(81).fill(0)];
  for (const digit of digits) grid[(8 - row(digit)) * 9 + column(digit)] = digit.digit;
  return grid;
}

test("fifty puzzles are made, and their booklet holds their clues and answers", async ({ page }) => {
  await openBench(page);
  await bench(page).getByText("More options").click();
  await bench(page).getByLabel("Seed").fill("7");
  await make(page, 50);
  await expect(bench(page)).toContainText("Made 50 puzzles from seed 7.");
  const puzzles = (await savedLines(page)).map(digitsOf);
  expect(new Set(puzzles.map(String)).size).toBe(50);

  await button(bench(page), "Booklet").click();
  await dialog(page).getByLabel("Title", { exact: true }).fill("Énigmes <b> & co");
  await dialog(page).getByLabel("Paper").selectOption("Letter (8.5 × 11 in)");
  await dialog(page).getByLabel("6", { exact: true }).check();
  const { name, bytes } = await downloaded(page, button(dialog(page), "Download"));
  const pages = await readPdf(bytes);
  expect(name).toMatch(/^Énigmes.*co\.pdf$/);
  expect(pages[0].width).toBe(612);
  expect(pages[0].text).toContain("Énigmes <b> & co");
  expect(pages[0].text).toMatch(/easy/i);

  const printed = pages.flatMap(({ digits }) => digits);
  for (const puzzle of puzzles) {
    const clues = puzzle.filter(Boolean);
    const digits = printed.splice(0, clues.length);
    expect(digits.map(({ digit }) => digit)).toEqual(clues);
    if (puzzle.slice(0, 9).some(Boolean) && puzzle.some((digit, cell) => digit && cell % 9 === 0)) {
      expect(gridOf(digits)).toEqual(puzzle);
    }
  }
  for (const puzzle of puzzles) {
    const answer = gridOf(printed.splice(0, 81));
    expect(isSolved(answer) && puzzle.every((digit, cell) => !digit || digit === answer[cell])).toBe(true);
  }
  expect(printed).toEqual([]);
});

test("a book gets its size, its parts and the user's font, and a warning keeps the dialog open", async ({ page }) => {
  await openBench(page, [...PUZZLE].reverse().join(""));
  await button(bench(page), "Add to my puzzles").click();
  await openBench(page);
  await button(bench(page), "Add to my puzzles").click();
  await button(bench(page), "Booklet").click();
  const field = (label) => dialog(page).getByLabel(label, { exact: true });
  await field("Title").fill("Судоку Սուդոկու");
  await field("Paper").selectOption("Other size");
  await field("Width and height").fill("5.5 x 8.5 in");
  await dialog(page).getByText("Options for a book").click();
  await field("Title page").check();
  await field("Author").fill("数独");
  await field("A chapter for each level").check();
  await field("Gutter").fill("6mm");
  await field("First number").fill("41");
  await button(dialog(page), "Download").click();
  await expect(dialog(page).getByRole("alert")).toContainText("no font has Ս (U+054D)");

  await dialog(page).locator("[type=file]").setInputFiles("crates/core/tests/printing/fonts/armenian.ttf");
  const pages = await readPdf((await downloaded(page, button(dialog(page), "Download"))).bytes);
  expect(pages[0]).toMatchObject({ width: 396, text: expect.stringMatching(/Судоку\s+Սուդոկու.*数独/) });
  expect(pages[2].text).toContain("Contents");
  expect(pages[5].text).toMatch(/No\. 41.*No\. 42/);
  await expect(dialog(page)).toContainText("Puzzles 1 and 2 of the input are equivalent");
});

test("a title needs no font of ours that cannot be loaded, if the user's own has its characters", async ({ page }) => {
  await page.route(/fonts\/(ja|zh-Hans)\.js/, (route) => route.abort());
  await openBench(page);
  await button(bench(page), "Add to my puzzles").click();
  await button(bench(page), "Booklet").click();
  const field = (label) => dialog(page).getByLabel(label, { exact: true });
  await field("Title").fill("数独");
  await button(dialog(page), "Download").click();
  await expect(dialog(page).getByRole("alert")).toContainText("could not be loaded");
  await dialog(page).locator("[type=file]").setInputFiles("crates/core/fonts/noto-ja-regular.otf");
  const pages = await readPdf((await downloaded(page, button(dialog(page), "Download"))).bytes);
  expect(pages[0].text).toContain("数独");
});

test("puzzles with a range of clues are saved as an SVG each, with their answers", async ({ page }) => {
  await openBench(page);
  await bench(page).getByLabel("Range").check();
  await bench(page).getByLabel("At least").fill("41");
  await bench(page).getByLabel("At most").fill("43");
  await make(page, 3);
  await expect(cards(page)).toHaveText(Array(3).fill(/4[123] clues/));
  await button(bench(page), "Save").click();
  await dialog(page).getByLabel("Format").selectOption("SVG pictures, in a zip file");
  const { name, bytes } = await downloaded(page, button(dialog(page), "Download"));
  // The files of this zip are stored as they are.
  const files = [...bytes.toString("latin1").matchAll(/(\w+-\d)\.svg(<svg.*?<\/svg>)/gs)];
  const digits = Object.fromEntries(files.map(([, file, svg]) => [file, String(svg.match(/<text/g).length)]));
  expect(name).toBe("sudoku.zip");
  for (const number of [1, 2, 3]) {
    expect([digits[`puzzle-${number}`], digits[`answer-${number}`]].join()).toMatch(/^4[123],81$/);
  }
});

test("a drawn pattern is filled, and the puzzle opens on the board while the rest stay", async ({ page }) => {
  await openBench(page);
  await bench(page).getByLabel("Pattern", { exact: true }).check();
  await button(bench(page), "As on the board").click();
  await bench(page).getByRole("gridcell", { name: "r1c2" }).click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await make(page, 2);
  await expect(cards(page)).toHaveCount(2);
  const [, second] = await savedLines(page);
  const drawn = digitsOf(PUZZLE).map((digit, cell) => digit > 0 || [1, 2, 78, 79].includes(cell));
  expect(digitsOf(second).map(Boolean)).toEqual(drawn);

  await button(cards(page).last(), "Open").click();
  await expectGrid(page, second);
  await fromMenu(page, "Make and print");
  await button(bench(page), "Remove all").click();
  await expect(cards(page)).toHaveCount(0);
  await button(bench(page), "Undo").click();
  await expect(cards(page)).toHaveCount(2);
});

test("cancelling keeps what is finished", async ({ page }) => {
  await openBench(page);
  await bench(page).getByLabel("Level").selectOption("Extreme");
  await make(page, 1000);
  await expect(cards(page).first()).toBeVisible();
  await button(bench(page), "Cancel").click();
  await expect(bench(page)).toContainText(/Stopped after \d+ of 1,000 puzzles/);
  await expect(bench(page)).toContainText(`Stopped after ${await cards(page).count()} of`);
  expect(await savedLines(page)).toHaveLength(await cards(page).count());
});

test("impossible options get their reason, and a near miss says how it differs", async ({ page }) => {
  await openBench(page);
  await bench(page).getByLabel("Number", { exact: true }).check();
  await bench(page).getByLabel("Number of clues").fill("16");
  await make(page, 1);
  await expect(bench(page).getByRole("alert")).toContainText("it takes 17");
  await bench(page).getByLabel("Number of clues").fill("17");
  await expect(bench(page).getByLabel("Symmetry").locator("option:checked")).toHaveText("None");
  await bench(page).getByLabel("Symmetry").selectOption({ label: "Half turn" });
  await bench(page).getByText("More options").click();
  await bench(page).getByLabel("Seconds for each").fill("1");
  await make(page, 1);
  await expect(cards(page)).toContainText("clues, not 17");
});

test("the search for a rare puzzle shows the best so far, and a cancel keeps it", async ({ page }) => {
  await openBench(page);
  await bench(page).getByText("More options").click();
  await bench(page).getByLabel("Lowest rating").fill("11.9");
  await make(page, 1);
  await expect(bench(page)).toContainText(/Best so far: \d+ clues, rated \d+\.\d/);
  await button(bench(page), "Cancel").click();
  await expect(cards(page)).toContainText("below 11.9");
});

test("the hint on the board is saved as a picture and as a page", async ({ page }) => {
  await open(page, STUCK);
  await button(page, "Solve").click();
  await expect.poll(() => page.locator("#board").evaluate((board) => board.path?.steps.length)).toBeGreaterThan(0);
  await page.locator("#board").evaluate((board) => Object.assign(board, { step: 0 }));
  await fromMenu(page, "Make and print");
  const svg = await downloaded(page, button(bench(page), "SVG"));
  expect([svg.name, svg.bytes.toString()]).toEqual(["Skyscraper.svg", expect.stringContaining("<svg")]);
  const [sheet] = await readPdf((await downloaded(page, button(bench(page), "PDF"))).bytes);
  expect(sheet.text).toContain("Skyscraper");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("the workbench fits, and passes the accessibility audit", async ({ page }) => {
    await openBench(page);
    await make(page, 2);
    await expect(cards(page).first()).toBeInViewport();
    await expect(cards(page).first().locator("img")).not.toHaveJSProperty("naturalWidth", 0);
    await bench(page).getByLabel("Pattern", { exact: true }).check();
    await bench(page).getByText("More options").click();
    await page.evaluate(AXE);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() => globalThis.axe.run("dialog[open]", { preload: false }));
      expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
    }
    const body = bench(page).locator(".dialog-body");
    expect(await body.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  });
});

test("the puzzles made outlast their tab, and two tabs add to one list", async ({ page, context }) => {
  await openBench(page);
  await make(page, 2);
  await expect(cards(page)).toHaveCount(2);
  const second = await context.newPage();
  await openBench(second);
  await make(second, 1);
  await expect(cards(page)).toHaveCount(3);
  for (const tab of [page, second]) await tab.close();
  const later = await context.newPage();
  await openBench(later);
  await expect(cards(later)).toHaveCount(3);
});
