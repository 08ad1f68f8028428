/**
 * The generators, which `table.ts` joins to their code. Help and Tab need only this.
 *
 * @ignore
 */
const NAMES = [
  "backtracker",
  "kruskal",
  "prim",
  "wilson",
  "aldous-broder",
  "eller",
  "sidewinder",
  "binary-tree",
  "hunt-and-kill",
  "growing-tree",
  "division",
] as const;

/**
 * The name of a way to carve a maze.
 *
 * @ignore Its table is not public.
 */
export type MazeAlgorithm = typeof NAMES[number];

/** The names of all the algorithms. */
export const MAZE_ALGORITHMS: readonly MazeAlgorithm[] = NAMES;

/** Those that work on whole rows or chambers, and so cannot carve inside a mask. */
export const NEED_WHOLE_ROWS: readonly MazeAlgorithm[] = [
  "eller",
  "sidewinder",
  "binary-tree",
  "division",
];

/** Those that wander at random, which takes quadratic time inside a long, thin mask. */
export const RANDOM_WALKS: readonly MazeAlgorithm[] = ["wilson", "aldous-broder"];
