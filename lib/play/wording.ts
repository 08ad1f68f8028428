import type { GameRecord, Generated } from "../../formats/stats/game_record.ts";
import { GAMES } from "../game/games.ts";
import { shellWord } from "../system/platform.ts";
import type { Messages } from "../game/messages/en.ts";
import { BUILT_IN, type GameSetup } from "../game/game.ts";
import type { Ending } from "./loop.ts";
import type { Match } from "../game/match.ts";

/** Seconds as `m:ss`. */
export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

interface Board extends Pick<GameRecord, "game" | "pack" | "level"> {
  readonly generated: Readonly<Record<string, unknown>> | null;
  readonly name?: string | null;
}

export function boardTitle({ game, pack, level, generated, name }: Board, text: Messages): string {
  if (generated) {
    return `${GAMES[game].randomTitle(text)} ${generated.size ?? ""}`.trim();
  }
  if (level === null) return text.savedGame;
  const isFileName = pack !== BUILT_IN && pack !== "-";
  return [text.level(level), name, isFileName && pack].filter(Boolean).join(" · ");
}

export function setupTitle({ game, origin, name }: GameSetup, text: Messages): string {
  return boardTitle({ ...origin, game: game.kind, name }, text);
}

/** One sentence on how a game ended. */
export function endingSentence(match: Match, ending: Ending, text: Messages): string {
  const { moves } = match.game;
  if (ending === "won") return text.won(moves, match.setup.origin.optimum);
  return text[ending](moves);
}

/** Options that a command line need not spell out. */
const DEFAULTS: Readonly<Record<string, unknown>> = { index: 1, braid: 0, guarantee: "no-guess" };

function flagsOf(generated: Generated): string {
  return Object.entries(generated)
    .filter(([flag, value]) => DEFAULTS[flag] !== value)
    .map(([flag, value]) => `--${flag} ${shellWord(String(value))}`)
    .join(" ");
}

/** How to meet a generated board again; nothing for one from a file. */
export function replaySentences(
  { game, origin: { generated } }: GameSetup,
  text: Messages,
): string[] {
  if (!generated) return [];
  return [text.replay(GAMES[game.kind].commandFor(flagsOf(generated)))];
}
