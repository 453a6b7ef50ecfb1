import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { count, generate, hint, solve, solveLines } from "sudoqed";
import { runModule } from "../programs.js";
import { EMPTY, PUZZLE } from "../samples.js";

test("endless work reports progress, and a cancel rejects with the signal's reason", async () => {
  const stop = new AbortController();
  const onProgress = ({ elapsed }) => stop.abort(new Error(`stopped after ${elapsed}`));
  await assert.rejects(count(EMPTY, { signal: stop.signal, onProgress }), /stopped after \d/);
  assert.equal((await solve(PUZZLE)).status, "unique");
});

test("a signal that is already aborted starts nothing", async () => {
  const signal = AbortSignal.abort();
  for (const call of [solve(PUZZLE, { signal }), solveLines(PUZZLE, { signal }), generate({ signal })]) {
    await assert.rejects(call, { name: "AbortError" });
  }
});

test("a timeout resolves with what there is", async () => {
  const counted = await count(EMPTY, { timeout: 30 });
  assert.ok(!counted.complete && counted.count > 0);
});

test("the solutions that an answer keeps are capped", async () => {
  const { solutions, capped, complete } = await solve(EMPTY, { all: true });
  assert.deepEqual([solutions.length, capped, complete], [123_456, true, false]);
  assert.equal("capped" in (await solve(".".repeat(16), { all: true })), false);
});

test("a slow listener holds back the search, but not a cancel or a timeout", async () => {
  let count = 0;
  const onSolution = () => {
    count++;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
  };
  const stop = new AbortController();
  const cancelLater = () => {
    if (count === 0) setTimeout(() => stop.abort(), 50);
    onSolution();
  };
  await assert.rejects(solve(EMPTY, { all: true, signal: stop.signal, onSolution: cancelLater }), {
    name: "AbortError",
  });
  // Each takes 5 ms, and the worker sends them by the thousand.
  assert.ok(count < 100, `${count} came`);
  count = 0;
  assert.equal((await solve(EMPTY, { all: true, timeout: 200, onSolution })).complete, false);
  assert.ok(count < 100, `${count} came`);
});

test("a hint does not queue behind long work, and queued work can be cancelled", async () => {
  const stop = new AbortController();
  const endless = Array.from({ length: availableParallelism() + 3 }, () => count(EMPTY, { signal: stop.signal }));
  assert.equal((await hint(PUZZLE)).steps.length, 1);
  stop.abort();
  for (const { reason } of await Promise.allSettled(endless)) assert.equal(reason.name, "AbortError");
  assert.equal((await solve(PUZZLE)).status, "unique");
});

test("a cancelled batch keeps its finished puzzles", async () => {
  const [stop, kept] = [new AbortController(), []];
  const onPuzzle = (puzzle) => kept.push(puzzle) === 3 && stop.abort();
  await assert.rejects(generate({ count: 1e9, seed: 4, signal: stop.signal, onPuzzle }), { name: "AbortError" });
  assert.deepEqual(kept, await generate({ count: 3, seed: 4 }));
});

test("a rare puzzle is the same on one worker and on two, and its search reports the best so far", async () => {
  const reported = [];
  const onProgress = ({ best }) => best && reported.push(best.clues);
  const options = { clues: 18, count: 2, seed: 1 };
  const made = await generate({ ...options, threads: 1, onProgress });
  assert.deepEqual(await generate({ ...options, threads: 2 }), made);
  for (const puzzle of made) {
    assert.equal(puzzle.givens.filter(Boolean).length, 18);
    assert.equal((await solve(puzzle)).status, "unique");
  }
  assert.ok(reported[0] > 18 && reported.at(-1) === 18, String(reported));
});

test("a timeout or a cancel gives the nearest rare puzzle", async () => {
  assert.match((await generate({ minRating: 11.9, timeout: 300 })).shortfall, /the nearest puzzle found/);
  const [stop, kept] = [new AbortController(), []];
  const onProgress = ({ best }) => best?.rating && stop.abort();
  const onPuzzle = (puzzle) => kept.push(puzzle.shortfall);
  await assert.rejects(generate({ minRating: 11.9, signal: stop.signal, onProgress, onPuzzle }), {
    name: "AbortError",
  });
  assert.match(kept.join("\n"), /^.* is rated [\d.]+, below 11\.9$/);
});

test("a listener that throws ends the call with its error", async () => {
  const onSolution = () => assert.fail("from the listener");
  await assert.rejects(solve(EMPTY, { all: true, onSolution }), /from the listener/);
});

test("the engine recovers from a trap, and from a wasm file that was missing", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "sudoqed-"));
  t.after(() => rmSync(folder, { recursive: true }));
  // The wasm asks for the time in the middle of its work. This clock traps there, once a worker has been told to.
  const unreachable = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11];
  const sabotage = `
    const now = performance.now.bind(performance);
    let readings = Infinity;
    require("node:worker_threads").parentPort.on("message", ({ options }) => { if (options?.timeout) readings = 5; });
    performance.now = () => readings-- > 0 ? now() : new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(${unreachable})));`;
  const worker = join(folder, "worker.cjs");
  writeFileSync(worker, sabotage + readFileSync("build/package/sudoqed-worker.js", "utf8"));
  const said = runModule(`
    import { count, locate, solve } from "sudoqed/slim";
    const say = (call) => call.then(({ status }) => console.log(status), (error) => console.log(error.name, error.message));
    locate({ wasm: "missing.wasm", worker: ${JSON.stringify(pathToFileURL(worker))} });
    await say(solve("${PUZZLE}"));
    locate({ wasm: import.meta.resolve("sudoqed/sudoqed.wasm") });
    await say(count("${EMPTY}", { timeout: 60000 }));
    await say(solve("${PUZZLE}"));`);
  assert.match(said, /^EngineError .*missing\.wasm.*\nEngineError .*unreachable\nunique\n$/);
});

test("a runtime without wasm SIMD gets a clear error", () => {
  const said = runModule(`
    import { solve } from "sudoqed";
    WebAssembly.validate = () => false;
    await solve("${PUZZLE}").catch((error) => console.log(error.name, error.message));`);
  assert.match(said, /^UnsupportedError .*SIMD/);
});

test("calls leave nothing behind, and Node exits by itself", () => {
  const code = `
    import { getEventListeners } from "node:events";
    import { solve } from "sudoqed";
    const { signal } = new AbortController();
    const held = [];
    for (let round = 0; round < 5; round++) {
      for (let call = 0; call < 20000; call++) await solve(call % 50 ? "${PUZZLE}" : "?", { signal }).catch(() => {});
      gc();
      held.push(process.memoryUsage());
    }
    const growth = (kind) => (held[4][kind] - held[1][kind]) / 2 ** 20;
    console.log(JSON.stringify([growth("heapUsed"), growth("rss"), getEventListeners(signal, "abort").length]));`;
  const [heap, process, listeners] = JSON.parse(runModule(code, { flags: ["--expose-gc"] }));
  // Over the last 60,000 calls, a leak of 20 bytes a call on the heap, or of a puzzle's layout in the wasm, would show.
  assert.ok(heap < 1 && process < 40, `the heap grew by ${heap} MB and the process by ${process} MB`);
  assert.equal(listeners, 0);
});
