// What a first visit loads, and that the rest comes when it is needed.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { explain, format, generate } from "../../build/package/index.js";
import { board, button, expectGrid, open, PAPER, PUZZLE, panel, SOLUTION, STUCK, solveButton, test } from "./page.js";

const MOST_GZIPPED_BYTES = 450_000;
const REST = "sudoqed-rest.wasm";

/** The names of the site's files that the page and its workers ask for. */
function watchFiles(context) {
  const files = new Set();
  context.on("request", (request) => files.add(new URL(request.url()).pathname.split("/").pop() || "index.html"));
  return files;
}

async function expectHint(page) {
  await button(page, "Hint").click();
  await expect(panel(page)).toContainText("Where to look");
}

test("a first visit loads at most 450 kB up to its first hint", async ({ page, context }) => {
  const files = watchFiles(context);
  await open(page);
  await expectHint(page);
  const sizes = [...files].map((file) => gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length);
  expect(files).toContain("sudoqed-first.wasm");
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(MOST_GZIPPED_BYTES);
});

test("everyday puzzles are hinted and solved without the rest of the engine", async ({ page, context }) => {
  const files = watchFiles(context);
  for (const puzzle of [PAPER, STUCK, PUZZLE]) {
    await open(page, puzzle);
    await expectHint(page);
  }
  await solveButton(page).click();
  await expectGrid(page, SOLUTION);
  await expect(panel(page)).toContainText("Solved by logic");
  expect(files).not.toContain(REST);
});

for (const locale of ["de", "ja"]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("a hint in another language needs no more of the engine", async ({ page, context }) => {
      const files = watchFiles(context);
      await open(page, STUCK);
      await page.locator("#hint").click();
      await expect(page.locator("#panel .stages")).toBeVisible();
      expect(files).not.toContain(REST);
    });
  });
}

test("a variant loads the rest, and gets the path that the whole engine gives", async ({ page, context }) => {
  const files = watchFiles(context);
  const puzzle = await generate({ size: 6, variant: "killer", seed: 1 });
  await page.goto(`./#p=${(await format(puzzle, { to: "link" })).trim().replace(/^.*#p=/, "")}`);
  await solveButton(page).click();
  await expect(panel(page)).toContainText("Solved by logic");
  expect(files).toContain(REST);
  const texts = await board(page).evaluate(({ path }) => path.steps.map(({ text }) => text));
  expect(texts).toEqual((await explain(puzzle)).steps.map(({ text }) => text));
});

test("if the rest cannot be loaded the page says so, and tries again", async ({ page, context }) => {
  await context.route(`**/${REST}`, (route) => route.abort());
  await open(page);
  await button(page, "New puzzle").click();
  await button(page.getByRole("dialog"), "Generate").click();
  await expect(page.getByText("could not be loaded")).toBeVisible();
  await context.unroute(`**/${REST}`);
  await button(page.getByRole("dialog"), "Generate").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect.poll(() => board(page).evaluate(({ values }) => values.join(""))).not.toBe(PUZZLE.replaceAll(".", "0"));
});
