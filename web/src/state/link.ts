// A position in the fragment of an address, which a browser sends to no server.

import type { Game } from "../engine/protocol.js";

export function linkTo(game: Game, title: string): string {
  const fields = new URLSearchParams(title ? { bd: game.code, title } : { bd: game.code });
  return `${location.href.replace(/[?#].*/, "")}#${fields}`;
}

function parse(fragment: string): { code: string; title: string } {
  const fields = new URLSearchParams(fragment);
  return { code: fields.get("bd") ?? fragment, title: fields.get("title") ?? "" };
}

/** The link that the page was opened with. It leaves the address, so a reload keeps later moves. */
export function takeLink(): { code: string; title: string } | null {
  const fragment = location.hash.slice(1);
  if (!fragment) return null;
  history.replaceState(null, "", location.pathname + location.search);
  return parse(fragment);
}

/** One of our own links as pasted text. The reader would take it too, but without its title. */
export function pastedLink(text: string): { code: string; title: string } | null {
  const fragment = /^\s*https?:\S*#(bd=\S+)\s*$/.exec(text)?.[1];
  return fragment ? parse(fragment) : null;
}
