// The game on the grid, its history, and the passage from one game to another.

import { ask, command } from "../engine/client.js";
import type { Game, Move, Solved, View } from "../engine/protocol.js";
import type { SavedGame, Store } from "./store.js";

const MOST_UNDONE = 500;
const LONGEST_TITLE = 200;

export interface Current extends SavedGame {
  view: View;
}

export const isSame = (one: Game, other: Game): boolean => one.code === other.code && one.marked === other.marked;

export const isBlank = ({ givens, start }: View): boolean => givens === 0 && !start.marked;

const look = (game: Game, moves: Move[] = []): Promise<View> => ask("play", { game, moves });

async function hasOneSolution(puzzle: string): Promise<boolean> {
  // Givens that clash are an error here, and get their advice once they are on the grid.
  const solved = await command<Solved>("solve", puzzle, { advice: false }).catch(() => null);
  return solved?.status === "unique";
}

async function originOf({ puzzle, game }: View): Promise<SavedGame["origin"]> {
  const needsMarks = game.marked && !(await hasOneSolution(puzzle)) && (await hasOneSolution(game.code));
  return needsMarks ? { puzzle, game } : undefined;
}

/** The engine takes the bare givens for the start, so a start with marks is put in here. */
function withOrigin(current: Current): Current {
  const { origin, view } = current;
  return origin?.puzzle === view.puzzle ? { ...current, view: { ...view, start: origin.game } } : current;
}

function fresh(view: View, title: string): Current {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { id, title, puzzle: view.puzzle, history: [view.game], at: 0, editing: false, tab: "play", step: 0, view };
}

function advanced(from: SavedGame, view: View): Current {
  const past = from.history.slice(0, from.at + 1);
  const isNew = !past.slice(-1).some((game) => isSame(game, view.game));
  const history = isNew ? [...past, view.game].slice(-MOST_UNDONE) : from.history;
  const step = view.puzzle === from.puzzle ? from.step : 0;
  return { ...from, puzzle: view.puzzle, history, at: isNew ? history.length - 1 : from.at, step, view };
}

async function restored(saved: SavedGame, at = saved.at): Promise<Current> {
  const game = saved.history[at];
  if (!game) throw new RangeError("the history has no such position");
  const view = await look(game);
  return { ...saved, at, puzzle: view.puzzle, view };
}

export async function blank(): Promise<Current> {
  return { ...fresh(await look(await ask("link", { code: "0".repeat(81) })), ""), editing: true };
}

/** Changes are made in the order asked, each on the result of the last, however fast they come. */
export class Session {
  #queue: Promise<unknown> = Promise.resolve();
  onChange: () => void = () => undefined;
  onError: (error: unknown) => void = () => undefined;

  constructor(
    readonly store: Store,
    public current: Current,
  ) {}

  set(fields: Partial<Pick<SavedGame, "title" | "editing" | "accepted" | "tab" | "mineFor" | "step">>): Promise<void> {
    return this.#change((now) => ({ ...now, ...fields }));
  }

  /** Moves through the explanation, from wherever the changes before it have led. */
  turn(step: (from: number) => number): Promise<void> {
    return this.#change((now) => ({ ...now, step: step(now.step) }));
  }

  /** All of `moves` are one step of undo. */
  play(...moves: Move[]): Promise<void> {
    return this.#change(async (now) => {
      // Erasing and filling bring back marks, but must not bring those that the start had ruled out.
      const bounds = now.view.start.marked && !now.editing ? [{ within: now.view.start }] : [];
      return advanced(now, await look(now.view.game, [...moves, ...bounds]));
    });
  }

  restart(): Promise<void> {
    return this.#change(async (now) => advanced(now, await look(now.view.start)));
  }

  /** A puzzle typed from nothing starts its history here, so that undo cannot eat its givens. */
  finishEditing(): Promise<void> {
    return this.#change(async (now) => {
      const first = (await restored(now, 0)).view;
      const isTyped = first.givens === 0 && !first.game.marked;
      return { ...now, editing: false, ...(isTyped && { history: [now.view.game], at: 0 }) };
    });
  }

  travel(by: -1 | 1): Promise<void> {
    return this.#change((now) => (now.history[now.at + by] ? restored(now, now.at + by) : now));
  }

  resume(saved: SavedGame): Promise<void> {
    return this.#change(() => restored(saved));
  }

  startBlank(): Promise<void> {
    return this.#change(blank);
  }

  /** A puzzle that is already among the games goes on from there. If it brings a position, undo leads back. */
  open(view: View, name: string): Promise<void> {
    const title = [...name.slice(0, 2 * LONGEST_TITLE)].slice(0, LONGEST_TITLE).join("");
    return this.#change(async () => {
      const origin = await originOf(view);
      const known = this.store.games.find(
        (saved) => saved.puzzle === view.puzzle && saved.origin?.game.code === origin?.game.code,
      );
      if (!known) return { ...fresh(view, title), ...(origin && { origin }) };
      const isUnplayed = isSame(view.game, origin?.game ?? view.start);
      return {
        ...(isUnplayed ? await restored(known) : advanced(known, view)),
        title: title || known.title,
        accepted: "",
        editing: false,
        tab: "play",
        step: 0,
      };
    });
  }

  async openLink({ code, title }: { code: string; title: string }): Promise<void> {
    await this.open(await look(await ask("link", { code })), title);
  }

  #change(change: (now: Current) => Current | Promise<Current>): Promise<void> {
    const done = this.#queue.then(async () => {
      this.current = withOrigin(await change(this.current));
      const { view, ...saved } = this.current;
      if (!isBlank(view) || saved.history.length > 1) this.store.saveGame(saved);
      this.onChange();
    });
    const handled = done.catch((error: unknown) => this.onError(error));
    this.#queue = handled;
    return handled;
  }
}
