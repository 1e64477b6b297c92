// What is wrong with a broken puzzle, in the command line's words, with each mend as a button.

import type { VNode } from "preact";
import type { Advice, Mend, Move } from "../engine/protocol.js";
import { Button } from "../parts/controls.js";
import { Icon } from "../parts/Icon.js";
import type { Session } from "../state/session.js";
import { capitalised, useLocale } from "../words/locale.js";

const MOST_MENDS = 4;

function movesOf({ remove, add }: Mend, isOfProgress: boolean): Move[] {
  const taken = remove.map(({ cell }): Move => ({ take: { cell } }));
  return [...taken, ...add.map((added): Move => (isOfProgress ? { restore: added } : { give: added }))];
}

interface Props {
  session: Session;
  advice: Advice;
  /** The mend that is drawn on the grid. */
  shown: number;
  onShow: (index: number) => void;
  /** A puzzle with several solutions can be played as it is. */
  onAccept: () => void;
}

export function AdviceCard({ session, advice, shown, onShow, onAccept }: Props): VNode {
  const locale = useLocale();
  const words = locale.words.advice;
  const isOfProgress = advice.fault === "wrong-progress";
  const describe = ({ remove, add }: Mend): string => {
    const [put] = add;
    const isChange = !isOfProgress && add.length === 1 && remove.length === 1 && remove[0]?.cell === put?.cell;
    if (put && isChange) return words.change(locale.candidates(remove), put.digit);
    const added = (isOfProgress ? words.restore : words.add)(locale.candidates(add));
    const parts = [remove.length > 0 && words.remove(locale.candidates(remove)), add.length > 0 && added];
    return capitalised(parts.filter(Boolean).join("; "));
  };
  return (
    <div class="card warn advice">
      <div role="alert">
        <h3>
          <Icon name="warning" /> {isOfProgress ? words.position : words.puzzle}
        </h3>
        <p>
          {`${capitalised(advice.message)}.`.split(/(?<=; )/).map((clause, index) => (
            <span key={index}>{clause}</span>
          ))}
        </p>
      </div>
      {advice.mends.length > 0 && (
        <ul class="mends" aria-label={words.mends}>
          {advice.mends.slice(0, MOST_MENDS).map((mend, index) => (
            <li key={index}>
              <button
                type="button"
                class={index === shown ? "button shown" : "button"}
                onPointerMove={() => onShow(index)}
                onFocus={() => onShow(index)}
                onClick={() => session.play(...movesOf(mend, isOfProgress))}
              >
                {describe(mend)}
                {!mend.unique && <small>{words.ambiguous}</small>}
              </button>
            </li>
          ))}
        </ul>
      )}
      {!isOfProgress && (
        <div class="row">
          <Button icon="pencil" label={locale.words.play.edit} onClick={() => session.set({ editing: true })} />
          {advice.fault === "multiple" && <Button label={words.accept} onClick={onAccept} />}
        </div>
      )}
    </div>
  );
}
