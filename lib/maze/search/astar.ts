import type { Route } from "../solve.ts";
import { HEURISTICS, type Tuning } from "./options.ts";
import { PriorityQueue } from "./frontiers.ts";
import { graphSearch } from "./graph_search.ts";
import type { SearchGrid, TileNumber } from "./grid.ts";

/**
 * A* (Hart, Nilsson and Raphael, 1968) expands the tile with the least f = g + w * h: the moves so
 * far, plus a guess of the moves to come. With a weight of at most 1, its route is a shortest one.
 */
export function aStar(grid: SearchGrid, { heuristic, weight }: Tuning): Route | null {
  const h = grid.estimator(HEURISTICS[heuristic]);
  const f = (tile: TileNumber, g: number): number => g + weight * h(tile);
  return graphSearch(grid, new PriorityQueue(f, { prefersShorter: true }));
}
