// In Node the engine is loaded on import.

import { readFileSync } from "node:fs";
import { initFromBytes } from "./engine.js";

initFromBytes(readFileSync(new URL("../wasm/ninefold_bg.wasm", import.meta.url)));

export * from "./index.js";
