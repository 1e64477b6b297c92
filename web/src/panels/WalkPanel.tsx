// The explanation, a step at a time.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SudokuError } from "../../package/src/error.js";
import type { Verdict, Walk } from "../engine/protocol.js";
import { Chart } from "../parts/Chart.js";
import { Button, Choice } from "../parts/controls.js";
import { Icon } from "../parts/Icon.js";
import { Legend } from "../parts/Legend.js";
import { Progress } from "../parts/Progress.js";
import { headline, StepText } from "../parts/StepText.js";
import type { Analysis } from "../state/analysis.js";
import { isSame, type Session } from "../state/session.js";
import { useLocale } from "../words/locale.js";

/** The first step that starts from this many filled cells, or else the end. */
export function stepAt({ frames }: Walk, filled: number): number {
  const found = frames.findIndex((frame) => frame.filled >= filled);
  return found < 0 ? frames.length : found;
}

export const filledAt = ({ frames }: Walk, step: number): number => frames[step]?.filled ?? 81;

export function Outcome({ walk: { frames, hardest } }: { walk: Walk }): VNode {
  const locale = useLocale();
  const beyond = frames.filter(({ single }) => !single).length;
  const title = hardest && beyond > 0 && locale.technique(hardest)?.title;
  return (
    <p class="conclusion">
      {locale.words.walk.end(frames.length, beyond)} {title && locale.words.walk.hardest(title)}
    </p>
  );
}

export function Checked({ verdict }: { verdict: Verdict }): VNode {
  const words = useLocale().words.walk;
  const premises = [verdict.assumes_unique && words.assumesUnique, verdict.position && words.assumesPosition];
  const text = verdict.valid
    ? [words.valid(verdict.checked), ...premises]
    : [words.invalid(verdict.step), verdict.reason];
  return (
    <p class={verdict.valid ? "verdict good" : "verdict bad"}>
      <Icon name={verdict.valid ? "verified" : "warning"} />
      <span>{text.filter(Boolean).join(" ")}</span>
    </p>
  );
}

function StepList({ walk, step, onPick }: { walk: Walk; step: number; onPick: (step: number) => void }): VNode {
  const words = useLocale().words.walk;
  const [onlyHard, setOnlyHard] = useState(false);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // Only the list scrolls: the page must stay on the grid.
    const [box, item] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current]")];
    if (!box || !item) return;
    const lowest = item.offsetTop + item.offsetHeight - box.clientHeight;
    if (box.scrollTop > item.offsetTop || box.scrollTop < lowest) box.scrollTop = item.offsetTop - box.clientHeight / 3;
  }, [step, onlyHard]);
  const hasHard = walk.frames.some(({ single }) => !single);
  return (
    <section>
      <div class="heading">
        <h3>{words.all}</h3>
        {hasHard && (
          <label class="tick">
            <input type="checkbox" checked={onlyHard} onChange={() => setOnlyHard(!onlyHard)} />
            {words.onlyHard}
          </label>
        )}
      </div>
      <ol class="steps" ref={list}>
        {walk.frames.map(({ text, single }, index) => {
          const [name, rest] = headline(text);
          return (
            <li key={index} hidden={onlyHard && hasHard && single}>
              <button
                type="button"
                class={single ? undefined : "hard"}
                aria-current={index === step ? "step" : undefined}
                onClick={() => onPick(index)}
              >
                <span class="number">{index + 1}</span>
                <span>
                  <b>{name}</b>
                  {rest}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

interface Props {
  session: Session;
  analysis: Analysis;
  onSpot: (cells: number[]) => void;
}

function Walker({ session, analysis, walk, onSpot }: Props & { walk: Walk }): VNode {
  const locale = useLocale();
  const words = locale.words.walk;
  const last = walk.frames.length;
  const step = Math.min(session.current.step, last);
  const frame = walk.frames[step];
  const go = (to: number): void => void session.set({ step: to });
  const turn = (by: number): void =>
    void session.turn((from) => Math.max(0, Math.min(last, Math.min(last, from) + by)));
  const [bar, card] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    // The buttons stay in sight below a long argument, and the next one should start from its top.
    if (!bar.current?.contains(document.activeElement) || !card.current) return;
    window.scrollBy(
      0,
      Math.min(0, card.current.getBoundingClientRect().top - bar.current.getBoundingClientRect().bottom),
    );
  }, [step]);
  const nextHard = walk.frames.findIndex(({ single }, index) => index > step && !single);
  const layers = analysis.profile.value?.layers;
  return (
    <>
      <div class="transport" ref={bar}>
        <Button kind="icon" icon="first" label={words.first} disabled={step === 0} onClick={() => go(0)} />
        <Button kind="icon" icon="previous" label={words.previous} disabled={step === 0} onClick={() => turn(-1)} />
        <h3 aria-live="polite">{frame ? words.stepOf(step + 1, last) : words.last}</h3>
        <Button kind="primary icon" icon="next" label={words.next} disabled={!frame} onClick={() => turn(1)} />
        <Button
          kind="icon"
          icon="skipAhead"
          label={words.nextHard}
          disabled={nextHard < 0}
          onClick={() => go(nextHard)}
        />
        <Button kind="icon" icon="last" label={words.last} disabled={!frame} onClick={() => go(last)} />
      </div>
      <div class="card step" ref={card}>
        <div aria-live="polite">{frame ? <StepText text={frame.text} onSpot={onSpot} /> : <Outcome walk={walk} />}</div>
        {frame && <Legend frame={frame} />}
        {frame && <p class="note">{locale.technique(frame.technique)?.definition}</p>}
      </div>
      <Checked verdict={walk.verdict} />
      {layers && (
        <section>
          <h3>{locale.words.difficulty.chart}</h3>
          <Chart layers={layers} height={112} at={filledAt(walk, step)} onPick={(filled) => go(stepAt(walk, filled))} />
        </section>
      )}
      {last > 0 && <StepList walk={walk} step={step} onPick={go} />}
    </>
  );
}

export function WalkPanel(props: Props): VNode {
  const words = useLocale().words.walk;
  const { session, analysis } = props;
  const { walk, fromMine } = analysis;
  const { view } = session.current;
  const isWrong = walk.error instanceof SudokuError && walk.error.kind === "no-solution";
  return (
    <>
      {!isSame(view.game, view.start) && !view.solved && (
        <div class="inline">
          <Choice
            label={words.from}
            options={{ start: words.fromStart, mine: words.fromMine }}
            value={fromMine ? "mine" : "start"}
            onChange={(from) => analysis.setFromMine(from === "mine")}
          />
        </div>
      )}
      {isWrong ? (
        <p class="card warn" role="alert">
          {words.wrong}
        </p>
      ) : (
        <Progress task={walk} label={words.explaining} />
      )}
      {walk.value && <Walker {...props} walk={walk.value} />}
    </>
  );
}
