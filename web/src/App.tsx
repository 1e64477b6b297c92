// The frame of the page: its header, notices, settings and language.

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { ask } from "./engine/client.js";
import type { Names } from "./engine/protocol.js";
import { SettingsDialog, ShareDialog } from "./panels/dialogs.js";
import { Button } from "./parts/controls.js";
import { messageOf } from "./parts/Progress.js";
import { takeLink } from "./state/link.js";
import { useListener } from "./state/listen.js";
import { keepOffline } from "./state/offline.js";
import { isBlank, type Session } from "./state/session.js";
import type { Settings, Trouble } from "./state/store.js";
import { Workspace } from "./Workspace.js";
import { Locale, LocaleContext } from "./words/locale.js";

export interface Problem {
  isOfLink: boolean;
  error: unknown;
}

export interface Look {
  settings: Settings;
  names: Names;
}

export async function lookFor(settings: Settings): Promise<Look> {
  return { settings, names: await ask("words", { style: settings }) };
}

export function applySettings({ lang, theme }: Settings): void {
  document.documentElement.lang = lang;
  document.documentElement.dataset.theme = theme;
}

export async function followLink(session: Session, onProblem: (problem: Problem) => void): Promise<void> {
  const link = takeLink();
  if (link) await session.openLink(link).catch((error: unknown) => onProblem({ isOfLink: true, error }));
}

export function App({
  session,
  first,
  firstProblem,
}: {
  session: Session;
  first: Look;
  firstProblem: Problem | null;
}): VNode {
  const [, redraw] = useState({});
  const [{ settings, names }, setLook] = useState(first);
  const [dialog, setDialog] = useState<"share" | "settings" | null>(null);
  const [problem, setProblem] = useState(firstProblem);
  const [dismissed, dismiss] = useState<Trouble | null>(null);
  const [update, setUpdate] = useState<{ apply: () => void } | null>(null);
  const locale = useMemo(() => new Locale(settings.lang, names), [settings.lang, names]);
  const { words } = locale;
  const { current, store } = session;
  session.onChange = () => redraw({});
  session.onError = (error) => setProblem({ isOfLink: false, error });

  useListener("hashchange", () => followLink(session, setProblem));
  useLayoutEffect(() => {
    applySettings(settings);
    document.title = current.title ? `${current.title} · ninefold` : `ninefold · ${words.tagline}`;
  });
  useEffect(() => {
    // Where the browser refuses a service worker, the page still works while online.
    keepOffline((apply) => setUpdate({ apply })).catch(() => undefined);
  }, []);

  const change = (next: Settings): void => {
    store.saveSettings(next);
    lookFor(next).then(setLook, session.onError);
  };
  const notice = (text: string, onClose: () => void, action?: VNode): VNode => (
    <div class="notice">
      <p>{text}</p>
      {action}
      <Button kind="quiet icon" icon="close" label={words.close} onClick={onClose} />
    </div>
  );
  const { trouble } = store;
  return (
    <LocaleContext.Provider value={locale}>
      <header class="top">
        <h1>
          <img src="icon.svg" alt="" width={26} height={26} />
          ninefold
        </h1>
        <Button
          kind="quiet roomy"
          icon="share"
          label={words.share.title}
          disabled={isBlank(current.view)}
          onClick={() => setDialog("share")}
        />
        <Button kind="quiet roomy" icon="print" label={words.print} onClick={() => window.print()} />
        <Button kind="quiet roomy" icon="settings" label={words.settings.title} onClick={() => setDialog("settings")} />
      </header>
      <div class="notices" role="alert">
        {trouble && trouble !== dismissed && notice(words.notices[trouble], () => dismiss(trouble))}
        {problem &&
          notice(`${problem.isOfLink ? words.notices.link : words.failed} ${messageOf(problem.error)}`, () =>
            setProblem(null),
          )}
        {update &&
          notice(
            words.notices.update,
            () => setUpdate(null),
            <Button label={words.notices.reload} onClick={update.apply} />,
          )}
      </div>
      <Workspace session={session} style={{ lang: settings.lang, notation: settings.notation }} />
      {dialog === "share" && <ShareDialog current={current} onClose={() => setDialog(null)} />}
      {dialog === "settings" && (
        <SettingsDialog settings={settings} onChange={change} onClose={() => setDialog(null)} />
      )}
    </LocaleContext.Provider>
  );
}
