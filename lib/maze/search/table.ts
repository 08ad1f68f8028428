import type { Route } from "../solve.ts";
import { aStar } from "./astar.ts";
import { breadthFirst } from "./bfs.ts";
import { bidirectional } from "./bidirectional.ts";
import { deadEndFilling } from "./dead_end.ts";
import { depthFirst } from "./dfs.ts";
import { greedy } from "./greedy.ts";
import type { SearchGrid } from "./grid.ts";
import type { SearchAlgorithm, Tuning } from "./options.ts";

export interface SearchEntry {
  /** Its name in a heading. */
  readonly title: string;
  search(grid: SearchGrid, tuning: Tuning): Route | null;
  /** The options that mean something to it. */
  readonly takes?: readonly (keyof Tuning)[];
  /** The search that it equals when every step costs the same. `all` leaves it out. */
  readonly sameAs?: SearchAlgorithm;
}

export const SEARCHES: Readonly<Record<SearchAlgorithm, SearchEntry>> = {
  "bfs": { title: "Breadth-first", search: breadthFirst },
  "dfs": { title: "Depth-first", search: depthFirst },
  "astar": { title: "A*", search: aStar, takes: ["heuristic", "weight"] },
  "greedy": { title: "Greedy best-first", search: greedy, takes: ["heuristic"] },
  "bidirectional": { title: "Bidirectional", search: bidirectional },
  "dead-end": { title: "Dead-end filling", search: deadEndFilling },
  "dijkstra": { title: "Dijkstra", search: breadthFirst, sameAs: "bfs" },
};
