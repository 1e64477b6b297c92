// Starts the engine, brings back the last game or opens a link, and shows the page.

import { render } from "preact";
import { App, applySettings, followLink, lookFor, type Problem } from "./App.js";
import { messageOf } from "./parts/Progress.js";
import { blank, Session } from "./state/session.js";
import { type Settings, Store } from "./state/store.js";
import { WORDS } from "./words/locale.js";

const root = document.getElementById("app") as HTMLElement;
const store = new Store();
const preferred = navigator.languages.find((tag) => /^(en|ru)\b/.test(tag));
const settings: Settings = store.settings ?? {
  lang: preferred?.startsWith("ru") ? "ru" : "en",
  notation: "rc",
  theme: "auto",
};

async function start(): Promise<void> {
  const look = await lookFor(settings);
  const session = new Session(store, { ...(await blank()), tab: "open" });
  let problem: Problem | null = null;
  session.onError = (error) => {
    problem = { isOfLink: false, error };
  };
  const [latest] = store.games;
  if (latest) await session.resume(latest);
  await followLink(session, (found) => {
    problem = found;
  });
  root.replaceChildren();
  render(<App session={session} first={look} firstProblem={problem} />, root);
}

applySettings(settings);
start().catch((error: unknown) => {
  root.replaceChildren();
  render(
    <p class="starting" role="alert">
      {WORDS[settings.lang].notices.engine} ({messageOf(error)})
    </p>,
    root,
  );
});
