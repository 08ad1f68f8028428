import type { Position } from "../../formats/geometry.ts";
import type { Maze, PlayableMaze } from "../../formats/maze/maze.ts";
import { requirePlayable } from "../../formats/maze/well_formed.ts";
import { markCells, solveByCells } from "./cell_search.ts";
import { Flood } from "./flood.ts";

/** A shortest way from a maze's start to its nearest goal. */
export interface Route {
  /** The goal that it reaches. */
  readonly goal: Position;
  /** Its length, in tiles. */
  readonly moves: number;
  /** Its moves, as WASD keys in lower case. */
  readonly path: string;
}

/**
 * A shortest route to the nearest goal, or null when there is no way out.
 *
 * @example
 * ```ts
 * import { generateMaze, solveMaze } from "@tauler/tauler";
 *
 * const route = solveMaze(generateMaze({ seed: "lesson 3" }));
 * console.log(route?.moves, route?.path);
 * ```
 */
export function solveMaze(maze: Maze): Route | null {
  requirePlayable(maze, "solved");
  return shortestRoute(maze);
}

/** The same for a maze from a reader, whose tiles need no check. */
export function shortestRoute(maze: PlayableMaze): Route | null {
  const marks = markCells(maze);
  return marks ? solveByCells(maze, marks) : solveByTiles(maze);
}

/** The search that suits any maze. */
export function solveByTiles(maze: PlayableMaze): Route | null {
  const flood = new Flood(maze);
  const goal = flood.spread(maze.start, maze.goals);
  if (!goal) return null;
  const path = flood.pathTo(goal);
  return { goal, moves: path.length, path };
}
