import type { Route } from "../solve.ts";
import { HEURISTICS, type Tuning } from "./options.ts";
import { PriorityQueue } from "./frontiers.ts";
import { graphSearch } from "./graph_search.ts";
import type { SearchGrid } from "./grid.ts";

/** Greedy best-first search expands the tile that looks nearest to a goal, however it got there. */
export function greedy(grid: SearchGrid, { heuristic }: Tuning): Route | null {
  return graphSearch(grid, new PriorityQueue(grid.estimator(HEURISTICS[heuristic])));
}
