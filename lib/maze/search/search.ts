import { usageError } from "../../../formats/error.ts";
import { indexAt, type Position } from "../../../formats/geometry.ts";
import type { Maze, PlayableMaze } from "../../../formats/maze/maze.ts";
import { requirePlayable } from "../../../formats/maze/well_formed.ts";
import { shownValue } from "../../../formats/wording.ts";
import { type Route, solveMaze } from "../solve.ts";
import { NO_TILE, type OnProgress, SearchGrid, type Watcher } from "./grid.ts";
import {
  CONVENTIONS,
  HEURISTICS,
  SEARCH_NAMES,
  type SearchAlgorithm,
  type SearchConvention,
  type SearchHeuristic,
} from "./options.ts";
import { SEARCHES } from "./table.ts";

/** How to search a maze. */
export interface SearchMazeOptions {
  /** `bfs` (the default), `dfs`, `astar`, `greedy`, `bidirectional`, `dead-end` or `dijkstra`. */
  readonly algorithm?: SearchAlgorithm;
  /** Whose order of neighbours and way of counting to follow; `berkeley` by default. */
  readonly convention?: SearchConvention;
  /** The guess of `astar` and `greedy`; `manhattan` by default. */
  readonly heuristic?: SearchHeuristic;
  /** What `astar` multiplies its guess by; 1 by default. */
  readonly weight?: number;
}

/** One tile that a search has expanded. */
export interface SearchStep {
  /** The tile. */
  readonly position: Position;
  /** The tile that the search came from; null where it began, and for a dead end that it filled. */
  readonly from: Position | null;
  /** How many entries are now waiting on the frontier. */
  readonly frontier: number;
}

/** What a search found, and what it cost. */
export interface SearchResult {
  /** The search. */
  readonly algorithm: SearchAlgorithm;
  /** The route that it found; null when there is no way out. */
  readonly route: Route | null;
  /** How many tiles it expanded, which is the number of its steps. */
  readonly expanded: number;
  /** The most entries that were on its frontier at once. */
  readonly maxFrontier: number;
  /** Whether its route is a shortest one; null without a route. */
  readonly shortest: boolean | null;
}

const MOST_WEIGHT = 1e6;

function requireListed(value: string | undefined, what: string, table: object): void {
  if (value === undefined || Object.hasOwn(table, value)) return;
  const names = Object.keys(table).join(", ");
  throw usageError(`there is no ${what} ${shownValue(value)}`, `choose from ${names}`);
}

/** The options for each of some searches. An option must apply to at least one of them. */
export function optionsForEach(
  algorithms: readonly SearchAlgorithm[],
  { convention, ...tuning }: SearchMazeOptions,
): SearchMazeOptions[] {
  for (const algorithm of algorithms) requireListed(algorithm, "search algorithm", SEARCHES);
  requireListed(convention, "convention", CONVENTIONS);
  requireListed(tuning.heuristic, "heuristic", HEURISTICS);
  const { weight = 1 } = tuning;
  if (!(typeof weight === "number" && weight >= 0 && weight <= MOST_WEIGHT)) {
    throw usageError(`the weight must be from 0 to ${MOST_WEIGHT}, not ${shownValue(weight)}`);
  }
  const each = algorithms.map((algorithm): SearchMazeOptions => ({ algorithm, convention }));
  for (const option of ["heuristic", "weight"] as const) {
    if (tuning[option] === undefined) continue;
    const takers = SEARCH_NAMES.filter((name) => SEARCHES[name].takes?.includes(option));
    const taking = each.filter(({ algorithm }) => takers.includes(algorithm!));
    if (taking.length === 0) {
      throw usageError(
        `a ${option} does not apply to ${algorithms.join(" or ")}`,
        `leave out --${option}, or choose ${takers.join(" or ")}`,
      );
    }
    for (const options of taking) Object.assign(options, { [option]: tuning[option] });
  }
  return each;
}

function gridFor(
  maze: PlayableMaze,
  options: SearchMazeOptions,
  watcher?: Watcher,
  onProgress?: OnProgress,
): SearchGrid {
  return new SearchGrid(maze, CONVENTIONS[options.convention ?? "berkeley"], watcher, onProgress);
}

function runSearch(grid: SearchGrid, options: SearchMazeOptions): SearchResult {
  const { algorithm = "bfs", heuristic = "manhattan", weight = 1 } = options;
  const route = SEARCHES[algorithm].search(grid, { heuristic, weight });
  const shortest = route && route.moves === solveMaze(grid.maze)!.moves;
  return { algorithm, route, expanded: grid.expanded, maxFrontier: grid.maxFrontier, shortest };
}

/** The search runs to its end first: pausing it at each tile would halve its speed. */
function* stepsOf(
  maze: PlayableMaze,
  options: SearchMazeOptions,
): Generator<SearchStep, SearchResult, void> {
  const log = new Int32Array(2 * maze.tiles.length);
  const grid = gridFor(maze, options, (tile, frontier) => {
    log[2 * grid.expanded - 2] = tile;
    log[2 * grid.expanded - 1] = frontier;
  });
  const result = runSearch(grid, options);
  for (let step = 0; step < result.expanded; step++) {
    const tile = log[2 * step], parent = grid.parentOf(tile);
    const from = parent === NO_TILE ? null : grid.positionOf(parent);
    yield { position: grid.positionOf(tile), from, frontier: log[2 * step + 1] };
  }
  return result;
}

/**
 * Searches a maze by a textbook algorithm. It yields each tile as it is expanded, and then returns
 * the route and the counts.
 *
 * @example
 * ```ts
 * import { generateMaze, searchMaze } from "@tauler/tauler";
 *
 * const search = searchMaze(generateMaze({ seed: "lesson 3" }), { algorithm: "astar" });
 * let next = search.next();
 * for (; !next.done; next = search.next()) console.log(next.value.position);
 * console.log(next.value.expanded, next.value.route?.moves);
 * ```
 */
export function searchMaze(
  maze: Maze,
  options: SearchMazeOptions = {},
): Generator<SearchStep, SearchResult, void> {
  requirePlayable(maze, "searched");
  return stepsOf(maze, optionsForEach([options.algorithm ?? "bfs"], options)[0]);
}

/** A search's counts alone, without the cost of a record for each step. */
export function countSearch(
  maze: PlayableMaze,
  options: SearchMazeOptions,
  onProgress?: OnProgress,
): SearchResult {
  return runSearch(gridFor(maze, options, undefined, onProgress), options);
}

/** A finished search, with what a picture of it needs. */
export interface TracedSearch extends SearchResult {
  /** For each tile of the maze, the step that expanded it, from 1; 0 if none did. */
  readonly order: Int32Array;
  readonly options: SearchMazeOptions;
}

export function traceSearch(
  maze: PlayableMaze,
  options: SearchMazeOptions,
  onProgress?: OnProgress,
): TracedSearch {
  const order = new Int32Array(maze.tiles.length);
  const grid = gridFor(maze, options, (tile) => {
    order[indexAt(maze, grid.positionOf(tile))] = grid.expanded;
  }, onProgress);
  return { ...runSearch(grid, options), order, options };
}

/** The step at which the slowest of some searches ends. */
export function lastStepOf(searches: readonly SearchResult[]): number {
  return Math.max(...searches.map(({ expanded }) => expanded));
}
