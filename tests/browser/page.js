// What the page's tests share.
import { test as base, expect } from "@playwright/test";

export const PUZZLE = "1....28.4...7.6.2..2.....37..7.8.....5..2..4.....7.9..83.....9..1.5.4...7.28....5";
export const SOLUTION = "176392854583746129924158637497683512358921746261475983835267491619534278742819365";
/** No single is left in it, and a Skyscraper opens it. */
export const STUCK = "26879153457143698293458216778.2134.61.684732.3426597186..3248.141.9682..82.17564.";
/** The puzzle of many a newspaper and encyclopedia. */
export const PAPER = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const PAPER_SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Any uncaught error, or breach of the Content-Security-Policy, fails the test. */
export const test = base.extend({
  serviceWorkers: ["block", { option: true }],
  context: async ({ context }, use) => {
    const errors = [];
    context.on("weberror", (failure) => errors.push(failure.error().message));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    await use(context);
    expect(errors).toEqual([]);
  },
});

export const board = (page) => page.locator("#board");
export const panel = (page) => page.getByRole("region", { name: "Guidance" });
export const dialog = (page) => page.getByRole("dialog").last();
export const cell = (page, index) => board(page).getByRole("gridcell").nth(index);
export const button = (scope, name) => scope.getByRole("button", { name: new RegExp(`^${name}`) }).first();
export const notice = (page) => page.getByRole("region", { name: "Notice" }).last();
export const announced = (page) => page.locator("body > .announcer");
export const digits = (page) => board(page).evaluate((element) => element.values ?? []);
export const line = async (page) => (await digits(page)).map((digit) => digit || ".").join("");
export const expectGrid = (page, expected) => expect.poll(() => line(page)).toBe(expected);
export const withDigit = (grid, index, digit) => grid.slice(0, index) + digit + grid.slice(index + 1);

export const blanksOf = (grid) => [...grid].flatMap((symbol, index) => (symbol === "." ? [index] : []));
export const solveButton = (page) => page.getByRole("button", { name: "Solve", exact: true });

export async function open(page, puzzle = PUZZLE) {
  await page.goto(`./#p=${puzzle}`);
  await expectGrid(page, puzzle);
}

export async function enter(page, index, key) {
  await cell(page, index).click();
  await page.keyboard.press(key);
}

/** Presses Solve in a game that is under way, and says yes to its question. */
export async function solveMidGame(page) {
  await solveButton(page).click();
  await button(panel(page), "Show the solution").click();
}

/** Two taps on one spot, whatever the first puts there. */
export async function doubleTap(control) {
  const { x, y, width, height } = await control.boundingBox();
  const { touchscreen } = control.page();
  await touchscreen.tap(x + width / 2, y + height / 2);
  await touchscreen.tap(x + width / 2, y + height / 2);
}

export async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await button(dialog(page), name).click();
}

export const PICTURES = "crates/scan/tests/pictures";

/** @param file the name of one of the scanner's test pictures, or a file as Playwright describes one */
export async function choosePicture(page, file) {
  const choosing = page.waitForEvent("filechooser");
  await button(dialog(page), "Choose a").click();
  await (await choosing).setFiles(typeof file === "string" ? `${PICTURES}/${file}` : file);
}

export function paste(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** Whether every row, column and square box of a grid holds each digit. */
export function isSolved(grid) {
  const size = Math.sqrt(grid.length);
  const side = Math.sqrt(size);
  const seen = new Set(
    grid.flatMap((digit, index) => {
      const [row, column] = [Math.floor(index / size), index % size];
      const box = `${Math.floor(row / side)},${Math.floor(column / side)}`;
      return [`r${row}=${digit}`, `c${column}=${digit}`, `b${box}=${digit}`];
    }),
  );
  return grid.length > 0 && !grid.includes(0) && seen.size === 3 * grid.length;
}

/** Fills the blanks by the board's own keypad calls, which is quicker than a click for each. */
export function finish(page, solution) {
  return board(page).evaluate((element, wanted) => {
    for (const [index, digit] of element.values.entries()) {
      element.selection = [index];
      if (!digit) element.enter(Number(wanted[index]));
    }
  }, solution);
}

/** Runs in the page, and leaves no room in its localStorage. */
export function fillStorage() {
  for (let size = 1 << 22, key = 0; size >= 1; ) {
    try {
      localStorage.setItem(`filler ${key++}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}
