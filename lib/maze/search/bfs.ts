import type { Route } from "../solve.ts";
import { Queue } from "./frontiers.ts";
import { graphSearch } from "./graph_search.ts";
import type { SearchGrid } from "./grid.ts";

/** Breadth-first search expands the tile that has waited longest. Its route is a shortest one. */
export function breadthFirst(grid: SearchGrid): Route | null {
  return graphSearch(grid, new Queue());
}
