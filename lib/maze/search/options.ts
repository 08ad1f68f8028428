import type { Move } from "../../direction.ts";

/**
 * The name of a way to search a maze.
 *
 * @ignore Its list is not public.
 */
export type SearchAlgorithm = (typeof SEARCH_NAMES)[number];

/** They stand apart from `table.ts`, so that `--help` and Tab need not load the searches. */
export const SEARCH_NAMES = [
  "bfs",
  "dfs",
  "astar",
  "greedy",
  "bidirectional",
  "dead-end",
  "dijkstra",
] as const;

/** The course whose rules a search follows, so that its counts equal those of that course. */
export type SearchConvention = "berkeley" | "cs50";

export interface Rules {
  /** The order in which a tile's neighbours go on the frontier. */
  readonly order: readonly Move[];
  /** Whether a tile that is waiting on the frontier is added again when it is met again. */
  readonly addsTwice: boolean;
  /** Whether taking the goal from the frontier counts as expanding it. */
  readonly countsGoal: boolean;
}

export const CONVENTIONS: Readonly<Record<SearchConvention, Rules>> = {
  berkeley: { order: ["w", "s", "d", "a"], addsTwice: true, countsGoal: false },
  cs50: { order: ["w", "s", "a", "d"], addsTwice: false, countsGoal: true },
};

/** A way to guess the distance to a goal, as if there were no walls. */
export type SearchHeuristic = "manhattan" | "euclidean";

export const HEURISTICS: Readonly<Record<SearchHeuristic, (dx: number, dy: number) => number>> = {
  manhattan: (dx, dy) => Math.abs(dx) + Math.abs(dy),
  euclidean: (dx, dy) => Math.sqrt(dx * dx + dy * dy),
};

/** What the searches that guess are told. */
export interface Tuning {
  readonly heuristic: SearchHeuristic;
  readonly weight: number;
}
