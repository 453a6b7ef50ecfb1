import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  announced,
  board,
  button,
  dialog,
  digits,
  enter,
  expectGrid,
  open,
  PAPER,
  PUZZLE,
  panel,
  paste,
  SOLUTION,
  STUCK,
  test,
  withDigit,
} from "./page.js";

const rowsOf = (puzzle) => puzzle.match(/.{9}/g);
const flags = (page) => board(page).evaluate((element) => element.flags);

test("copying from paper takes a key a cell, and a slip is mended by one tap that undo takes back", async ({
  page,
}) => {
  const slipped = withDigit(PUZZLE, 1, "6");
  await open(page, STUCK);
  await button(page, "Copy from paper").click();
  await page.keyboard.type(slipped.slice(0, 9).replaceAll(".", "0"));
  await expect(announced(page)).toHaveText("Several solutions.");
  await page.keyboard.type(slipped.slice(9).replaceAll(".", "0"));
  await expectGrid(page, slipped);
  await expect(announced(page)).toContainText("No solution");
  await expect.poll(async () => (await flags(page)).mistake).toContain(1);

  await panel(page).getByRole("button", { name: /r1c2/ }).first().click();
  await expect(announced(page)).toHaveText("One solution.");
  await button(page, "Undo").click();
  await expectGrid(page, slipped);
  await enter(page, 1, "0");
  await page.reload();
  await expect(panel(page)).toContainText("One solution");
  await button(page, "Play").click();
  await enter(page, 1, "7");
  await button(page, "Hint").click();
  await expect(panel(page)).toContainText("Where to look");
});

test("open cells and spare clues are shown on request", async ({ page }) => {
  const ambiguous = `${".".repeat(9)}${PUZZLE.slice(9)}`;
  await open(page, ambiguous);
  await button(page, "Check the clues").click();
  await expect.poll(async () => (await flags(page)).open?.length).toBeGreaterThan(3);
  await panel(page).getByRole("group", { name: "Fixes" }).getByRole("button").first().click();
  await expect(panel(page)).toContainText("One solution");

  await open(page, withDigit(PUZZLE, 1, "7"));
  await page.getByTitle("About this puzzle").click();
  await button(dialog(page), "Edit the clues").click();
  await button(page, "Show spare clues").click();
  await expect.poll(async () => (await flags(page)).focus).toContain(1);
});

test("a draft can take another size and rules", async ({ page }) => {
  await open(page);
  await button(page, "Copy from paper").click();
  await button(page, "Size and rules").click();
  await dialog(page).getByLabel("Size").selectOption("6 × 6");
  await dialog(page).getByRole("checkbox", { name: "Windows" }).check();
  await button(dialog(page), "Use these").click();
  await expect(dialog(page).getByRole("alert")).toContainText("Windows need");
  await dialog(page).getByRole("checkbox", { name: "Windows" }).uncheck();
  await button(dialog(page), "Use these").click();
  await expect(page.getByRole("gridcell")).toHaveCount(36);
});

test("pasted spreadsheet cells and a dropped file open at once, saying what they were", async ({ page }) => {
  await open(page, STUCK);
  await paste(
    page,
    rowsOf(PUZZLE)
      .map((row) => [...row].join("\t").replaceAll(".", ""))
      .join("\r\n"),
  );
  await expectGrid(page, PUZZLE);
  await expect(announced(page)).toContainText("Read as 9x9");
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "puzzle.sdk"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, rowsOf(STUCK).join("\n"));
  await expectGrid(page, STUCK);
});

test("a UTF-16 collection lists its puzzles, and a bad one costs no other", async ({ page }) => {
  await open(page);
  await button(page, "Paste or open").click();
  const text = `\ufeff${[PUZZLE, PUZZLE.slice(1), STUCK].join("\r\n")}`;
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose a file").click()]);
  await chooser.setFiles({ name: "three.txt", mimeType: "text/plain", buffer: Buffer.from(text, "utf16le") });
  await expect(dialog(page)).toContainText("2 puzzles");
  await expect(dialog(page).getByRole("alert")).toContainText("Line 2");
  await button(dialog(page), "Puzzle 2").click();
  await expectGrid(page, STUCK);
});

test("an error gives its place, and the text is kept", async ({ page }) => {
  const broken = rowsOf(PUZZLE).with(4, ".5..2..4").join("\n");
  await open(page, STUCK);
  await paste(page, broken);
  await expect(dialog(page).getByRole("alert")).toContainText(/Line 5, column \d+/);
  await page.keyboard.press("Escape");
  await button(page, "Paste or open").click();
  const box = dialog(page).getByRole("textbox");
  await expect(box).toHaveValue(broken);
  await button(dialog(page), "Show me where").click();
  expect(Math.floor((await box.evaluate((element) => element.selectionStart)) / 10)).toBe(4);
  await box.fill(rowsOf(PUZZLE).join("\n"));
  await button(dialog(page), "Open").click();
  await expectGrid(page, PUZZLE);
});

