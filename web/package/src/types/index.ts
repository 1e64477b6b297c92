export type * from "./names.js";
export type * from "./options.js";
export type * from "./results.js";
