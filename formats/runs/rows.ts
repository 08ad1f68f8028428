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
  /** Present when the mazes are played as in a micromouse contest, from a corner to the centre. */
  readonly contest?: true;
  /** Present when an mms bot drives on after it has reached the goal. */
  readonly until?: "exit";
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

/**
 * How a run ended. `capped` reached `maxMoves`, `crashed` had a faulty agent, and `error` had no
 * board to be played on.
 */
export type RunOutcome = "won" | "lost" | "gave-up" | "capped" | "crashed" | "error";

// deno-fmt-ignore
export const OUTCOMES: readonly RunOutcome[] = [
  "won", "lost", "gave-up", "capped", "crashed", "error",
];

/** What the mms simulator counts of a run. Distances are in half cells, which are tiles. */
export interface MouseFigures {
  /** The turns made, of 45 degrees or of 90. */
  readonly turns: number;
  /** The moves that met a wall. */
  readonly crashes: number;
  /** The contest score, where lower is better. It is 2000 if the goal was never reached. */
  readonly score: number;
  /** The distance of the best drive from the start to the goal. Null if there was none. */
  readonly bestDistance: number | null;
  /** The turns of that drive. */
  readonly bestTurns: number | null;
}

/** Each of those figures, with the key of its mean in a summary. */
export const MOUSE_MEANS = {
  turns: "meanTurns",
  crashes: "meanCrashes",
  score: "meanScore",
  bestDistance: "meanBestDistance",
  bestTurns: "meanBestTurns",
} as const;

export const MOUSE_KEYS = Object.keys(MOUSE_MEANS) as readonly (keyof MouseFigures)[];

/** What happened in one run. Only that of an mms bot has a mouse's figures. */
export interface RunResult extends Partial<MouseFigures> {
  /** How it ended. */
  readonly outcome: RunOutcome;
  /** The moves made; in carambola, the ball's steps. Null without a board. */
  readonly moves: number | null;
  /** The fewest moves that win on this board. Null if none do, and in carambola. */
  readonly optimum: number | null;
  /** In carambola, what stopped the ball, unless the run was capped first. */
  readonly ending?: ShotEnding;
  /** What an agent that crashed did wrong. */
  readonly reason?: string;
  /** The last lines that a program which crashed wrote on its standard error, if any. */
  readonly stderr?: string;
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

/** Some runs, summed up. Intervals are at 95%, and moves are over the wins. */
export interface SummaryFigures {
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
  /** The runs in which the agent crashed. Carambola has none. */
  readonly crashed?: number;
  /** The mean of each win's moves divided by its optimum. Null without a win; not in carambola. */
  readonly meanOverOptimum?: number | null;
  /** The mean of an mms bot's `turns`, over all its runs. */
  readonly meanTurns?: number | null;
  /** The mean of its `crashes`, likewise. */
  readonly meanCrashes?: number | null;
  /** The mean of its `score`, likewise. */
  readonly meanScore?: number | null;
  /** The mean of its `bestDistance`, over its wins. Null without one. */
  readonly meanBestDistance?: number | null;
  /** The mean of its `bestTurns`, likewise. */
  readonly meanBestTurns?: number | null;
  /** In carambola, how many shots had each ending. */
  readonly endings?: Readonly<Record<ShotEnding, number>>;
  /** Why a board could not be made. No run of the combination is then counted. */
  readonly error?: string;
}

/** The runs of one combination, summed up. */
export interface SummaryRow extends Combination, SummaryFigures {}

/** The runs of several combinations, summed up. It lacks the keys that were pooled. */
export interface PooledRow extends Partial<Combination>, SummaryFigures {}

/** A board on which an agent did badly. */
export interface WorstBoard {
  /** The agent, and the kind of board. */
  readonly combination: Combination;
  /** The run whose board it is. Null for a file's level, which is the board of all its runs. */
  readonly run: number | null;
  /** How the worst run on it ended. */
  readonly outcome: RunOutcome;
  /** The share of the runs on it that won. */
  readonly winRate: number;
  /** The mean moves of those wins, divided by the optimum. Null without a win. */
  readonly overOptimum: number | null;
}

/** All that is made of a simulation's runs. */
export interface Summary {
  /** A row for each combination, in the order in which they first came. */
  readonly rows: readonly SummaryRow[];
  /** The rows that `--by` gives. Null unless they were asked for. */
  readonly pooled: readonly PooledRow[] | null;
  /** Up to three boards for each agent, its worst first. */
  readonly worst: readonly WorstBoard[];
}

/** The name of one part of a combination. */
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
  "contest",
  "until",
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
