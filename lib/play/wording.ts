import { DAILY, type Generated } from "../../formats/stats/game_record.ts";
import { GAMES } from "../game/games.ts";
import { shellWord } from "../system/platform.ts";
import type { Messages } from "../game/messages/en.ts";
import type { GameSetup } from "../game/game.ts";
import { boardTitle } from "../game/titles.ts";
import type { Ending } from "./loop.ts";
import type { Match } from "../game/match.ts";

/** Seconds as `m:ss`. */
export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

export function setupTitle(
  { game, origin, name }: GameSetup,
  text: Messages,
  fog?: boolean,
): string {
  return boardTitle({ ...origin, game: game.kind, name, fog }, text);
}

export function matchTitle({ setup, fog }: Match, text: Messages): string {
  return setupTitle(setup, text, fog);
}

/** The right of a game's status line. */
export function matchFigures(
  { game, assisted, seconds }: Match,
  { text, hasClock }: { readonly text: Messages; readonly hasClock: boolean },
): string {
  return [
    assisted && text.assisted,
    game.status?.(text),
    `${text.movesLabel} ${game.moves}`,
    hasClock && clockTime(seconds),
  ].filter(Boolean).join("   ");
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

/** How to meet a random board again; nothing for any other. */
export function playAgainSentences({ setup, game, fog }: Match, text: Messages): string[] {
  const { generated, pack } = setup.origin;
  if (!generated || pack === DAILY) return [];
  return [text.replay(GAMES[game.kind].commandFor(flagsOf(generated)) + (fog ? " --fog" : ""))];
}
