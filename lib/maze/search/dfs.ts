import type { Route } from "../solve.ts";
import { Stack } from "./frontiers.ts";
import { graphSearch } from "./graph_search.ts";
import type { SearchGrid } from "./grid.ts";

/** Depth-first search expands the tile that was added last. Its route may be far from shortest. */
export function depthFirst(grid: SearchGrid): Route | null {
  return graphSearch(grid, new Stack());
}
