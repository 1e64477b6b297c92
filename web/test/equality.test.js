// The package gives what the command line gives, to the last digit of every estimate.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as ninefold from "../package/dist/node.js";
import { cli } from "./support/cli.js";
import { AMBIGUOUS, CHAIN, CLASH, NESTED, UNSOLVABLE, withCell } from "./support/puzzles.js";

const ORDERS = [
  ["--count 200", { count: 200 }],
  ["--count 40 --level easy --symmetry half-turn", { count: 40, level: "easy", symmetry: "half-turn" }],
  ["--count 55 --se 6..8.5", { count: 55, se: [6, 8.5] }],
  ["--count 4 --se 9..", { count: 4, se: [9, null] }],
];
const generated = ORDERS.map(([args], seed) => cli(`generate --seed ${seed} ${args}`));
const all = [...generated.flat().map(({ puzzle }) => puzzle), NESTED];
const some = all.filter((_, index) => index % 15 === 0);
const broken = [CLASH, UNSOLVABLE, AMBIGUOUS];

function agree(args, puzzles, answer) {
  const expected = cli(args, puzzles);
  assert.ok(expected.length >= puzzles.length);
  for (const [index, puzzle] of puzzles.entries()) assert.deepEqual(answer(puzzle), expected[index], puzzle);
}

test("generate", () => {
  assert.equal(new Set(all).size, 300);
  assert.deepEqual(
    ORDERS.map(([, order], seed) => ninefold.generate({ ...order, seed })),
    generated,
  );
  const seed = 2n ** 64n - 1n;
  assert.deepEqual(ninefold.generate({ seed }), cli(`generate --seed ${seed}`));
});

test("solve", () => {
  agree("solve", [...all, UNSOLVABLE, AMBIGUOUS], (puzzle) => ninefold.solve(puzzle));
  agree("solve --minimal", some, (puzzle) => ninefold.solve(puzzle, { minimal: true }));
  agree("solve --all --count 50", [AMBIGUOUS], (puzzle) => ninefold.solve(puzzle, { all: true, count: 50 }));
});

test("explain, with proofs and difficulty", () => {
  agree("explain", all, (puzzle) => ninefold.explain(puzzle));
  const options = { lang: "ru", notation: "chess", uniqueness: false, measure: false };
  agree("explain --lang ru --notation chess --no-uniqueness --no-measure", some, (puzzle) =>
    ninefold.explain(puzzle, options),
  );
});

test("check", () => {
  const records = [...some, NESTED].map((puzzle) => JSON.stringify(ninefold.explain(puzzle, { measure: false })));
  const forged = records[0].replace(/"digit":(\d)/, (_, digit) => `"digit":${(digit % 9) + 1}`);
  agree("check", [...records, forged], (record) => ninefold.check(record));
  assert.deepEqual(
    [records[0], forged].map((record) => ninefold.check(record).valid),
    [true, false],
  );
});

test("rate", () => {
  agree("rate", all, (puzzle) => ninefold.rate(puzzle));
  agree("rate --scale se --trace --canonical", some, (puzzle) =>
    ninefold.rate(puzzle, { scale: "se", trace: true, canonical: true }),
  );
});

test("hint and steps", () => {
  agree("hint", all, (puzzle) => ninefold.hint(puzzle));
  agree("hint --level 2", some, (puzzle) => ninefold.hint(puzzle, { level: 2 }));
  const position = withCell(CHAIN, 3, "9");
  agree(`hint --position ${position}`, [CHAIN], (puzzle) => ninefold.hint(puzzle, { position }));
  agree("steps --technique fish,wings,chains", some, (puzzle) =>
    ninefold.steps(puzzle, { technique: ["fish", "wings", "chains"] }),
  );
});

test("measure, compare and survey", () => {
  agree("measure --all", some, (puzzle) => ninefold.measure(puzzle, { all: true }));
  agree("measure --estimate --seed 3", some, (puzzle) => ninefold.measure(puzzle, { method: "estimate", seed: 3 }));
  const using = ["a1", "a2", "a3", "brute"];
  agree(`compare --using ${using}`, some.slice(0, 6), (puzzle) => ninefold.compare(puzzle, { using }));
  assert.deepEqual([ninefold.survey({ samples: 40 })], cli("survey --samples 40"));
});

test("convert and techniques", () => {
  for (const to of ["canonical", "marks", "hodoku", "opensudoku"]) {
    agree(`convert --to ${to}`, some, (puzzle) => ninefold.convert(puzzle, { to }));
  }
  assert.deepEqual(ninefold.techniques({ lang: "ru" }), cli("steps --list --lang ru"));
});

test("the errors of broken puzzles", () => {
  for (const puzzle of [...broken, CHAIN.slice(1)]) {
    const [{ error, line }] = cli("explain", [puzzle]);
    // The command line may add a word on its own flags.
    const message = error.replace(/; --using .*/, "");
    assert.throws(() => ninefold.explain(puzzle), { name: "SudokuError", message, line });
  }
});
