import { Queue } from "./frontiers.ts";
import { graphSearch } from "./graph_search.ts";
import type { Search, SearchGrid } from "./grid.ts";

/** Breadth-first search expands the tile that has waited longest. Its route is a shortest one. */
export function breadthFirst(grid: SearchGrid): Search {
  return graphSearch(grid, new Queue());
}
