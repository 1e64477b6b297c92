// A hint at one of its three levels, or the answer to a check for mistakes.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { focusGrid } from "../board/Board.js";
import type { Move } from "../engine/protocol.js";
import { Button } from "../parts/controls.js";
import { Legend } from "../parts/Legend.js";
import { Progress } from "../parts/Progress.js";
import { StepText } from "../parts/StepText.js";
import type { Play } from "../state/play.js";
import type { Session } from "../state/session.js";
import { useLocale } from "../words/locale.js";

interface Props {
  session: Session;
  play: Play;
  onSpot: (cells: number[]) => void;
}

function Card({ session, play, onSpot }: Props): VNode {
  const { words } = useLocale();
  const { level, frame: at } = play;
  const { text = "", mistakes = [], units = [], frames = [] } = play.help.value ?? {};
  const { game, marks } = session.current.view;
  const isReady = play.help.state === "done";
  const frame = frames[at];
  const isWrong = mistakes.length > 0;
  const more = level && (!isReady || isWrong || units.length > 0) ? words.play.more[level - 1] : undefined;
  const close = (): void => {
    play.askHelp(null);
    focusGrid();
  };
  const apply = (): void => {
    void session.play(...frames.map(({ placements, eliminations }): Move => ({ step: { placements, eliminations } })));
    close();
  };
  const title = level ? words.play.hintOf(level) : isReady ? words.play.noMistakes : words.play.check;
  return (
    <div class={`card help ${isWrong ? "bad" : level || !isReady ? "" : "good"}`}>
      <div class="heading">
        <h3>{isWrong ? words.play.mistakes : title}</h3>
        <Button kind="quiet icon" icon="close" label={words.close} onClick={close} />
      </div>
      <Progress task={play.help} label={words.play.thinking} />
      {text.trim() && <p class="lines">{text.trim()}</p>}
      {frame && <StepText text={frame.text} onSpot={onSpot} />}
      {frame && <Legend frame={frame} />}
      {isReady && !game.marked && /\d/.test(marks) && <p class="note">{words.play.jottings}</p>}
      {(frame || (more && !isWrong)) && (
        <div class="row">
          <Button
            kind={frame ? "primary" : undefined}
            label={frame ? words.play.apply(frames.length) : (more ?? "")}
            onClick={frame ? apply : play.nextHint}
          />
          {frames.length > 1 && (
            <div class="pager">
              <Button
                kind="icon"
                icon="previous"
                label={words.walk.previous}
                disabled={at === 0}
                onClick={() => play.setFrame(at - 1)}
              />
              <span>
                {at + 1} / {frames.length}
              </span>
              <Button
                kind="icon"
                icon="next"
                label={words.walk.next}
                disabled={at === frames.length - 1}
                onClick={() => play.setFrame(at + 1)}
              />
            </div>
          )}
        </div>
      )}
    </div>
  );
}

export function HelpCard(props: Props): VNode {
  const { level } = props.play;
  const slot = useRef<HTMLDivElement>(null);
  const isShown = level !== null;
  useEffect(() => {
    if (isShown) slot.current?.scrollIntoView({ block: "nearest" });
  }, [isShown]);
  return (
    <div class="slot help-slot" aria-live="polite" ref={slot}>
      {isShown && <Card {...props} />}
    </div>
  );
}
