import { gameOf, type Replay } from "../../formats/replay/replay.ts";
import { DAILY, type GameRecord } from "../../formats/stats/game_record.ts";
import { BUILT_IN } from "./game.ts";
import { GAMES } from "./games.ts";
import type { Messages } from "./messages/en.ts";

interface Board extends Pick<GameRecord, "game" | "pack" | "level" | "fog"> {
  readonly generated: Readonly<Record<string, unknown>> | null;
  readonly name?: string | null;
  /** The date of a board of the day, where `generated` has no seed. */
  readonly day?: string;
}

const joined = (...parts: unknown[]): string => parts.filter(Boolean).join(" · ");

function boardName({ game, pack, level, generated, name, day }: Board, text: Messages): string {
  if (generated && pack === DAILY) return joined(text.daily[game], day ?? generated.seed);
  if (generated) return `${GAMES[game].randomTitle(text)} ${generated.size ?? ""}`.trim();
  if (level === null) return text.savedGame;
  return joined(text.level(level), name, pack !== BUILT_IN && pack !== "-" && pack);
}

export function boardTitle(board: Board, text: Messages): string {
  return joined(boardName(board, text), board.fog && text.fog);
}

/** The board of a replay, which may say little of where it came from. */
export function replayBoardTitle(replay: Replay, text: Messages): string {
  const { board, level = null, generated = null, name, fog } = replay;
  // A file's folders would crowd out who walked it.
  const pack = replay.pack?.replace(/.*[\\/]/, "") ?? null;
  const game = gameOf(board);
  if (generated || level !== null) {
    return boardTitle({ game, pack, level, generated, name, fog }, text);
  }
  const size = `${game === "maze" ? text.maze : text.minefield} ${board.width}x${board.height}`;
  return joined(joined(name, pack !== "-" && pack) || size, fog && text.fog);
}

/** The board, and who walked it. */
export function replayTitle(replay: Replay, text: Messages): string {
  const { player, agent, run } = replay;
  return joined(replayBoardTitle(replay, text), player ?? agent, run && `#${run}`);
}

export function replayEnding({ outcome, moves }: Replay, { playback }: Messages): string {
  return playback.ending(playback.outcomes[outcome], moves);
}
