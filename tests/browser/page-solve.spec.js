import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { format, generate, hint } from "../../build/package/index.js";
import {
  announced,
  board,
  button,
  dialog,
  digits,
  enter,
  expectGrid,
  isSolved,
  line,
  open,
  PUZZLE,
  panel,
  paste,
  SOLUTION,
  STUCK,
  solveButton,
  solveMidGame,
  test,
  withDigit,
} from "./page.js";

const card = (page) => page.getByRole("group", { name: "This step" });
const rows = (page) => page.getByRole("treeitem");
const shown = (page) =>
  board(page).evaluate(({ path, step, frame }) => ({
    index: step,
    frame,
    step: path.steps[step],
    count: path.steps.length,
  }));

async function solve(page) {
  if (await board(page).evaluate(({ canUndo }) => canUndo)) await solveMidGame(page);
  else await solveButton(page).click();
  await expect(card(page)).toContainText("Solved by logic");
}

/** Singles, and then only the techniques named. */
async function chooseTechniques(page, ...ids) {
  await button(page, "Choose techniques").click();
  await dialog(page).getByLabel("Start from").selectOption("Up to easy");
  for (const id of ids) await dialog(page).locator(`[value="${id}"]`).check();
  await button(dialog(page), "Use these").click();
}

/** A 64x64 with a seeded 56% of its cells given, which is beyond our search. */
function hopelessGrid() {
  const [side, size] = [8, 64];
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const givens = Array.from({ length: size * size }, (_, index) => {
    const [row, column] = [Math.floor(index / size), index % size];
    return random() < 0.565 ? ((side * (row % side) + Math.floor(row / side) + column) % size) + 1 : 0;
  });
  return JSON.stringify({ size, givens });
}

test("Solve fills the grid, lists the steps beside it, and leaves the game alone", async ({ page }) => {
  await open(page);
  await enter(page, 1, "6");
  await solve(page);
  await expectGrid(page, SOLUTION);
  const [grid, list] = await Promise.all([page.getByRole("grid").boundingBox(), page.getByRole("tree").boundingBox()]);
  expect(list.x).toBeGreaterThan(grid.x + grid.width);

  await button(page, "First step").click();
  await expectGrid(page, PUZZLE);
  await expect(announced(page)).toContainText("Step 1 of");
  await expect(card(page).locator("code")).toContainText("−");
  await page.keyboard.press("ArrowRight");
  await expect(announced(page)).toContainText("Step 2 of");
  await rows(page).first().click();
  await expect(rows(page).first()).toHaveAttribute("aria-expanded", "true");
  await rows(page).nth(5).click();
  expect((await shown(page)).index).toBe(4);
  await button(page, "Play the steps").click();
  await expect(announced(page)).toContainText("Step 6 of");
  await button(page, "Pause the steps").click();
  await rows(page).first().click();
  await rows(page).filter({ hasText: "Hardest" }).click();
  await expect(card(page)).toContainText("Hardest");

  await button(page, "My game").click();
  await expectGrid(page, withDigit(PUZZLE, 1, "6"));
});

test("the path can start from the player's position", async ({ page }) => {
  await open(page);
  await enter(page, 1, "7");
  await solve(page);
  await button(card(page), "From my position").click();
  await expect(announced(page)).toContainText("Step 1 of");
  await expectGrid(page, withDigit(PUZZLE, 1, "7"));
});

for (const id of ["aic", "forcing-net"]) {
  test(`stepping through ${id}, frame by frame`, async ({ page }) => {
    await open(page);
    await solve(page);
    await chooseTechniques(page, id);
    await expect.poll(() => board(page).evaluate(({ path }) => path.steps.map((step) => step.technique))).toContain(id);
    await button(card(page), "Hardest").click();
    const { step } = await shown(page);
    expect(step.technique).toBe(id);
    await expect(card(page)).toContainText(step.notation ?? step.text);

    const picture = () => board(page).evaluate(({ shadowRoot }) => shadowRoot.innerHTML);
    // A long proof opens at its first part.
    if (step.text.length <= 500) await button(card(page), "Walk through").click();
    const first = await picture();
    for (const [frame, caption] of step.captions.entries()) {
      if (frame) await button(card(page), "Next part").click();
      await expect(announced(page)).toHaveText(caption);
      expect((await shown(page)).frame).toBe(frame);
    }
    expect(await picture()).not.toBe(first);
  });
}

test("where the chosen techniques run out, search finishes and says so", async ({ page }) => {
  await open(page, STUCK);
  await solve(page);
  await chooseTechniques(page);
  await expect(card(page)).toContainText("Finished by search");
  expect(isSolved(await digits(page))).toBe(true);
});

test("another step can be taken, and the new path's proofs are checked and exported", async ({ page }) => {
  await open(page, STUCK);
  await solve(page);
  await button(page, "First step").click();
  const before = (await shown(page)).step.technique;
  await button(page, "All steps here").click();
  const steps = panel(page).locator(".alternatives").getByRole("button");
  await expect(steps.first()).toContainText("Cracks it");
  const cracking = (await steps.allTextContents()).map((text) => text.includes("Cracks it"));
  expect(cracking).toEqual(cracking.toSorted().reverse());
  await steps.filter({ hasNotText: "Skyscraper" }).first().click();
  await button(page, "Take this step").click();
  await expect(rows(page).last()).toContainText("Solved by logic");
  const { step, count } = await shown(page);
  expect(step.technique).not.toBe(before);

  await button(page, "Last step").click();
  await button(page, "Check proofs").click();
  await expect(announced(page)).toHaveText(`The checker accepts all ${count} proofs.`);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  expect(JSON.parse(readFileSync(await file.path(), "utf8")).steps[0]).toEqual(step);
});

