// Where a puzzle comes from: text, a file, the grid, the generator or an earlier game.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { focusGrid } from "../board/Board.js";
import type { Offer, Reading } from "../engine/protocol.js";
import { Button } from "../parts/controls.js";
import { Progress } from "../parts/Progress.js";
import type { Opener } from "../state/opener.js";
import type { Session } from "../state/session.js";
import { useLocale } from "../words/locale.js";
import { Generate } from "./Generate.js";

const MOST_ERRORS = 5;

function Entry({
  puzzle,
  title,
  note,
  onClick,
}: {
  puzzle: string;
  title: string;
  note: string;
  onClick: () => void;
}): VNode {
  const dots = [...puzzle.slice(0, 81)].map((digit, at) =>
    digit === "." ? "" : `M${(at % 9) * 4 + 2.5} ${Math.floor(at / 9) * 4 + 2.5}h3v3h-3z`,
  );
  return (
    <li>
      <button type="button" onClick={onClick}>
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <path d={dots.join("")} />
        </svg>
        <span>
          <bdi>{title}</bdi>
          <small>{note}</small>
        </span>
      </button>
    </li>
  );
}

function Found({
  reading: { puzzles, errors, more },
  onChoose,
}: {
  reading: Reading;
  onChoose: (offer: Offer) => void;
}): VNode {
  const { words } = useLocale();
  return (
    <>
      {errors.length > 0 && (
        <div class="card bad" role="alert">
          {errors.slice(0, MOST_ERRORS).map(({ line, error }, index) => (
            <p key={index}>
              <strong>{words.open.line(line ?? 1)}:</strong> <span lang="en">{error}</span>
            </p>
          ))}
          {errors.length > MOST_ERRORS && <p>{words.open.moreErrors(errors.length - MOST_ERRORS)}</p>}
        </div>
      )}
      {puzzles.length > 0 && (
        <section>
          <h3 aria-live="polite">{words.open.found(puzzles.length, more)}</h3>
          <ul class="games">
            {puzzles.map((offer, index) => (
              <Entry
                key={index}
                puzzle={offer.view.puzzle}
                title={offer.title ?? words.open.line(offer.line)}
                note={words.givens(offer.view.givens)}
                onClick={() => onChoose(offer)}
              />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

export function OpenPanel({
  session,
  opener,
  onBlank,
}: {
  session: Session;
  opener: Opener;
  onBlank: () => void;
}): VNode {
  const { words } = useLocale();
  const picker = useRef<HTMLInputElement>(null);
  const { text, reading } = opener;
  const earlier = session.store.games.filter(({ id }) => id !== session.current.id);
  const openFile = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) opener.open(file);
    input.value = "";
  };
  return (
    <>
      <section>
        <h3>
          <label for="paste">{words.open.label}</label>
        </h3>
        <textarea
          id="paste"
          rows={4}
          value={text}
          placeholder={words.open.placeholder}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          onInput={(event) => opener.setText(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && opener.open(text)}
          onPaste={(event) => {
            // Into an empty box a paste is the whole puzzle; otherwise it is part of an edit.
            const pasted = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text/plain");
            if (text.trim() || !pasted) return;
            event.preventDefault();
            opener.open(event.clipboardData?.getData("text/plain") || pasted);
          }}
        />
        <div class="row">
          <Button kind="primary" label={words.open.submit} onClick={() => opener.open(text)} />
          <Button label={words.open.file} onClick={() => picker.current?.click()} />
          <Button
            label={words.open.type}
            onClick={() => {
              onBlank();
              void session.startBlank().then(focusGrid);
            }}
          />
          <input type="file" hidden ref={picker} onChange={(event) => openFile(event.currentTarget)} />
        </div>
      </section>
      <Progress task={reading} label={words.open.reading} />
      {reading.value && <Found reading={reading.value} onChoose={opener.choose} />}
      <Generate session={session} />
      {earlier.length > 0 && (
        <section>
          <h3>{words.open.recent}</h3>
          <ul class="games">
            {earlier.map((saved) => (
              <Entry
                key={saved.id}
                puzzle={saved.puzzle}
                title={saved.title || words.untitled}
                note={words.givens(saved.puzzle.replaceAll(".", "").length)}
                onClick={() => session.resume({ ...saved, tab: "play" })}
              />
            ))}
          </ul>
        </section>
      )}
      <p class="note">{words.privacy}</p>
    </>
  );
}
