// What goes on paper: the grid, and the explanation or the difficulty if that is on the screen.

import type { VNode } from "preact";
import { Drawing } from "../board/Drawing.js";
import { frameScene, gameScene, startScene } from "../board/scene.js";
import { Chart } from "../parts/Chart.js";
import { Legend } from "../parts/Legend.js";
import { StepText } from "../parts/StepText.js";
import type { Analysis } from "../state/analysis.js";
import type { Current } from "../state/session.js";
import { useLocale } from "../words/locale.js";
import { Algorithms, Figures } from "./DifficultyPanel.js";
import { Glance } from "./Glance.js";
import { Checked, Outcome } from "./WalkPanel.js";

export function Sheet({ current: { view, title, tab }, analysis }: { current: Current; analysis: Analysis }): VNode {
  const { words } = useLocale();
  const walk = tab === "steps" ? analysis.walk.value : undefined;
  const layers = tab === "difficulty" ? analysis.profile.value?.layers : undefined;
  return (
    <article class={walk || layers ? "brief" : undefined}>
      <header>
        <div>
          <h1>
            <bdi>{title || words.untitled}</bdi>
          </h1>
          {analysis.sound && <Glance analysis={analysis} />}
          {walk && <Outcome walk={walk} />}
          {walk && <Checked verdict={walk.verdict} />}
        </div>
        <Drawing scene={walk && !analysis.fromMine ? startScene(view, walk) : gameScene(view)} />
      </header>
      {walk && (
        <ol class="printed-steps">
          {walk.frames.map((frame, index) => (
            <li key={index} class={frame.single ? undefined : "hard"}>
              <span class="number">{index + 1}.</span>
              <div>
                <StepText text={frame.text} />
                <Legend frame={frame} />
              </div>
              {!frame.single && <Drawing scene={frameScene(view.puzzle, frame, true)} />}
            </li>
          ))}
        </ol>
      )}
      {layers && (
        <>
          <section>
            <h3>{words.difficulty.chart}</h3>
            <Chart layers={layers} height={140} />
          </section>
          <Algorithms analysis={analysis} />
          <Figures analysis={analysis} />
        </>
      )}
    </article>
  );
}
