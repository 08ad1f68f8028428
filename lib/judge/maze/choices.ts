/** What a solver prints: the fewest moves, any route, or a shortest route. */
export type MazeAnswer = "moves" | "route" | "shortest";
export const MAZE_ANSWERS: readonly MazeAnswer[] = ["moves", "route", "shortest"];

/** The formats in which a solver can be given its maze. Each holds any tiles and any ends. */
export type SolverInput = "laberintos" | "grid" | "matrix" | "json" | "cses";
export const SOLVER_INPUTS: readonly SolverInput[] = [
  "laberintos",
  "grid",
  "matrix",
  "json",
  "cses",
];

export const NAMED_PROBLEMS: readonly "cses"[] = ["cses"];
