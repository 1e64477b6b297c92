// The moves on offer by filled cells. It is a slider too: each point stands for a step.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Layer } from "../engine/protocol.js";
import { useLocale } from "../words/locale.js";

const PAD = { left: 26, right: 10, top: 10, bottom: 34 };

const NARROW = 350;

const highest = (layers: Layer[]): number => Math.max(1, ...layers.map(({ mean }) => mean));

function curve(
  layers: Layer[],
  x: (filled: number) => number,
  y: (mean: number) => number,
): { line: string; area: string } {
  const line = `M${layers.map(({ filled, mean }) => `${x(filled).toFixed(1)} ${y(mean).toFixed(1)}`).join("L")}`;
  return { line, area: `${line}V${y(0)}H${x(layers[0]?.filled ?? 0)}Z` };
}

/** A small curve on the scale of `among`, so that several compare. */
export function Sparkline({ layers, among }: { layers: Layer[]; among: Layer[] }): VNode {
  const [first, top] = [layers[0]?.filled ?? 0, highest(among)];
  const { line, area } = curve(
    layers,
    (filled) => 1 + (94 * (filled - first)) / Math.max(1, 81 - first),
    (mean) => 29 - (28 * mean) / top,
  );
  return (
    <svg class="sparkline" viewBox="0 0 96 30" aria-hidden="true">
      <path class="axis" d="M1 29H95" />
      <path class="area" d={area} />
      <path class="curve" d={line} />
    </svg>
  );
}

interface Props {
  layers: Layer[];
  height: number;
  /** The number of filled cells at the current step. */
  at?: number | undefined;
  onPick?: ((filled: number) => void) | undefined;
}

export function Chart({ layers, height, at, onPick }: Props): VNode {
  const locale = useLocale();
  const words = locale.words.difficulty;
  const frame = useRef<HTMLDivElement>(null);
  // It is drawn at its size on the screen, which keeps its lettering the same size everywhere.
  const [width, setWidth] = useState(640);
  useLayoutEffect(() => {
    const fit = (): void => setWidth(frame.current?.clientWidth || 640);
    const observer = new ResizeObserver(fit);
    if (frame.current) observer.observe(frame.current);
    fit();
    return () => observer.disconnect();
  }, []);

  const first = layers[0]?.filled ?? 0;
  const tick = highest(layers) > (height > 140 ? 25 : 10) ? 10 : highest(layers) > 5 ? 5 : 1;
  const top = Math.ceil(highest(layers) / tick) * tick;
  const pitch = (width - PAD.left - PAD.right) / Math.max(1, 81 - first);
  const x = (filled: number): number => PAD.left + (filled - first) * pitch;
  const y = (mean: number): number => PAD.top + (height - PAD.top - PAD.bottom) * (1 - mean / top);
  const { line, area } = curve(layers, x, y);
  const current = layers.find(({ filled }) => filled === at);
  const spoken = current ?? layers[0];

  const pick = (filled: number): void => onPick?.(Math.max(first, Math.min(81, filled)));
  const point = (event: PointerEvent): void => {
    const left = frame.current?.getBoundingClientRect().left ?? 0;
    if (event.buttons === 1) pick(first + Math.round((event.clientX - left - PAD.left) / pitch));
  };
  const press = (event: KeyboardEvent): void => {
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: -10,
      PageUp: 10,
      Home: -81,
      End: 81,
    };
    const by = steps[event.key];
    if (!by) return;
    event.preventDefault();
    pick((at ?? first - Math.sign(by)) + by);
  };

  return (
    <div
      class="chart"
      ref={frame}
      role="slider"
      tabIndex={0}
      aria-label={words.chart}
      aria-valuemin={first}
      aria-valuemax={81}
      aria-valuenow={spoken?.filled ?? first}
      aria-valuetext={
        spoken && words.point(spoken.filled, locale.number(spoken.mean, 1)) + (spoken.stall ? `; ${words.stall}` : "")
      }
      onPointerDown={point}
      onPointerMove={point}
      onKeyDown={press}
    >
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        {Array.from({ length: top / tick + 1 }, (_, index) => index * tick).map((mean) => (
          <g key={mean}>
            <path class={mean === 0 ? "axis" : "rule"} d={`M${PAD.left} ${y(mean)}H${width - PAD.right}`} />
            <text class="end" x={PAD.left - 7} y={y(mean) + 4}>
              {mean}
            </text>
          </g>
        ))}
        <path class="area" d={area} />
        <path class="curve" d={line} />
        {layers.map(({ filled, stall }) => (
          <g key={filled}>
            {filled % 10 === 0 && (
              <text class="middle" x={x(filled)} y={y(0) + 14}>
                {filled}
              </text>
            )}
            {stall && <path class="stall" d={`M${x(filled)} ${y(0) - 8}l4.5 8h-9z`} />}
          </g>
        ))}
        <text class="end" x={width - PAD.right} y={height - 3}>
          {words.filled} →
        </text>
        {layers.some(({ stall }) => stall) && (
          <g>
            <path class="stall" d={`M${PAD.left + 4.5} ${height - 11}l4.5 8h-9z`} />
            <text x={PAD.left + 14} y={height - 3}>
              {width < NARROW ? words.stall.split(":")[0] : words.stall}
            </text>
          </g>
        )}
        {current && (
          <g class="cursor">
            <path d={`M${x(current.filled)} ${PAD.top}V${y(0)}`} />
            <circle cx={x(current.filled)} cy={y(current.mean)} r={4.5} />
            <text
              class={current.filled > 74 ? "end" : undefined}
              x={x(current.filled) + (current.filled > 74 ? -8 : 8)}
              y={Math.max(PAD.top + 8, y(current.mean) - 9)}
            >
              {locale.number(current.mean, 1)}
            </text>
          </g>
        )}
      </svg>
    </div>
  );
}
