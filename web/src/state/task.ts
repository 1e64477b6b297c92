// Work of the engine that a component waits for.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Watch } from "../engine/client.js";

interface Outcome<Value> {
  state: "idle" | "running" | "done" | "failed" | "cancelled";
  value?: Value;
  error?: unknown;
  /** The share that is done, once the engine has told it. */
  share?: number;
}

export interface Task<Value> extends Outcome<Value> {
  cancel: () => void;
  retry: () => void;
}

/** Runs `work` afresh whenever `inputs` change, and not at all while they are `null`. */
export function useTask<Value>(inputs: unknown[] | null, work: (watch: Watch) => Promise<Value>): Task<Value> {
  const [attempt, setAttempt] = useState(0);
  const key = inputs && JSON.stringify([attempt, inputs]);
  const [latest, setLatest] = useState<Outcome<Value> & { key: string | null }>({ key: null, state: "idle" });
  const control = useRef<AbortController | null>(null);
  const latestWork = useRef(work);
  latestWork.current = work;

  useLayoutEffect(() => {
    setLatest({ key, state: key === null ? "idle" : "running" });
    if (key === null) return;
    const own = new AbortController();
    control.current = own;
    const tell = (outcome: Outcome<Value>): void => {
      if (!own.signal.aborted) setLatest({ key, ...outcome });
    };
    latestWork.current({ signal: own.signal, onProgress: (share) => tell({ state: "running", share }) }).then(
      (value) => tell({ state: "done", value }),
      (error: unknown) => tell({ state: "failed", error }),
    );
    return () => own.abort();
  }, [key]);

  const outcome: Outcome<Value> = latest.key === key ? latest : { state: key === null ? "idle" : "running" };
  const cancel = (): void => {
    control.current?.abort();
    setLatest({ key, state: "cancelled" });
  };
  return { ...outcome, cancel, retry: () => setAttempt(attempt + 1) };
}
