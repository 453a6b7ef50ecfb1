import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { combinations } from "../../www/lib/game/cages.js";
import { listOf } from "../../www/lib/game/digits.js";
import { Game } from "../../www/lib/game/game.js";
import { Layout } from "../../www/lib/game/layout.js";
import { mend, rewind } from "../../www/lib/game/mistakes.js";
import { Player } from "../../www/lib/game/player.js";
import { checkedPuzzle, emptyPuzzle, plainPuzzle, symbolsOf } from "../../www/lib/game/puzzle.js";
import { Walk } from "../../www/lib/game/walk.js";
import { Language } from "../../www/lib/languages/language.js";

const ENGLISH = new Language("en", readFileSync("locales/en/board.ftl", "utf8"));
const PUZZLE = plainPuzzle("1....28.4...7.6.2..2.....37..7.8.....5..2..4.....7.9..83.....9..1.5.4...7.28....5");
const at = (cell, digit, size = 9) => ({ row: Math.floor(cell / size) + 1, column: (cell % size) + 1, digit });
const marks = (game, layer, cell) => listOf(game.marks(layer)[cell]);
const stateOf = (game) => structuredClone(game.layers);

/** A seeded source of whole numbers below a bound. */
function dice(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

function playerOf(puzzle) {
  return Object.assign(new Player(new Game(puzzle), ENGLISH), { symbols: symbolsOf(puzzle, null) });
}

test("marks that a wrong digit hid come back when it is erased or undone", () => {
  const game = new Game(PUZZLE);
  game.toggleMark([1, 2], "corner", 6);
  game.toggleMark([1, 2], "centre", 9);
  game.place([1], 6);
  assert.deepEqual([marks(game, "corner", 1), marks(game, "corner", 2), marks(game, "centre", 2)], [[], [], [9]]);
  game.erase([1], "entry");
  assert.deepEqual([marks(game, "corner", 1), marks(game, "corner", 2), marks(game, "centre", 1)], [[6], [6], [9]]);
  game.place([1], 9);
  game.travel(-1);
  assert.deepEqual(marks(game, "centre", 2), [9]);
});

test("a mark goes to all the cells that allow it, and leaves once all have it", () => {
  const game = new Game(PUZZLE);
  game.toggleMark([2], "centre", 3);
  game.toggleMark([1, 2, 3], "centre", 3);
  assert.deepEqual(
    [1, 2, 3].map((cell) => marks(game, "centre", cell)),
    [[], [3], [3]],
  );
  game.toggleMark([1, 2, 3], "centre", 3);
  assert.ok(game.marks("centre").every((digits) => digits === 0n));
});

test("notes are not taken for eliminations, but complete and automatic marks are", () => {
  const game = new Game(PUZZLE);
  game.toggleMark([1], "centre", 6);
  assert.equal(game.position.candidates, undefined);
  game.marking = "complete";
  assert.deepEqual(game.position.candidates.slice(1, 3), [[6], [3, 5, 6, 9]]);
  game.marking = "auto";
  assert.deepEqual(marks(game, "centre", 1), [6, 7, 9]);
  game.toggleMark([1], "centre", 7);
  assert.deepEqual(game.position.candidates[1], [6, 9]);
  game.marking = "notes";
  assert.equal(game.position.candidates, undefined);
});

test("an applied step is one move, and its eliminations last without any marks", () => {
  const game = new Game(PUZZLE);
  game.apply({ placements: [at(57, 2)], eliminations: [at(1, 9), at(2, 9)] });
  assert.equal(game.position.entries[57], 2);
  assert.deepEqual(game.position.candidates[1], [6, 7]);
  game.travel(-1);
  assert.deepEqual(game.position, PUZZLE);
});

test("a sukaku's candidates are shown, trusted and kept by a restart", () => {
  const candidates = Array.from({ length: 16 }, (_, cell) => (cell ? [1, 2, 3, 4] : [1, 3]));
  const game = new Game({ ...emptyPuzzle(4), candidates });
  assert.deepEqual(marks(game, "centre", 0), [1, 3]);
  game.place([5], 2);
  game.restart();
  assert.deepEqual(game.position.candidates, candidates);
});

test("going back stops just before the first mistake that still stands, and redo returns", () => {
  const game = new Game(PUZZLE);
  game.marking = "auto";
  game.place([57], 2);
  const before = stateOf(game);
  game.toggleMark([2], "centre", 6);
  game.place([1], 9);
  game.place([3], 3);
  const after = stateOf(game);
  rewind(game, [
    { ...at(1, 9), kind: "wrong-digit" },
    { ...at(2, 6), kind: "missing-candidate" },
  ]);
  assert.deepEqual(stateOf(game), before);
  while (game.travel(1));
  assert.deepEqual(stateOf(game), after);
});

test("a mistake that came with a link is erased, and the moves since are kept", () => {
  const game = new Game({ ...PUZZLE, entries: PUZZLE.givens.map((_, cell) => (cell === 1 ? 9 : 0)) });
  game.place([57], 2);
  assert.ok(rewind(game, [{ ...at(1, 9), kind: "wrong-digit" }]));
  assert.deepEqual([game.values[1], game.values[57]], [0, 2]);
});

test("mending keeps the other digits, and gives complete marks back what the wrong digit blocked", () => {
  const game = new Game(PUZZLE);
  game.marking = "complete";
  game.place([1], 6);
  game.place([57], 2);
  for (const digit of [3, 5, 9]) game.toggleMark([2], "centre", digit);
  const before = stateOf(game);
  assert.ok(mend(game, [{ ...at(1, 6), kind: "wrong-digit" }]));
  assert.deepEqual([game.values[1], game.values[57], marks(game, "centre", 2)], [0, 2, [3, 5, 6, 9]]);
  game.travel(-1);
  assert.deepEqual(stateOf(game), before);
});

for (const size of [1, 6, 9, 64]) {
  test(`every state of a random ${size}x${size} game survives undo, redo and saving`, () => {
    const roll = dice(size);
    const game = new Game(emptyPuzzle(size));
    const states = [stateOf(game)];
    for (let turn = 0; turn < (size > 9 ? 25 : 300); turn++) {
      const [cells, digit] = [[roll(size * size), roll(size * size)], size - roll(Math.min(size, 9))];
      game.marking = ["notes", "complete", "auto"][roll(3)];
      const moves = [
        () => game.place(cells.slice(1), digit),
        () => game.toggleMark(cells, "corner", digit),
        () => game.toggleMark(cells, "centre", digit),
        () => game.toggleColour(cells, 1 + roll(9)),
        () => game.erase(cells, "entry"),
        () => game.apply({ eliminations: [at(cells[0], digit, size)] }),
        () => (roll(8) ? game.setClues([[cells[0], roll(2) * digit]]) : game.restart()),
      ];
      if (moves[roll(moves.length)]()) states.push(stateOf(game));
    }
    game.travel(-1);
    const restored = Game.restore(JSON.parse(JSON.stringify(game.snapshot)));
    assert.ok(restored.travel(1));
    for (const state of states.toReversed()) {
      assert.deepEqual(restored.layers, state);
      restored.travel(-1);
    }
  });
}

test("a saved game of version 1 still opens", () => {
  const moves = ["e1:7", "k2:20 k11:20", "p2:3", "s3:4"];
  const game = Game.restore({ version: 1, puzzle: PUZZLE, candidates: "auto", moves, made: 3 });
  assert.deepEqual([game.values[1], marks(game, "corner", 2), game.layers.colour[2]], [7, [6], 3n]);
  game.travel(1);
  assert.deepEqual(marks(game, "centre", 3), [9]);
});

test("damaged saved games and puzzles are refused with the cause", () => {
  const good = new Game(PUZZLE).snapshot;
  const cases = [
    [null, /version 1/],
    [{ ...good, version: 3 }, /version 1/],
    [{ ...good, made: 1 }, /incomplete/],
    ...["e81:1", "e1:a", "c1:200", "x1:1", "", 7].map((move) => [{ ...good, moves: ["e2:3", move] }, /move 2/]),
    [{ ...good, puzzle: { ...PUZZLE, size: 65 } }, /size/],
    [{ ...good, puzzle: { ...PUZZLE, givens: Array(81) } }, /givens/],
    [{ ...good, puzzle: { ...PUZZLE, box: [2, 4] } }, /box/],
    [{ ...good, puzzle: { ...PUZZLE, cages: [{ sum: 3, cells: [81] }] } }, /cages/],
  ];
  for (const [snapshot, cause] of cases) assert.throws(() => Game.restore(snapshot), cause);
  assert.deepEqual(checkedPuzzle({ ...PUZZLE, solution: [1], title: null }), PUZZLE);
});

test("clashes and candidates agree with the rules stated pair by pair", () => {
  const regions = Array.from({ length: 81 }, (_, cell) => Math.floor(((cell + 4) % 81) / 9));
  const cages = [{ sum: 12, cells: [0, 30, 70] }];
  const window = (row, column) => (row % 4 && column % 4 ? `${row >> 2} ${column >> 2}` : Number.NaN);
  const sees = (a, b) => {
    const [r, c, s, d] = [Math.floor(a / 9), a % 9, Math.floor(b / 9), b % 9];
    const diagonal = (r === c && s === d) || (r + c === 8 && s + d === 8);
    const caged = cages[0].cells.includes(a) && cages[0].cells.includes(b);
    return (
      a !== b && (r === s || c === d || regions[a] === regions[b] || diagonal || caged || window(r, c) === window(s, d))
    );
  };
  const layout = new Layout({ ...emptyPuzzle(9), regions, cages, diagonals: true, windows: true });
  const roll = dice(5);
  for (let trial = 0; trial < 20; trial++) {
    const values = layout.cells.map((cell) => (cell === 70 || roll(4) ? 0 : 1 + roll(9)));
    const blocked = (cell, digit) => values.some((other, peer) => other === digit && sees(cell, peer));
    assert.deepEqual(
      layout.clashes(values).sort((a, b) => a - b),
      layout.cells.filter((cell) => values[cell] && blocked(cell, values[cell])),
    );
    const allowed = values.map((value, cell) =>
      [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => !value && !blocked(cell, digit)),
    );
    assert.deepEqual(layout.allowed(values).map(listOf), allowed);
  }
});

test("a full grid with a cage of the wrong total is not complete", () => {
  const game = (sum) => new Game({ size: 2, givens: [1, 2, 2, 1], cages: [{ sum, cells: [0] }] });
  assert.deepEqual([game(1).complete, game(2).complete], [true, false]);
});

test("a cage's combinations are those of a count over all sets of digits", () => {
  const sets = Array.from({ length: 512 }, (_, bits) => listOf(BigInt(bits)));
  for (let count = 1; count <= 9; count++) {
    for (let sum = 1; sum <= 45; sum++) {
      const cage = { sum, cells: [...Array(count).keys()] };
      const expected = sets.filter(
        (set) => set.length === count && set.includes(4) && set.reduce((a, b) => a + b) === sum,
      );
      assert.deepEqual(combinations(cage, [4], 9, 99).sort(), expected.sort());
    }
  }
  assert.equal(combinations({ sum: 1000, cells: [...Array(30).keys()] }, [], 64, 25).length, 25);
});

test("clues advance by themselves, and play cannot undo them", () => {
  const player = Object.assign(playerOf(emptyPuzzle(4)), { editing: true });
  for (const digit of [1, 0, 3, 0, 0, 4]) player.enter(digit);
  player.erase();
  assert.deepEqual(player.game.puzzle.givens.slice(0, 6), [1, 0, 3, 0, 0, 0]);
  assert.equal(player.selection.cursor, 5);
  assert.ok(player.canTravel(-1));
  player.editing = false;
  assert.equal(player.travel(-1).said, "Nothing to undo");
});

test("a digit for cells that see each other becomes a corner mark", () => {
  const player = playerOf(PUZZLE);
  player.selection.set([2, 3]);
  assert.equal(player.enter(3).said, "Added corner mark 3 in 2 cells");
  player.selection.set([2, 12 + 1]);
  assert.equal(player.enter(9).said, "9 in 2 cells");
});

test("a walk gives the same position by any route as by playing the steps", () => {
  const roll = dice(3);
  const effect = () => at(roll(256), 1 + roll(16), 16);
  const steps = Array.from({ length: 2000 }, (_, index) => ({
    placements: index % 100 ? [] : [at(index / 100, 1 + roll(16), 16)],
    eliminations: [effect(), effect()],
  }));
  const walk = new Walk({ puzzle: emptyPuzzle(16), steps });
  for (const index of [2000, 0, 1234, 1233, 17, 1999]) {
    const game = new Game(emptyPuzzle(16));
    for (const step of steps.slice(0, index)) game.apply(step);
    assert.deepEqual(walk.at(index), { values: game.values, candidates: game.candidates });
  }
});
