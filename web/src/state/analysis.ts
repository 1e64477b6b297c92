// All that the engine finds out about the puzzle on the grid.

import { useState } from "preact/hooks";
import { ask, command } from "../engine/client.js";
import type { Advice, Measure, Profile, SeRating, Solved, TimeRating, Walk, Wording } from "../engine/protocol.js";
import { isSame, type Session } from "./session.js";
import { type Task, useTask } from "./task.js";

export const ALGORITHMS = ["a1", "a2", "a3", "human"] as const;

export interface Analysis {
  /** Whether the start has one solution. It is `undefined` while the givens are typed or tested. */
  sound: boolean | undefined;
  advice: Task<Advice | null>;
  time: Task<TimeRating>;
  se: Task<SeRating>;
  /** The state graph of the full ladder. */
  profile: Task<Profile>;
  /** The same counted, if it was estimated and the player asks. */
  exact: Task<Measure>;
  countExactly: () => void;
  /** The graphs of A1, A2 and A3. */
  simple: Task<Profile[]>;
  walk: Task<Walk>;
  /** Whether the walk starts from the player's position. */
  fromMine: boolean;
  setFromMine: (mine: boolean) => void;
}

/** `pasted` is the code of a position that came as text: its entries get advice too. */
export function useAnalysis(session: Session, style: Wording, pasted: string | null): Analysis {
  const { view, editing, tab, mineFor } = session.current;
  const { game, start } = view;
  const puzzle = start.marked ? start.code : view.puzzle;
  const [counted, setCounted] = useState<string | null>(null);

  const status = useTask(editing ? null : [puzzle], (watch) =>
    command<Solved>("solve", puzzle, { advice: false }, watch),
  );
  const sound = status.state === "failed" ? false : status.value && status.value.status === "unique";
  const ifSound = (...inputs: unknown[]): unknown[] | null => (sound ? [puzzle, ...inputs] : null);

  const hasProgress = !isSame(game, start);
  const progress = sound === true && hasProgress && pasted === game.code;
  const advice = useTask(sound === false || progress ? [puzzle, progress && game, style] : null, (watch) =>
    ask("advise", { game, progress, style }, watch),
  );

  const time = useTask(ifSound(), (watch) => command<TimeRating>("rate", puzzle, { scale: "time" }, watch));
  const se = useTask(ifSound(), (watch) => command<SeRating>("rate", puzzle, { scale: "se" }, watch));
  const profile = useTask(ifSound(), (watch) => command<Profile>("measure", puzzle, { all: true }, watch));
  const exact = useTask(counted === puzzle ? ifSound() : null, (watch) =>
    command<Measure>("measure", puzzle, { method: "exact" }, watch),
  );
  const simple = useTask(tab === "difficulty" ? ifSound() : null, async (watch) => {
    const profiles: Profile[] = [];
    for (const using of ALGORITHMS.slice(0, -1)) {
      profiles.push(await command("measure", puzzle, { using, all: true }, watch));
    }
    return profiles;
  });

  const fromMine = mineFor === view.puzzle && hasProgress && !view.solved;
  const origin = fromMine ? game : start;
  const isWalking = tab === "steps" || tab === "difficulty";
  const walk = useTask(isWalking || !fromMine ? ifSound(origin, style) : null, (watch) =>
    ask("walk", { game: origin, style }, watch),
  );

  const countExactly = (): void => setCounted(puzzle);
  const setFromMine = (mine: boolean): void => void session.set({ mineFor: mine ? view.puzzle : "", step: 0 });
  return { sound, advice, time, se, profile, exact, countExactly, simple, walk, fromMine, setFromMine };
}
