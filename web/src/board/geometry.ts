// Where things lie in the drawing of the grid.

import type { Arrow, Candidate, Cell, Unit } from "../engine/protocol.js";

export const CELL = 60;
export const SIDE = 9 * CELL;
/** Room for the names of rows and columns. board.css lays the cells over the drawing to match. */
export const MARGIN = 18;
export const MARK_RADIUS = 8.6;
const MARK_PITCH = 17.4;

export const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8] as const;

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export const indexOf = (cell: Cell): number => 9 * (Number(cell[1]) - 1) + Number(cell[3]) - 1;

export const cellAt = (index: number): Cell => `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}` as Cell;

export function cellBox(index: number, inset = 0): Box {
  const [x, y, side] = [(index % 9) * CELL, Math.floor(index / 9) * CELL, CELL - 2 * inset];
  return { x: x + inset, y: y + inset, width: side, height: side };
}

export function unitBox(unit: Unit): Box {
  const at = Number(unit[1]) - 1;
  if (unit[0] === "r") return { x: 0, y: at * CELL, width: SIDE, height: CELL };
  if (unit[0] === "c") return { x: at * CELL, y: 0, width: CELL, height: SIDE };
  return { x: (at % 3) * 3 * CELL, y: Math.floor(at / 3) * 3 * CELL, width: 3 * CELL, height: 3 * CELL };
}

export function centre(index: number): Point {
  const { x, y } = cellBox(index);
  return { x: x + CELL / 2, y: y + CELL / 2 };
}

export function markAt(index: number, digit: number): Point {
  const { x, y } = centre(index);
  return { x: x + (((digit - 1) % 3) - 1) * MARK_PITCH, y: y + (Math.floor((digit - 1) / 3) - 1) * MARK_PITCH };
}

export const pointOf = ({ cell, digit }: Candidate): Point => markAt(indexOf(cell), digit);

const distance = (one: Point, other: Point): number => Math.hypot(other.x - one.x, other.y - one.y);

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

const text = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** A bowed line between the nearest marks of two groups, so that it misses the marks in line. */
export function arrowPaths({ from, to, strong }: Arrow): { line: string; head: string } | null {
  const pairs = from.flatMap((one) => to.map((other) => [pointOf(one), pointOf(other)] as const));
  const nearest = pairs.filter((pair) => distance(...pair) > 0).sort((a, b) => distance(...a) - distance(...b))[0];
  if (!nearest) return null;
  const [start, end] = nearest;
  const length = distance(start, end);
  const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  const across = { x: (start.y - end.y) / length, y: (end.x - start.x) / length };
  const isOutward = across.x * (SIDE / 2 - middle.x) + across.y * (SIDE / 2 - middle.y) < 0;
  // Lines bow towards the centre. A short weak link bows away, clear of the strong ones at its ends.
  const side = isOutward === (!strong && length < CELL) ? 1 : -1;
  const bow = side * (length < 30 ? 26 : Math.min(34, 12 + length / 12));
  const bend = { x: middle.x + across.x * bow, y: middle.y + across.y * bow };
  const tip = towards(end, bend, MARK_RADIUS + 0.5);
  const base = towards(tip, bend, 8);
  const wing = (sign: number): Point => ({ x: base.x + sign * (tip.y - base.y), y: base.y - sign * (tip.x - base.x) });
  return {
    line: `M${text(towards(start, bend, MARK_RADIUS))}Q${text(bend)} ${text(base)}`,
    head: `M${text(tip)}L${text(wing(0.48))}L${text(wing(-0.48))}Z`,
  };
}

/** The cells that a line of text names, as in `r1c2`, `r46c3` or `g2`. */
export function cellsNamed(line: string, names: string[]): number[] {
  const compact = [...line.matchAll(/r([1-9]+)c([1-9]+)/g)].flatMap(([, rows = "", columns = ""]) =>
    [...rows].flatMap((row) => [...columns].map((column) => `r${row}c${column}`)),
  );
  // In chess notation, two corners joined by a hyphen name a box.
  const chess = line.replace(/\b[a-i][1-9]-[a-i][1-9]\b/g, "").match(/\b[a-i][1-9]\b/g) ?? [];
  return [...new Set([...compact, ...chess])].map((name) => names.indexOf(name)).filter((index) => index >= 0);
}
