import { usageError } from "../../../formats/error.ts";
import { indexAt, type Position } from "../../../formats/geometry.ts";
import type { Maze, PlayableMaze } from "../../../formats/maze/maze.ts";
import { requirePlayable } from "../../../formats/maze/well_formed.ts";
import { shownValue } from "../../../formats/wording.ts";
import { type Route, solveMaze } from "../solve.ts";
import { NO_TILE, type Search, SearchGrid } from "./grid.ts";
import { CONVENTIONS, HEURISTICS, type SearchConvention, type SearchHeuristic } from "./options.ts";
import { SEARCH_NAMES, type SearchAlgorithm, SEARCHES, searchNamed } from "./table.ts";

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
    const takers = SEARCH_NAMES.filter((name) => searchNamed(name).takes?.includes(option));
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

/** One search of one maze, under way. */
class Searcher {
  readonly grid: SearchGrid;
  readonly #algorithm: SearchAlgorithm;
  readonly #search: Search;
  #expanded = 0;
  #route: Route | null = null;

  constructor(private readonly maze: PlayableMaze, options: SearchMazeOptions) {
    const { algorithm = "bfs", convention = "berkeley", heuristic = "manhattan", weight = 1 } =
      options;
    this.grid = new SearchGrid(maze, CONVENTIONS[convention]);
    this.#algorithm = algorithm;
    this.#search = searchNamed(algorithm).search(this.grid, { heuristic, weight });
  }

  /** Expands one more tile and gives it, or `NO_TILE` once the search has ended. */
  advance(): number {
    const { done, value } = this.#search.next();
    if (done) {
      this.#route = value;
      return NO_TILE;
    }
    this.#expanded++;
    return value;
  }

  result(): SearchResult {
    const route = this.#route;
    return {
      algorithm: this.#algorithm,
      route,
      expanded: this.#expanded,
      maxFrontier: this.grid.maxFrontier,
      shortest: route && route.moves === solveMaze(this.maze)!.moves,
    };
  }
}

function* stepsOf(searcher: Searcher): Generator<SearchStep, SearchResult, void> {
  const { grid } = searcher;
  for (let tile; (tile = searcher.advance()) !== NO_TILE;) {
    const parent = grid.parents[tile];
    const from = parent === NO_TILE ? null : grid.positionOf(parent);
    yield { position: grid.positionOf(tile), from, frontier: grid.frontier };
  }
  return searcher.result();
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
  return stepsOf(new Searcher(maze, optionsForEach([options.algorithm ?? "bfs"], options)[0]));
}

/** A search's counts alone, without the cost of a record for each step. */
export function countSearch(maze: PlayableMaze, options: SearchMazeOptions): SearchResult {
  const searcher = new Searcher(maze, options);
  while (searcher.advance() !== NO_TILE);
  return searcher.result();
}

/** A finished search, with what a picture of it needs. */
export interface TracedSearch extends SearchResult {
  /** For each tile of the maze, the step that expanded it, from 1; 0 if none did. */
  readonly order: Int32Array;
}

export function traceSearch(maze: PlayableMaze, options: SearchMazeOptions): TracedSearch {
  const searcher = new Searcher(maze, options);
  const order = new Int32Array(maze.tiles.length);
  for (let step = 1, tile; (tile = searcher.advance()) !== NO_TILE; step++) {
    order[indexAt(maze, searcher.grid.positionOf(tile))] = step;
  }
  return { ...searcher.result(), order };
}
