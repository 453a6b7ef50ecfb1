import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { PUZZLE } from "../samples.js";
import { cellOf, embed, read, spoken, write } from "./board.js";
import { host } from "./host.js";

const THERMO = { size: 4, givens: Array(16).fill(0), constraints: [{ type: "thermo", cells: [0, 1, 2] }] };
const tagOf = (attributes = "") => `<sudoqed-board puzzle="${PUZZLE}" ${attributes}></sudoqed-board>`;
const expectSecondCell = (board, name) => expect(cellOf(board, 1)).toHaveAccessibleName(name);

test("each board follows the nearest lang, and only those languages are loaded", async ({ page }) => {
  const files = [];
  page.on("request", (request) => files.push(...(request.url().match(/(?<=locales\/)[\w/-]+/) ?? [])));
  const others = [tagOf('lang="ja"'), tagOf('lang="tlh"'), tagOf('lang=""'), tagOf('lang="not a tag"')];
  await embed(page, `<div lang="de-CH">${tagOf()}${others.join("")}</div>`);
  const boards = page.locator("sudoqed-board");
  await expectSecondCell(boards.nth(0), "Zeile 1, Spalte 2, leer");
  await expectSecondCell(boards.nth(1), "1行2列、空き");
  await expect(boards.nth(1).getByRole("button", { name: "元に戻す" })).toBeVisible();
  for (const index of [2, 3, 4]) await expectSecondCell(boards.nth(index), "row 1, column 2, empty");
  expect(files.sort()).toEqual(["de/board", "de/engine", "ja/board", "ja/engine"]);
});

test("a change of lang above a shadow tree reaches the board, its speech and its keypad", async ({ page }) => {
  await embed(page, '<div id="widget"></div>');
  await page.locator("#widget").evaluate(
    (widget, markup) => {
      widget.attachShadow({ mode: "open" }).innerHTML = markup;
    },
    `${tagOf('id="inner" bare')}<sudoqed-keypad for="inner"></sudoqed-keypad>`,
  );
  const board = page.locator("#inner");
  await cellOf(board, 1).click();
  await page.keyboard.press("7");
  await page.locator("html").evaluate((html) => html.setAttribute("lang", "es"));
  await expectSecondCell(board, "fila 1, columna 2, 7");
  await page.getByRole("button", { name: "Deshacer" }).click();
  await expect(spoken(board)).toHaveText("Jugada deshecha en fila 1, columna 2");
});

test("rules and the board's own steps are told again in a new language, at the same step", async ({ page }) => {
  const board = await embed(page, tagOf('mode="steps"'));
  await expect(board.locator(".count")).toContainText("Step 1 of");
  await write(board, { step: 3, lang: "fr" });
  await expect(board.locator(".count")).toContainText("Étape 4 sur");
  await expect(board.locator(".step-text")).toContainText("Singleton");

  await write(board, { mode: "play", puzzle: THERMO });
  await expect(cellOf(board, 1)).toHaveAccessibleName(/thermomètre/);
  await write(board, { lang: "es" });
  await expect(cellOf(board, 1)).toHaveAccessibleName(/termómetro/);
  await expect(board.locator("[part=rules]")).toContainText("Reglas");
});

test("the digits show while a language loads, but no English does, and `ready` waits", async ({ page }) => {
  let allow;
  const allowed = new Promise((resolve) => (allow = resolve));
  await page.route("**/locales/**", (route) => allowed.then(() => route.continue()));
  await embed(page, "");
  await page
    .locator("main")
    .evaluate((main, markup) => main.insertAdjacentHTML("beforeend", markup), tagOf('lang="de" hints'));
  const board = page.locator("sudoqed-board");
  await expect(cellOf(board, 0)).toHaveText("1");
  await expect(board.getByText(/[a-z]{3}/i).filter({ visible: true })).toHaveCount(0);
  const named = board.evaluate((element) =>
    element.ready.then(() => element.shadowRoot.querySelector("[role=gridcell]").ariaLabel),
  );
  allow();
  expect(await named).toBe("Zeile 1, Spalte 1, 1, Vorgabe");
});

/** A page in an old encoding, and the site's files on another origin. */
async function embedFromAfar(page, info, { script, cors = false, prepare = () => {} }) {
  const folder = info.outputPath("site");
  cpSync("dist", folder, { recursive: true });
  prepare(folder);
  const [files, site] = await Promise.all([host(folder, { cors }), host(folder)]);
  const head = `<meta charset="windows-1252"><script ${script} src="${files.url}sudoqed-board.js"></script>`;
  writeFileSync(join(folder, "host.html"), `<!doctype html><html lang="zh-CN">${head}${tagOf("hints")}`);
  await page.goto(`${site.url}host.html`);
  return { board: page.locator("sudoqed-board"), close: () => Promise.all([files.close(), site.close()]) };
}

for (const [script, cors] of [
  ["defer", false],
  ['type="module"', true],
]) {
  test(`a script with ${script} from another origin brings its language`, async ({ page }, info) => {
    const { board, close } = await embedFromAfar(page, info, { script, cors });
    await board.getByRole("button", { name: "提示" }).click();
    await expect(board.locator("[part=hint]")).toContainText(/第\d[宫行列]/);
    await close();
  });
}

test("where only the script is hosted, the board works in English", async ({ page }, info) => {
  const prepare = (folder) => rmSync(join(folder, "locales"), { recursive: true });
  const { board, close } = await embedFromAfar(page, info, { script: "defer", prepare });
  await read(board, "ready");
  await board.getByRole("button", { name: "Hint" }).click();
  await expect(board.locator("[part=hint]")).toContainText("Look at");
  await close();
});
