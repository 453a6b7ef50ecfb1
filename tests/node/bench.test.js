// The benchmark runs and adds up. Its times are not judged.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const PUZZLE = "1....28.4...7.6.2..2.....37..7.8.....5..2..4.....7.9..83.....9..1.5.4...7.28....5";
const env = { SUDOQED: "target/debug/sudoqed", ...process.env };
const bench = (...args) => spawnSync("scripts/bench", ["--rounds", "1", ...args], { env, encoding: "utf8" });

function rows(...args) {
  const { status, stdout, stderr } = bench("--json", ...args);
  assert.equal(status, 0, stderr);
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("a peer gets the file's puzzles, and every runtime is set beside its own time", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "bench "));
  context.after(() => rmSync(folder, { recursive: true }));
  const [file, copy] = [join(folder, "mine.txt"), join(folder, "copy.txt")];
  writeFileSync(file, `# A comment\r\n${PUZZLE}\r\n`);
  const peer = `rival=sh -c 'cp "$0" "$1"; echo "seconds: 2" >&2' {file} '${copy}'`;
  const all = rows("solve", "--file", file, "--count", "10", "--peer", peer);
  assert.deepEqual(
    all.map((row) => row.runtime),
    ["native", "node", "chromium", "rival"],
  );
  assert.equal(readFileSync(copy, "utf8"), `${PUZZLE}\n`.repeat(10));
  assert.equal(all.pop().perSecond, 5);
  for (const row of all) {
    assert.equal(row.toPeer, row.perSecond / 5);
    assert.ok(row.worstSeconds > 0 && row.guesses >= 0);
  }
});

test("the engines are set beside the kernel, on generated puzzles", () => {
  const all = rows("engines", "--on", "native", "--count", "2");
  assert.deepEqual(
    all.slice(0, 3).map((row) => row.way),
    ["kernel", "dancing links", "backtracking"],
  );
  for (const [index, row] of all.entries())
    assert.equal(row.toFirstWay, row.perSecond / all[index - (index % 3)].perSecond);
});

test("wrong usage and a failing peer are named", () => {
  for (const [args, message] of [
    [["solv"], /"solv" is not one of solve, /],
    [["--count", "0"], /--count takes a whole number/],
    [["--peer", "a=b"], /the one work/],
    [["generate", "--on", "native", "--count", "1", "--peer", "broken=false"], /exec false.* failed/],
  ]) {
    const { status, stderr } = bench(...args);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});
