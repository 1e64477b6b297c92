// Runs a test binary built for wasm32-unknown-unknown; give it to Cargo as that target's runner.
// The target has no output, and a failed assertion traps: the stack trace names the test.
import { readFileSync } from "node:fs";

Error.stackTraceLimit = 30;
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const code = instance.exports.main(0, 0);
console.log(code === 0 ? "wasm tests passed" : `wasm tests ended with ${code}`);
process.exitCode = code;
