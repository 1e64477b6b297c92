// What survives a reload: the settings and the latest games, as one versioned record.

import type { Game, Wording } from "../engine/protocol.js";

export const TABS = ["open", "play", "steps", "difficulty"] as const;
export type Tab = (typeof TABS)[number];

export interface Settings extends Wording {
  theme: "auto" | "light" | "dark";
}

export interface SavedGame {
  id: string;
  title: string;
  puzzle: string;
  /** The positions that undo and redo move through, and the one that is on the grid. */
  history: Game[];
  at: number;
  /** Whether the givens are being typed. */
  editing: boolean;
  /** Givens with several solutions that the player chose to play as they are. */
  accepted?: string;
  /** Where the game starts, if its givens have one solution only together with these marks. */
  origin?: { puzzle: string; game: Game };
  tab: Tab;
  /** The givens for which the walk starts from the player's position. */
  mineFor?: string;
  /** The place in the walk through the explanation. */
  step: number;
}

interface Stored {
  version: number;
  settings: Settings | null;
  /** The latest first. */
  games: SavedGame[];
}

/** Why games are not being saved, or what had to be set aside. */
export type Trouble = "newer" | "damaged" | "unavailable";

const KEY = "ninefold";
const VERSION = 1;
const MOST_GAMES = 20;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const isIndex = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 0;
const isOneOf = (value: unknown, known: readonly string[]): boolean => known.includes(value as string);

function isSettings(value: unknown): value is Settings {
  return (
    isObject(value) &&
    isOneOf(value.lang, ["en", "ru"]) &&
    isOneOf(value.notation, ["rc", "chess"]) &&
    isOneOf(value.theme, ["auto", "light", "dark"])
  );
}

function isSavedGame(value: unknown): value is SavedGame {
  const isGame = (game: unknown): boolean =>
    isObject(game) && typeof game.code === "string" && typeof game.marked === "boolean";
  return (
    isObject(value) &&
    [value.id, value.title, value.puzzle].every((text) => typeof text === "string") &&
    Array.isArray(value.history) &&
    value.history.every(isGame) &&
    isIndex(value.at) &&
    value.at < value.history.length &&
    (value.origin === undefined || (isObject(value.origin) && isGame(value.origin.game))) &&
    typeof value.editing === "boolean" &&
    isOneOf(value.tab, TABS) &&
    isIndex(value.step)
  );
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export class Store {
  /** The latest record, which serves alone while the browser's storage cannot. */
  #kept: Stored = { version: VERSION, settings: null, games: [] };
  #isUnsaved = false;
  trouble: Trouble | null = null;

  constructor() {
    this.#change(() => undefined);
  }

  get settings(): Settings | null {
    return this.#kept.settings;
  }

  get games(): readonly SavedGame[] {
    return this.#kept.games;
  }

  saveSettings(settings: Settings): void {
    this.#change((stored) => {
      stored.settings = settings;
    });
  }

  /** Only the latest two games keep their history, which bounds the record's size. */
  saveGame(game: SavedGame): void {
    const bare = (old: SavedGame, index: number): SavedGame =>
      index === 0 ? old : { ...old, history: old.history.slice(old.at, old.at + 1), at: 0 };
    this.#change((stored) => {
      const others = stored.games.filter(({ id }) => id !== game.id).map(bare);
      stored.games = [game, ...others].slice(0, MOST_GAMES);
    });
  }

  /** Reads afresh before it writes, since another tab may have saved a game of its own. */
  #change(change: (stored: Stored) => void): void {
    let isWritable = false;
    try {
      isWritable = this.#read();
    } catch {
      this.trouble = "unavailable";
    }
    change(this.#kept);
    try {
      if (isWritable) localStorage.setItem(KEY, JSON.stringify(this.#kept));
      this.#isUnsaved = false;
    } catch {
      this.trouble = "unavailable";
      this.#isUnsaved = true;
    }
  }

  /** Takes what is sound, and tells whether the record may be written over. */
  #read(): boolean {
    const text = localStorage.getItem(KEY);
    if (text === null) return true;
    const found = parse(text);
    const { version, settings, games } = isObject(found) ? found : ({} as Record<string, unknown>);
    if (typeof version === "number" && version > VERSION) {
      this.trouble = "newer";
      return false;
    }
    const isKnown = version === VERSION && Array.isArray(games);
    const sound = isKnown ? games.filter(isSavedGame) : [];
    if (!isKnown || sound.length < games.length || !(settings === null || isSettings(settings))) {
      localStorage.setItem(`${KEY}.damaged.${Date.now()}`, text);
      this.trouble = "damaged";
    }
    if (isKnown && !this.#isUnsaved) {
      this.#kept = { version, settings: isSettings(settings) ? settings : null, games: sound };
    }
    return true;
  }
}
