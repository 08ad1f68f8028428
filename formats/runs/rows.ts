import type { ShotEnding } from "../carambola/shot.ts";
import type { GameKind } from "../stats/game_record.ts";

export const RUNS_VERSION = 1;

/**
 * One point of a sweep: all that decides its runs. A key that does not apply is absent, and those
 * that describe a board are named after the flags of `generate`.
 */
export interface Combination {
  /** The game. */
  readonly game: GameKind | "carambola";
  /** The name of the agent that plays. Carambola has none. */
  readonly agent?: string;
  /** The file that holds the maze. */
  readonly file?: string;
  /** The maze's number in that file, from 1. */
  readonly level?: number;
  /** The algorithm that makes the mazes. */
  readonly algorithm?: string;
  /** `WIDTHxHEIGHT`, or `ROWSxCOLUMNS` in carambola. */
  readonly size?: string;
  /** How far the mazes are braided, from 0 to 1. */
  readonly braid?: number;
  /** The mines in a field, unless they were asked for as a density. */
  readonly mines?: number;
  /** The share of a field's cells that are mines. */
  readonly density?: number;
  /** What the fields promise: `none`, `path` or `no-guess`. */
  readonly guarantee?: string;
  /** The moves after which a run is stopped. */
  readonly maxMoves: number;
  /** The seed of the boards, and of the agent's own choices. */
  readonly seed: string;
}

/** How a run ended. `capped` reached `maxMoves`, and `error` had no board to be played on. */
export type RunOutcome = "won" | "lost" | "gave-up" | "capped" | "error";

export const OUTCOMES: readonly RunOutcome[] = ["won", "lost", "gave-up", "capped", "error"];

/** What happened in one run. */
export interface RunResult {
  /** How it ended. */
  readonly outcome: RunOutcome;
  /** The moves made; in carambola, the ball's steps. Null without a board. */
  readonly moves: number | null;
  /** The fewest moves that win on this board. Null if none do, and in carambola. */
  readonly optimum: number | null;
  /** In carambola, what stopped the ball, unless the run was capped first. */
  readonly ending?: ShotEnding;
  /** Why the board could not be made. */
  readonly error?: string;
}

/** One run, as `--each` writes it. */
export interface RunRow extends Combination, RunResult {
  /** The version of this format: 1. */
  readonly version: number;
  /** The runs of the whole combination, over all shards. */
  readonly runs: number;
  /** Its number, from 1, which is the `--index` of its board. */
  readonly run: number;
}

/** The runs of one combination, summed up. Intervals are at 95%, and moves are over the wins. */
export interface SummaryRow extends Combination {
  /** The runs that were counted. */
  readonly runs: number;
  /** Those that won. */
  readonly wins: number;
  /** Their share, from 0 to 1. Null when there is an `error`. */
  readonly winRate: number | null;
  /** The lower end of Wilson's interval for that rate. */
  readonly winRateLow: number | null;
  /** Its upper end. */
  readonly winRateHigh: number | null;
  /** The mean moves. Null without a win. */
  readonly meanMoves: number | null;
  /** The lower end of Student's interval for that mean. Null with fewer than two wins. */
  readonly meanMovesLow: number | null;
  /** Its upper end. */
  readonly meanMovesHigh: number | null;
  /** The median moves. Null without a win. */
  readonly medianMoves: number | null;
  /** The runs that reached `maxMoves`. They bias the mean downward. */
  readonly capped: number;
  /** The runs that stepped on a mine, or whose shot did not score. */
  readonly lost: number;
  /** The runs in which the agent gave up. */
  readonly gaveUp: number;
  /** In carambola, how many shots had each ending. */
  readonly endings?: Readonly<Record<ShotEnding, number>>;
  /** Why a board could not be made. No run of the combination is then counted. */
  readonly error?: string;
}

export type CombinationKey = keyof Combination;

/** The keys of a combination, in the order in which they are written. */
export const COMBINATION_KEYS: readonly CombinationKey[] = [
  "game",
  "agent",
  "file",
  "level",
  "algorithm",
  "size",
  "braid",
  "mines",
  "density",
  "guarantee",
  "maxMoves",
  "seed",
];

/** Just the combination of a row, with its keys in order. */
export function combinationOf(row: Combination): Combination {
  const present = COMBINATION_KEYS.filter((key) => row[key] !== undefined);
  return Object.fromEntries(present.map((key) => [key, row[key]])) as unknown as Combination;
}
