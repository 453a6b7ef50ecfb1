// The packed tarball, installed outside the checkout and used as its users would.
import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { build, createServer } from "vite";
import { output, runModule } from "../programs.js";
import { PUZZLE, SOLUTION } from "../samples.js";
import { host } from "./host.js";

test.describe.configure({ mode: "serial" });

let root;
const write = (name, text) => writeFileSync(join(root, name), text);
const html = (body) => `<!doctype html><link rel="icon" href="data:,"><output></output>${body}`;
const SHOW = `solve("${PUZZLE}").then(({ solutions }) => { document.querySelector("output").value = solutions[0].join(""); });`;

test.beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), "sudoqed-user-"));
  // The package is built already, so its prepare script is left out.
  output("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", root]);
  const [tarball] = readdirSync(root);
  write("package.json", '{"type": "module"}');
  output("npm", ["install", "--offline", "--no-audit", "--no-fund", `./${tarball}`], { cwd: root });
  write("main.js", `import { solve } from "sudoqed"; import "sudoqed/element"; ${SHOW}`);
  write(
    "index.html",
    html(
      `<sudoqed-board lang="es" hints puzzle="${PUZZLE}"></sudoqed-board><script type="module" src="./main.js"></script>`,
    ),
  );
});

test.afterAll(() => rmSync(root, { recursive: true }));

async function expectSolved(page, url) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(url);
  await expect(page.locator("output")).toHaveText(SOLUTION);
  expect(errors).toEqual([]);
}

test("both entries work in Node, where the element is harmless to import", () => {
  for (const entry of ["sudoqed", "sudoqed/slim"]) {
    const code = `import { solveLines } from "${entry}"; import "sudoqed/element"; console.log(await solveLines("${PUZZLE}"));`;
    expect(runModule(code, { cwd: root }).trim()).toBe(SOLUTION);
  }
});

test("both entries take `lang` in Node", () => {
  for (const entry of ["sudoqed", "sudoqed/slim"]) {
    const code = `import { techniques } from "${entry}"; console.log((await techniques({ lang: "de" }))[0].name);`;
    expect(runModule(code, { cwd: root }).trim()).toBe("Letzte Zelle");
  }
});

test("the types accept right use and refuse wrong use", () => {
  write("use.ts", readFileSync("tests/browser/package-use.ts", "utf8"));
  write("view.tsx", readFileSync("tests/browser/package-use.tsx", "utf8"));
  mkdirSync(join(root, "node_modules/@types"));
  symlinkSync(resolve("node_modules/@types/react"), join(root, "node_modules/@types/react"));
  const options = [
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--jsx",
    "react-jsx",
    "use.ts",
    "view.tsx",
  ];
  const { status, stdout } = spawnSync(resolve("node_modules/.bin/tsc"), options, { cwd: root, encoding: "utf8" });
  expect([stdout, status]).toEqual(["", 0]);
});

test("it works on Vite's dev server, with no plugin", async ({ page }) => {
  const server = await createServer({
    root,
    configFile: false,
    logLevel: "warn",
    server: { host: "127.0.0.1", port: 0 },
  });
  try {
    await server.listen();
    await expectSolved(page, server.resolvedUrls.local[0]);
    await expect(page.getByRole("gridcell", { name: "fila" })).toHaveCount(81);
  } finally {
    await server.close();
  }
});

test("it works in Vite's build, and the element shares the one engine", async ({ page }) => {
  await build({ root, configFile: false, logLevel: "error" });
  const site = await host(join(root, "dist"));
  await expectSolved(page, site.url);
  await page.getByRole("button", { name: "Pista" }).click();
  await expect(page.locator("[part=hint]")).toContainText("la caja 8");
  await page.locator("sudoqed-board").evaluate((board) => board.solve());
  expect(page.workers()).toHaveLength(1);
  await site.close();
});

test("a bundled slim entry prints, with only the wasm and the worker hosted", async ({ page }) => {
  const code = `import { locate, print } from "sudoqed/slim";
    locate({ wasm: "/sudoqed.wasm", worker: "/sudoqed-worker.js" });
    globalThis.pdf = () => print("${PUZZLE}").then((bytes) => new TextDecoder().decode(bytes));`;
  write("print.html", html(`<script type="module">${code}</script>`));
  const [input, outDir] = [join(root, "print.html"), join(root, "printing")];
  await build({ root, configFile: false, logLevel: "error", build: { outDir, rollupOptions: { input } } });
  for (const file of ["sudoqed.wasm", "sudoqed-worker.js"]) {
    writeFileSync(join(outDir, file), readFileSync(join(root, "node_modules/sudoqed/build/package", file)));
  }
  const site = await host(outDir);
  const fonts = [];
  page.on("request", (request) => fonts.push(...(request.url().match(/\/(inter|ja|zh-Hans)-/) ?? []).slice(1)));
  await page.goto(`${site.url}print.html`);
  expect(fonts).toEqual([]);
  expect(await page.evaluate(() => globalThis.pdf())).toContain("+Inter-Bold");
  expect(fonts).toEqual(["inter"]);
  await site.close();
});

for (const entry of ["index", "slim"]) {
  test(`${entry}.js works from a script tag, on another origin`, async ({ page }) => {
    const files = await host(join(root, "node_modules/sudoqed/build/package"), { cors: true });
    write(
      `${entry}-tag.html`,
      html(`<script type="module">import { solve } from "${files.url}${entry}.js"; ${SHOW}</script>`),
    );
    const site = await host(root);
    await expectSolved(page, `${site.url}${entry}-tag.html`);
    await Promise.all([files.close(), site.close()]);
  });
}

test("the packed README's links lead somewhere", () => {
  const folder = join(root, "node_modules/sudoqed");
  const links = Array.from(
    readFileSync(join(folder, "README.md"), "utf8").matchAll(/\]\((?!\w+:|#)([^)#]+)/g),
    ([, link]) => link,
  );
  expect(links.length).toBeGreaterThan(5);
  expect(links.filter((link) => !existsSync(join(folder, link)))).toEqual([]);
});

test("the slim element runs without blob: and under Trusted Types, and fetches the wasm once", async ({ page }) => {
  const policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'; require-trusted-types-for 'script'; trusted-types sudoqed";
  const script = "node_modules/sudoqed/build/package/slim-element.js";
  write(
    "strict.html",
    `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}"><script type="module" src="${script}"></script><sudoqed-board hints puzzle="${PUZZLE}"></sudoqed-board>`,
  );
  const site = await host(root);
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(`${site.url}strict.html`);
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator("[part=hint]")).toContainText("Look at");
  expect(fetched.filter((url) => /wasm$|^blob:/.test(url))).toHaveLength(1);
  expect(readFileSync(join(root, script)).length).toBeLessThan(readFileSync("dist/sudoqed.wasm").length / 4);
  await site.close();
});
