/** A digit from 1 to 9. */
export type Digit = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;

/** A cell, such as `r8c7`, whatever the notation of the text. */
export type Cell = `r${Digit}c${Digit}`;

/** A row, a column or a box. */
export type Unit = `${"r" | "c" | "b"}${Digit}`;

/** 81 characters in reading order, with `.` for a blank. */
export type Grid = string;

/** A whole number that may pass 2^53, in decimal. `BigInt` takes it. */
export type Count = `${bigint}`;

/** A digit in a cell. */
export interface Candidate {
  cell: Cell;
  digit: Digit;
}

export type Language = "en" | "ru";

export type Notation = "rc" | "chess";

export type Level = "beginner" | "easy" | "medium" | "hard" | "expert" | "extreme";

/** A named algorithm, or rules joined by `+`, as in `hidden+locked+x-wing`. */
export type Algorithm = "a1" | "singles" | "a2" | "a3" | "a2+a3" | "human" | "brute" | (string & {});

export type Symmetry =
  | "none"
  | "half-turn"
  | "quarter-turn"
  | "left-right"
  | "top-bottom"
  | "both-axes"
  | "diagonal"
  | "anti-diagonal"
  | "both-diagonals"
  | "full";

export type Format =
  | "line"
  | "grid"
  | "marks"
  | "sukaku"
  | "canonical"
  | "hodoku"
  | "json"
  | "csv"
  | "cells"
  | "markdown"
  | "list"
  | "link"
  | "solo"
  | "sdk"
  | "sdm"
  | "sdx"
  | "ss"
  | "opensudoku";

export type Family =
  | "singles"
  | "locked"
  | "subsets"
  | "fish"
  | "single-digit"
  | "wings"
  | "colouring"
  | "uniqueness"
  | "chains"
  | "als"
  | "forcing"
  | "exotic"
  | "nested";

/** The techniques, from the easiest up. A later version may add some. */
export type Technique =
  | "full-house"
  | "hidden-single"
  | "naked-single"
  | "pointing"
  | "claiming"
  | "locked-pair"
  | "naked-pair"
  | "hidden-pair"
  | "locked-triple"
  | "naked-triple"
  | "hidden-triple"
  | "x-wing"
  | "naked-quad"
  | "hidden-quad"
  | "skyscraper"
  | "two-string-kite"
  | "turbot-fish"
  | "empty-rectangle"
  | "xy-wing"
  | "xyz-wing"
  | "remote-pairs"
  | "w-wing"
  | "swordfish"
  | "bug"
  | "unique-rectangle-1"
  | "unique-rectangle-2"
  | "unique-rectangle-4"
  | "unique-rectangle-3"
  | "unique-rectangle-5"
  | "unique-rectangle-6"
  | "hidden-rectangle"
  | "avoidable-rectangle"
  | "finned-x-wing"
  | "sashimi-x-wing"
  | "simple-colouring"
  | "multi-colouring"
  | "unique-loop"
  | "wxyz-wing"
  | "jellyfish"
  | "finned-swordfish"
  | "sashimi-swordfish"
  | "finned-jellyfish"
  | "sashimi-jellyfish"
  | "x-chain"
  | "xy-chain"
  | "sue-de-coq"
  | "continuous-loop"
  | "aic"
  | "grouped-continuous-loop"
  | "grouped-aic"
  | "als-xz"
  | "als-xy-wing"
  | "franken-x-wing"
  | "franken-swordfish"
  | "franken-jellyfish"
  | "finned-franken-x-wing"
  | "finned-franken-swordfish"
  | "finned-franken-jellyfish"
  | "als-chain"
  | "death-blossom"
  | "grouped-continuous-loop-with-als"
  | "grouped-aic-with-als"
  | "cell-forcing-chain"
  | "unit-forcing-chain"
  | "contradiction-forcing-chain"
  | "cell-forcing-net"
  | "unit-forcing-net"
  | "contradiction-forcing-net"
  | "sk-loop"
  | "msls"
  | "junior-exocet"
  | "tridagon"
  | "nested-chain";
