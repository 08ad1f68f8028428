/** The version of the history format that this release writes, and the newest that it reads. */
export const HISTORY_VERSION = 1;

/**
 * The games that are saved and recorded, by the names that stored files give them.
 *
 * @ignore
 */
export const GAME_KINDS = ["maze", "mines"] as const;

/** @ignore */
export type GameKind = typeof GAME_KINDS[number];

export function isGameKind(value: unknown): value is GameKind {
  return GAME_KINDS.includes(value as GameKind);
}

/** The `pack` of the board of the day. Its seed is its date. */
export const DAILY = "daily";

/** The seed and options that make a generated board again. */
export interface Generated {
  /** The seed. */
  readonly seed: string;
  /** The generator's options, under the names of their flags. */
  readonly [option: string]: string | number | boolean | null;
}

/** One line of a history: a game that has ended. What is unknown is null. */
export interface GameRecord {
  /** The format's version. */
  readonly version: number;
  /** Made when the game starts. A game counts once, however often its id appears. */
  readonly id: string;
  /** When the game ended, in ISO 8601 and UTC. */
  readonly time: string | null;
  /** Who played. */
  readonly player: string | null;
  /** Which game was played. */
  readonly game: GameKind;
  /** A label for where the board came from: `built-in`, `random`, `daily` or a file's name. */
  readonly pack: string | null;
  /** The board's number in its pack. */
  readonly level: number | null;
  /** A short hash of the size, tiles and original ends. */
  readonly board: string | null;
  /** How the board was generated; null for one from a file. */
  readonly generated: Generated | null;
  /** How the game ended; null for a line of the classic game, which does not say. */
  readonly outcome: "won" | "lost" | "quit" | null;
  /** The moves made, bumps included. */
  readonly moves: number;
  /** The fewest moves that win. */
  readonly optimum: number | null;
  /** The time spent playing. */
  readonly seconds: number | null;
  /** Whether the player took a hint, or the keys came from a pipe. */
  readonly assisted: boolean | null;
  /** True if the game was played in fog; else absent. */
  readonly fog?: boolean;
}
