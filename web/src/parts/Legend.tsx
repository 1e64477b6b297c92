import type { VNode } from "preact";
import { Mark, type Role } from "../board/Drawing.js";
import type { Candidate, Frame } from "../engine/protocol.js";
import { useLocale } from "../words/locale.js";

/** The signs that the drawing of `frame` uses. */
export function Legend({ frame }: { frame: Frame }): VNode | null {
  const locale = useLocale();
  const { legend } = locale.words;
  if (frame.single) return null;
  const { marks, others, arrows } = frame.figure;
  const family = locale.technique(frame.technique)?.family;
  const isArgument = family === "forcing" || family === "nested";
  const named =
    family === "chains" ? [legend.on, legend.off] : [legend.main, family === "fish" ? legend.fin : legend.other];
  const [main, other] = isArgument ? [legend.follows, legend.supposed] : named;
  const mark = ([first]: Candidate[], role: Role, label: string | undefined): VNode | undefined =>
    first && (
      <li>
        <svg class="drawing" viewBox="-11 -11 22 22" aria-hidden="true">
          <Mark at={{ x: 0, y: 0 }} digit={first.digit} roles={[role]} />
        </svg>
        {label}
      </li>
    );
  const link = (isStrong: boolean, label: string): VNode | false =>
    arrows.some(({ strong }) => strong === isStrong) && (
      <li>
        <svg class="drawing wide" viewBox="0 -11 32 22" aria-hidden="true">
          <g class={`arrow ${isStrong ? "strong" : "weak"}`}>
            <path class="line" d="M1 0H24" />
            <path class="head" d="M31 0l-8 -4v8z" />
          </g>
        </svg>
        {label}
      </li>
    );
  return (
    <ul class="legend" aria-label={legend.label}>
      {mark(marks, "main", main)}
      {mark(others, "other", other)}
      {mark(frame.placements, "placed", legend.placed)}
      {mark(frame.eliminations, "removed", legend.removed)}
      {link(true, isArgument ? legend.leads : legend.strong)}
      {link(false, legend.weak)}
    </ul>
  );
}