test("the first ten of many solutions are paged, with their differences marked", async ({ page }) => {
  await open(page, `${".".repeat(27)}${PUZZLE.slice(27)}`);
  await button(page, "Solve").click();
  await expect(panel(page)).toContainText("More than ten solutions");
  const seen = [];
  for (let number = 1; number <= 10; number++) {
    await expect(page.getByText(`Solution ${number} of 10`)).toBeVisible();
    seen.push(await digits(page));
    await button(page, "Next solution").click();
  }
  expect(seen.every(isSolved)).toBe(true);
  expect(new Set(seen.map(String)).size).toBe(10);
  const differing = [...seen[0].keys()].filter((index) => new Set(seen.map((grid) => grid[index])).size > 1);
  expect(await board(page).evaluate((element) => element.flags.differs)).toEqual(differing);
});

test("clashing clues are marked where they stand", async ({ page }) => {
  await open(page, withDigit(PUZZLE, 2, "1"));
  await button(page, "Solve").click();
  await expect(announced(page)).toContainText("No solution");
  expect(await board(page).evaluate((element) => element.flags.clash)).toEqual([0, 2]);
});

for (const size of [25, 64]) {
  test(`a ${size}x${size} is solved, and its long list holds only the rows in view`, async ({ page }) => {
    await open(page);
    const { givens } = await generate({ size, seed: 1, level: "easy" });
    await paste(page, JSON.stringify({ size, givens }));
    await expect.poll(async () => (await digits(page)).length).toBe(size * size);
    await page.locator("#actions").getByText("Solve").click();
    await expect(panel(page)).toContainText("Solved by logic");
    expect(isSolved(await digits(page))).toBe(true);
    expect((await shown(page)).count).toBeGreaterThan(size * size * 0.2);
    await page.locator(".step-list").press("Home");
    await page.keyboard.press("PageDown");
    await expect.poll(async () => (await shown(page)).index).toBeGreaterThan(0);
    expect(await page.locator("[data-row]").count()).toBeLessThan(40);
  });
}

test("a hopeless search shows progress, leaves the page live, and can be cancelled", async ({ page }) => {
  await open(page);
  await paste(page, hopelessGrid());
  await expect.poll(async () => (await digits(page)).length).toBe(4096);
  await page.locator("#actions").getByText("Solve").click();
  await expect(panel(page).locator("progress")).toBeVisible();
  await expect(panel(page)).toContainText(/[2-9] s/);
  await button(panel(page), "Cancel").click();
  await expect(panel(page)).toContainText("Not known");
  await open(page, STUCK);
  await solve(page);
  expect(await line(page)).not.toContain(".");
});

test("Back leads from the steps to the game, and Forward to the steps again", async ({ page }) => {
  await open(page);
  await solve(page);
  await page.goBack();
  await expectGrid(page, PUZZLE);
  await page.goForward();
  await expectGrid(page, SOLUTION);
  await button(page, "My game").click();
  await expectGrid(page, PUZZLE);
});

test("Solve goes on from the eliminations of a pasted pencil-mark grid", async ({ page }) => {
  const { steps } = await hint(STUCK);
  const [{ row, column, digit }] = steps[0].eliminations;
  const target = (row - 1) * 9 + column - 1;
  const position = JSON.parse(await format(await format(STUCK, { to: "pencil-marks" }), { to: "json" }));
  const candidates = position.candidates.with(
    target,
    position.candidates[target].filter((other) => other !== digit),
  );
  await open(page);
  await paste(page, await format({ ...position, candidates }, { to: "pencil-marks" }));
  await expectGrid(page, STUCK);
  await solve(page);
  const start = await board(page).evaluate(({ path }) => path.puzzle);
  expect(start.candidates[target]).toEqual(candidates[target]);
});

test("the path with the fewest hard steps folds the basics, and is copied as forum text", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { givens } = await generate({ minRating: 7.2, maxRating: 7.8, seed: 2 });
  const hardSteps = () =>
    board(page).evaluate(({ path }) => path.steps.filter(({ level }) => /hard|ex/.test(level)).length);
  await open(page, givens.join("").replaceAll("0", "."));
  await solve(page);
  const usual = await hardSteps();
  await button(card(page), "Fewest hard steps").click();
  await expect(button(card(page), "Easiest steps")).toBeVisible();
  expect(await hardSteps()).toBeLessThan(usual);
  await expect(rows(page).last()).toContainText("Solved by logic");
  await expect(rows(page).filter({ hasText: "basic steps" }).first()).toBeAttached();

  await button(card(page), "Hardest").click();
  const { step } = await shown(page);
  await button(card(page), "More for this step").click();
  await button(dialog(page), "Copy as text").click();
  await expect(dialog(page).getByRole("textbox")).toHaveValue(/\|.*\|/);
  await button(dialog(page), "Copy").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain(`${step.name}: ${step.notation.split(" =>")[0]}`);
});
