import assert from "node:assert/strict";
import { explain } from "../../package/dist/node.js";

export function adviceOn(puzzle) {
  try {
    explain(puzzle);
  } catch ({ advice }) {
    return advice;
  }
  assert.fail("the puzzle is not broken");
}
