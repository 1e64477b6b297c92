// The time to explain in WebAssembly, as a ratio to the native command line in the same run.
//
//   npm run bench -- [FILE of puzzles, one to a line]...

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { explain } from "../package/dist/node.js";
import { root, run, target } from "./paths.js";

const MOST_RATIO = 3;
const ROUNDS = 3;

if (!process.env.NINEFOLD_BIN) run("cargo", ["build", "--locked", "--release", "-p", "ninefold-cli"]);
const binary = resolve(root, process.env.NINEFOLD_BIN ?? join(target, "release/ninefold"));

/** @param {string} text */
const puzzlesIn = (text) => text.match(/^[\d.]{81}/gm) ?? [];

/** @param {string} order */
const generated = (order) =>
  puzzlesIn(execFileSync(binary, `generate --seed 1 ${order}`.split(" "), { encoding: "utf8" }));

/**
 * CPU seconds of the whole process, by the shell's own account.
 * @param {string[]} puzzles
 * @param {boolean} measure
 */
function native(puzzles, measure) {
  const script = `"$0" explain --json --threads 1 ${measure ? "" : "--no-measure"} >/dev/null; times`;
  const report = execFileSync("bash", ["-ec", script, binary], {
    input: puzzles.join("\n"),
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  const children = [...report.matchAll(/(\d+)m([\d.]+)s/g)].slice(2);
  return children.reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0);
}

/**
 * CPU seconds, with the parsing of each result into objects.
 * @param {string[]} puzzles
 * @param {boolean} measure
 */
function wasm(puzzles, measure) {
  const start = process.cpuUsage();
  for (const puzzle of puzzles) explain(puzzle, { measure });
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

const minimal = generated("--count 2000");
const files = process.argv.slice(2).map((file) => resolve(process.env.INIT_CWD ?? ".", file));
const sets = [
  { name: "minimal, steps and proofs", puzzles: minimal, measure: false },
  { name: "rated 9.0 or more, steps and proofs", puzzles: generated("--count 50 --se 9.."), measure: false },
  { name: "minimal, with the difficulty", puzzles: minimal.slice(0, 100), measure: true },
  ...files.map((name) => ({ name, puzzles: puzzlesIn(readFileSync(name, "utf8")), measure: false })),
];

console.log(`${cpus()[0]?.model}; Node ${process.version}; ${execFileSync(binary, ["--version"]).toString().trim()}`);
console.log(`CPU ms a puzzle, best of ${ROUNDS} alternating rounds\n\n puzzles    native      wasm  ratio`);
for (const { name, puzzles, measure } of sets) {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    native: native(puzzles, measure),
    wasm: wasm(puzzles, measure),
  }));
  const best = {
    native: Math.min(...rounds.map((round) => round.native)),
    wasm: Math.min(...rounds.map((round) => round.wasm)),
  };
  const times = [best.native, best.wasm].map((seconds) => ((1000 * seconds) / puzzles.length).toFixed(2).padStart(9));
  const ratio = best.wasm / best.native;
  console.log(String(puzzles.length).padStart(8), ...times, ratio.toFixed(2).padStart(6), ` ${name}`);
  if (!(ratio <= MOST_RATIO)) process.exitCode = 1;
}
