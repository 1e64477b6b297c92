// The grid beside its four panels.

import { render, type VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board, focusGrid } from "./board/Board.js";
import { adviceScene, describeCell, gameScene, helpScene, type Scene, walkScene } from "./board/scene.js";
import type { Wording } from "./engine/protocol.js";
import { AdviceCard } from "./panels/AdviceCard.js";
import { DifficultyPanel } from "./panels/DifficultyPanel.js";
import { Glance } from "./panels/Glance.js";
import { OpenPanel } from "./panels/OpenPanel.js";
import { EditPanel, PlayPanel } from "./panels/PlayPanel.js";
import { Sheet } from "./panels/Sheet.js";
import { WalkPanel } from "./panels/WalkPanel.js";
import { Button } from "./parts/controls.js";
import { Progress } from "./parts/Progress.js";
import { Tabs } from "./parts/Tabs.js";
import { useAnalysis } from "./state/analysis.js";
import { isInField, playKey, walkKey } from "./state/keys.js";
import { useListener } from "./state/listen.js";
import { MOST_MEGABYTES, useOpener } from "./state/opener.js";
import { usePlay } from "./state/play.js";
import { isBlank, type Session } from "./state/session.js";
import { LocaleContext, useLocale } from "./words/locale.js";

/** State that falls back to `initial` whenever `scope` changes. */
function useScoped<Value>(scope: unknown[], initial: Value): [Value, (value: Value) => void] {
  const key = JSON.stringify(scope);
  const [held, setHeld] = useState({ key, value: initial });
  if (held.key !== key) Object.assign(held, { key, value: initial });
  return [held.value, (value) => setHeld({ key, value })];
}

export function Workspace({ session, style }: { session: Session; style: Wording }): VNode {
  const locale = useLocale();
  const { words } = locale;
  const { current } = session;
  const { view, tab, editing, title, step } = current;
  const [announcement, announce] = useState("");
  const opener = useOpener(session, words.open.tooLarge(MOST_MEGABYTES));
  const analysis = useAnalysis(session, style, opener.pasted);
  const play = usePlay(session, style, (index) =>
    announce(describeCell(gameScene(session.current.view), index, locale)),
  );
  const [mend, setMend] = useScoped([view.puzzle], 0);
  const [picked, setPicked] = useScoped([view.puzzle, tab], false);
  const [spot, setSpot] = useScoped<number[]>([view.game, tab, step, play.level, play.frame], []);

  const isAccepted = current.accepted === view.puzzle;
  const [advice, walk] = [isAccepted ? null : analysis.advice.value, analysis.walk.value];
  const isUnplayable = analysis.sound === false && !isAccepted;
  const isPlaying = tab === "play" && !isUnplayable;
  const isWalking = tab === "steps" || (tab === "difficulty" && picked);
  const isEmpty = isBlank(view);

  useLayoutEffect(() => {
    window.scrollTo(0, 0);
    if (tab === "play") focusGrid();
  }, [current.id]);

  useListener("keydown", (event) => {
    if (isInField(event)) return;
    const walking = tab === "steps" && walk ? walkKey(event, session, walk.frames.length) : null;
    const action = session.current.tab === "play" && !isUnplayable ? playKey(event, session, play) : walking;
    if (action) event.preventDefault();
    action?.();
  });
  const receive = (event: Event, data: DataTransfer | null): void => {
    const content = data?.getData("text/plain") || data?.files[0];
    if (!content || (typeof content === "string" && isInField(event)) || event.defaultPrevented) return;
    event.preventDefault();
    opener.open(content);
  };
  useListener("paste", (event) => receive(event, event.clipboardData));
  useListener("drop", (event) => receive(event, event.dataTransfer));
  useListener("dragover", (event) => event.preventDefault());

  const paper = document.getElementById("sheet") as HTMLElement;
  useListener("afterprint", () => render(null, paper));
  useListener("beforeprint", () => {
    const sheet = <Sheet current={current} analysis={analysis} />;
    render(<LocaleContext.Provider value={locale}>{sheet}</LocaleContext.Provider>, paper);
  });

  function scene(): Scene {
    if (isWalking && walk)
      return walkScene(view.puzzle, walk, step, (analysis.fromMine ? view.game : view.start).marked);
    if (tab === "play" && play.help.value) return helpScene(view, play.help.value, play.frame);
    return advice ? adviceScene(view, advice, advice.mends[mend]) : gameScene(view);
  }

  function panel(): VNode | null {
    if (tab === "open") return <OpenPanel session={session} opener={opener} onBlank={() => play.select(0)} />;
    if (tab === "play" && editing) return <EditPanel session={session} play={play} />;
    if (tab === "play") {
      return (
        <>
          {!isAccepted && <Progress task={analysis.advice} label={words.advice.looking} />}
          {advice && (
            <AdviceCard
              session={session}
              advice={advice}
              shown={mend}
              onShow={setMend}
              onAccept={() => session.set({ accepted: view.puzzle })}
            />
          )}
          {!isUnplayable && <PlayPanel session={session} play={play} onSpot={setSpot} />}
        </>
      );
    }
    if (editing || analysis.sound === false) {
      return (
        <div class="card">
          <p>{editing ? words.advice.needsPuzzle : words.advice.needsSound}</p>
          <div class="row">
            <Button label={words.advice.goThere} onClick={() => session.set({ tab: isEmpty ? "open" : "play" })} />
          </div>
        </div>
      );
    }
    if (tab === "steps") return <WalkPanel session={session} analysis={analysis} onSpot={setSpot} />;
    return <DifficultyPanel session={session} analysis={analysis} picked={picked} onPick={() => setPicked(true)} />;
  }

  return (
    <main class={isEmpty && tab === "open" ? "welcome" : undefined}>
      <div class="puzzle">
        <div class="caption">
          <h2>
            <bdi>{title || (isEmpty ? words.tagline : words.untitled)}</bdi>
          </h2>
          {!isEmpty && <span>{words.givens(view.givens)}</span>}
        </div>
        <Board
          scene={scene()}
          selected={play.selected}
          active={isPlaying && !play.help.value?.frames.length && !view.solved}
          spot={spot}
          onSelect={play.select}
          onPoint={() => (tab === "play" || isWalking ? undefined : session.set({ tab: "play" }))}
        />
      </div>
      <div class="rest">
        <Glance analysis={analysis} />

        <Progress task={analysis.se} label={words.difficulty.rating} />
        <Progress task={analysis.time} label={words.difficulty.timing} />
        <Progress task={analysis.profile} label={words.difficulty.measuring} />
        <Tabs tab={tab} onChange={(next) => session.set({ tab: next })}>
          {panel()}
        </Tabs>
      </div>
      <p class="unseen" role="status">
        {announcement}
      </p>
    </main>
  );
}
