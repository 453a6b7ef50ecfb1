// Constraints through the package, and the game's own check of them against the engine's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { candidates, describe as describePuzzle, generate, kinds, solve } from "sudoqed";
import { Layout } from "../../www/lib/game/layout.js";

test("candidates are the digits that some solution has", async () => {
  const answer = await candidates("sudoku2 4x4; thermo r1c1-r1c3");
  assert.deepEqual([answer.status, answer.complete, answer.candidates[2]], ["multiple", true, [3, 4]]);
});

test("the game judges a full grid as the engine does, for every kind", async () => {
  for (const { id } of await kinds(6)) {
    const { solution, ...puzzle } = await generate({ size: 6, variant: [id], seed: 1 });
    const layout = new Layout(puzzle);
    layout.describe(await describePuzzle(puzzle), "en");
    assert.deepEqual([layout.clashes(puzzle.givens), layout.clashes(solution)], [[], []], id);
    for (const seed of [2, 3]) {
      const { solution: givens } = await generate({ size: 6, seed });
      const { status } = await solve({ ...puzzle, givens });
      assert.equal(layout.clashes(givens).length > 0, status === "none", id);
    }
  }
});
