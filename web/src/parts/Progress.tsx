import type { VNode } from "preact";
import type { Task } from "../state/task.js";
import { useLocale } from "../words/locale.js";
import { Button } from "./controls.js";

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Work under way, with a button to cancel it; or why it ended with no result. */
export function Progress({ task, label }: { task: Task<unknown>; label: string }): VNode | null {
  const { words } = useLocale();
  if (task.state === "idle" || task.state === "done") return null;
  const isRunning = task.state === "running";
  return (
    <fieldset class={`progress ${task.state}`} aria-label={label}>
      <div>
        <p role="status">
          {label}
          {isRunning && "…"}
          {task.state === "cancelled" && `: ${words.cancelled.toLowerCase()}`}
          {task.state === "failed" && `. ${words.failed} ${messageOf(task.error)}`}
        </p>
        {isRunning &&
          (task.share !== undefined ? (
            <progress key="known" aria-label={label} value={task.share} />
          ) : (
            <progress key="unknown" aria-label={label} />
          ))}
      </div>
      <Button label={isRunning ? words.cancel : words.retry} onClick={isRunning ? task.cancel : task.retry} />
    </fieldset>
  );
}
