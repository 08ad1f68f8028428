import { usageError } from "../../formats/error.ts";
import {
  GAME_KINDS,
  type GameKind,
  type GameRecord,
  isGameKind,
} from "../../formats/stats/game_record.ts";
import { checkedPlayer } from "./arguments.ts";

/** Which games a table counts, and how it is laid out. */
export interface StatsOptions {
  /** Only this game. */
  readonly game?: GameKind;
  /** Only this player's games. */
  readonly player?: string;
  /** Only games on a level of this number. */
  readonly level?: number;
  /** The most best scores for each board: 10 by default, and `Infinity` for all. */
  readonly top?: number;
  /** A summary gets a row for each player and level; best scores keep one for each player. */
  readonly byPlayer?: boolean;
}

/** Takes games one at a time, each id once, and gives a table's rows. */
export interface RowBuilder<Row> {
  add(record: GameRecord): void;
  rows(): Row[];
}

/** The test for the games that the options ask for. */
export function selection(options: StatsOptions): (record: GameRecord) => boolean {
  const { game, level, top } = options;
  if (game !== undefined && !isGameKind(game)) {
    throw usageError(`the game must be ${GAME_KINDS.join(" or ")}, not ${game}`);
  }
  if (level !== undefined && !(Number.isInteger(level) && level >= 0)) {
    throw usageError(`the level must be a whole number, not ${level}`);
  }
  if (top !== undefined && top !== Infinity && !(Number.isInteger(top) && top >= 1)) {
    throw usageError(`top must be a whole number from 1, or Infinity, not ${top}`);
  }
  const player = options.player === undefined ? undefined : checkedPlayer(options.player);
  return (record) =>
    (game === undefined || record.game === game) &&
    (level === undefined || record.level === level) &&
    (player === undefined || record.player?.normalize("NFC") === player);
}
