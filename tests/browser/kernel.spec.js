// The kernel's wasm path, against dancing links and against the native build.
import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { host } from "./host.js";

const CLI = process.env.SUDOQED ?? "target/debug/sudoqed";

/** Exit status 1 only says that some puzzle has no solution. */
function native(args, input) {
  try {
    return execFileSync(CLI, args.split(" "), { input, encoding: "utf8", maxBuffer: 1 << 28 });
  } catch (error) {
    if (error.status !== 1) throw error;
    return error.stdout;
  }
}

/** Unique puzzles, the same with a clue less, and the same with a digit more, which is mostly wrong. */
function puzzles(count) {
  const unique = native(`generate --count ${count} --minimal --seed 5 --to line`).trimEnd().split("\n");
  return unique.flatMap((line, index) => [line, line.replace(/\d/, "."), line.replace(".", (index % 9) + 1)]);
}

let files;
test.beforeAll(async () => {
  files = await host("build/package");
});
test.afterAll(() => files.close());
test.beforeEach(async ({ page }) => {
  await page.route("**/blank.html", (route) => route.fulfill({ body: "", contentType: "text/html" }));
  await page.goto(`${files.url}blank.html`);
});

test("bulk lines get the verdicts of dancing links, and the witnesses of the native kernel", async ({ page }) => {
  const text = `${puzzles(700).join("\n")}\n`;
  const answers = await page.evaluate(
    async (text) => (await import("./index.js")).solveLines(text, { threads: 1 }),
    text,
  );
  expect(answers).toBe(native("solve --to line", text));
  const withoutWitnesses = (lines) => lines.replace(/\d+ multiple/g, "multiple");
  expect(withoutWitnesses(answers)).toBe(withoutWitnesses(native("solve --to line --engine dlx", text)));
  expect([/^none$/m, /multiple$/m, /^\d+$/m].map((verdict) => verdict.test(answers))).toEqual([true, true, true]);
});

test("a search takes the same guesses to the same solutions as the native one", async ({ page }) => {
  const lines = puzzles(50);
  const answers = await page.evaluate(async (lines) => {
    const { solve } = await import("./index.js");
    return Promise.all(lines.map((line) => solve(line, { limit: 100 })));
  }, lines);
  const essence = ({ status, solutions, guesses }) => ({ status, solutions, guesses });
  const wanted = native("solve --json --limit 100", lines.join("\n")).trimEnd().split("\n");
  expect(answers.map(essence)).toEqual(wanted.map((line) => essence(JSON.parse(line))));
});

test("a seed gives the puzzles that it gives natively", async ({ page }) => {
  const made = await page.evaluate(async () =>
    (await import("./index.js")).generate({ count: 200, minimal: true, seed: 5 }),
  );
  const lines = made.map(({ givens }) => `${givens.join("").replaceAll("0", ".")}\n`);
  expect(lines.join("")).toBe(native("generate --count 200 --minimal --seed 5 --to line"));
});
