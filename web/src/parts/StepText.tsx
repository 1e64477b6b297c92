// A step in words. Its first line concludes, and indented lines argue; deeper ones fold.

import type { VNode } from "preact";
import { cellsNamed } from "../board/geometry.js";
import { useLocale } from "../words/locale.js";

const LONG_ARGUMENT = 5;

interface Line {
  text: string;
  indent: number;
  below: Line[];
}

function outline(text: string): Line[] {
  const root: Line = { text: "", indent: -1, below: [] };
  const open = [root];
  for (const line of text.split("\n").filter((each) => each.trim())) {
    const node = { text: line.trim(), indent: line.search(/\S/), below: [] };
    while ((open.at(-1) ?? root).indent >= node.indent) open.pop();
    (open.at(-1) ?? root).below.push(node);
    open.push(node);
  }
  return root.below;
}

const size = (lines: Line[]): number => lines.reduce((sum, { below }) => sum + 1 + size(below), 0);

interface Props {
  /** Is told the cells of the line that is pointed at. Without it nothing folds, as on paper. */
  onSpot?: ((cells: number[]) => void) | undefined;
}

function Lines({ lines, onSpot }: Props & { lines: Line[] }): VNode {
  const { words, names } = useLocale();
  const pointing = (text: string): object => ({
    onPointerEnter: () => onSpot?.(cellsNamed(text, names.cells)),
    onPointerLeave: ({ pointerType }: PointerEvent) => pointerType === "touch" || onSpot?.([]),
  });
  return (
    <ol class="argument">
      {lines.map(({ text, below }, index) => (
        <li key={index}>
          {below.length === 0 ? (
            <p {...pointing(text)}>{text}</p>
          ) : (
            <details open={!onSpot}>
              <summary {...pointing(text)}>
                {text} <span class="count">{words.walk.lines(size(below))}</span>
              </summary>
              <Lines lines={below} onSpot={onSpot} />
            </details>
          )}
        </li>
      ))}
    </ol>
  );
}

/** The technique's name, which stands before the first colon, and the rest of the first line. */
export function headline(text: string): [name: string, rest: string] {
  const [first = ""] = text.split("\n", 1);
  const colon = first.indexOf(": ");
  return [first.slice(0, colon + 1), first.slice(colon + 1)];
}

export function StepText({ text, onSpot }: Props & { text: string }): VNode {
  const { words } = useLocale();
  const [name, rest] = headline(text);
  const [first, ...others] = outline(text);
  const lines = [...(first?.below ?? []), ...others];
  return (
    <div class="step-text" key={text}>
      <p class="conclusion">
        <strong>{name}</strong>
        {rest}
      </p>
      {onSpot && size(lines) > LONG_ARGUMENT && (
        <p class="note" aria-hidden="true">
          {words.walk.point}
        </p>
      )}
      {lines.length > 0 && <Lines lines={lines} onSpot={onSpot} />}
    </div>
  );
}