test("a broken link is shown with its fault, over a game that can be played", async ({ page }) => {
  await page.goto(`./#p=${PUZZLE.slice(3)}`);
  await expect(dialog(page).getByRole("alert")).toContainText("78");
  await expect(dialog(page).getByRole("textbox")).toHaveValue(`#p=${PUZZLE.slice(3)}`);
  expect((await digits(page)).some(Boolean)).toBe(true);
});

test("where two readings remain, the player chooses", async ({ page }) => {
  await open(page);
  await paste(page, `1A${".".repeat(254)}`);
  await dialog(page).getByRole("button", { name: /0.*F/ }).click();
  await button(dialog(page), "Open").click();
  await expect.poll(async () => (await digits(page)).slice(0, 3)).toEqual([2, 11, 0]);
});

test("every format can be saved and read back, losses are told, and a title stays text", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const title = "<img src=x> & Zoë";
  await open(page, STUCK);
  await paste(page, JSON.stringify({ size: 9, title, givens: [...PUZZLE].map((symbol) => Number(symbol) || 0) }));
  await expect(page.getByTitle("About this puzzle")).toContainText(title);
  await enter(page, 1, SOLUTION[1]);
  await button(page, "Share").click();
  const [format, box] = [dialog(page).getByLabel("Format"), dialog(page).getByRole("textbox")];
  const texts = [];
  for (const name of await format.locator("option").allTextContents()) {
    await format.selectOption(name);
    await expect(box).not.toHaveValue(texts.at(-1) ?? "");
    texts.push(await box.inputValue());
  }
  await format.selectOption("JSON");
  await expect(box).toHaveValue(/^\{/);
  const [file] = await Promise.all([page.waitForEvent("download"), button(dialog(page), "Save").click()]);
  expect(JSON.parse(readFileSync(await file.path(), "utf8")).title).toBe(title);

  await format.selectOption("Sukaku");
  await expect(dialog(page).locator(".note")).toContainText(/title/i);
  await button(dialog(page), "Copy").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(await box.inputValue());
  await page.keyboard.press("Escape");

  for (const text of texts) {
    await open(page, STUCK);
    await paste(page, text);
    await expect.poll(async () => (await digits(page))[0], text).toBe(1);
  }
});

test("copying goes on after the last clue when the page is reloaded, even with its address out of date", async ({
  page,
}) => {
  await open(page);
  await button(page, "Copy from paper").click();
  await page.keyboard.type("53007");
  await expect.poll(() => page.url()).toContain("#p=53007");
  await page.evaluate(() => history.replaceState(null, "", "#p=53".padEnd(84, "0")));
  await page.reload();
  await expect(panel(page)).toContainText("3 clues");
  await page.keyboard.type("9");
  await expectGrid(page, "53..79".padEnd(81, "."));
});

test("the second use of Paste or open starts empty, and takes a real paste", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page);
  for (const puzzle of [STUCK, PAPER]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), puzzle);
    await button(panel(page), "Paste or open").click();
    await expect(dialog(page).getByRole("textbox")).toHaveValue("");
    await page.keyboard.press("Control+v");
    await button(dialog(page), "Open").click();
    await expectGrid(page, puzzle);
  }
});

test("a clipboard with text and a picture, as a spreadsheet leaves it, is read as text", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page);
  const cells = rowsOf(PAPER).map((row) => [...row].join("\t").replaceAll(".", ""));
  await page.evaluate(async (text) => {
    const picture = await (await fetch("icon.png")).blob();
    const item = new ClipboardItem({ "text/plain": new Blob([text], { type: "text/plain" }), "image/png": picture });
    await navigator.clipboard.write([item]);
  }, cells.join("\r\n"));
  await page.keyboard.press("Control+v");
  await expectGrid(page, PAPER);
});

test("in a file of thousands, any puzzle is reached by its number", async ({ page }) => {
  await open(page, STUCK);
  await button(page, "Paste or open").click();
  const buffer = Buffer.from(Array(3000).fill(PUZZLE).with(2344, PAPER).join("\n"));
  await dialog(page).locator("[type=file]").setInputFiles({ name: "many.txt", mimeType: "text/plain", buffer });
  await dialog(page).getByLabel("Go to a number").fill("2345");
  await page.keyboard.press("Enter");
  await expectGrid(page, PAPER);
});

test("a link that opens as a dialog closes is not undone", async ({ page }) => {
  await open(page);
  await button(page, "Menu").click();
  await button(dialog(page), "Close").evaluate(async (close, link) => {
    close.click();
    await Promise.resolve();
    location.hash = link;
  }, `#p=${PAPER}`);
  await expectGrid(page, PAPER);
  await button(page, "Menu").click();
  await expect(dialog(page)).toBeVisible();
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);
  await expectGrid(page, PAPER);
  await page.goBack();
  await expectGrid(page, PUZZLE);
});
