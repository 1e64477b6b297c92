// Fails unless the whole page, each file gzipped, is under a million bytes.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { site } from "./paths.js";

const LIMIT = 1_000_000;

/** @type {(name: string, plain: number | string, packed: number | string) => void} */
const line = (name, plain, packed) =>
  console.log(name.padEnd(20), ...[plain, packed].map((size) => size.toLocaleString("en").padStart(10)));

const total = { plain: 0, packed: 0 };
line("", "bytes", "gzipped");
for (const file of readdirSync(site)) {
  const bytes = readFileSync(join(site, file));
  const packed = gzipSync(bytes).length;
  line(file, bytes.length, packed);
  total.plain += bytes.length;
  total.packed += packed;
}
line("in all", total.plain, total.packed);
if (total.packed >= LIMIT) {
  console.error(`The page must be under ${LIMIT.toLocaleString("en")} bytes gzipped.`);
  process.exitCode = 1;
}
