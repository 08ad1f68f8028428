import { usageError } from "../../formats/error.ts";
import { isInside, isPosition, type Position } from "../../formats/geometry.ts";
import type { Maze } from "../../formats/maze/maze.ts";
import { requireMaze } from "../../formats/maze/well_formed.ts";
import { CornerSearch } from "./octile/corner_search.ts";

/**
 * Prepares a map, and gives a function that finds the exact length of a shortest way between two of
 * its tiles, or null if there is none. The way may go diagonally, at a cost of √2, where both tiles
 * beside the step are open.
 *
 * @example
 * ```ts
 * import { generateMaze, octileSolver } from "@tauler/tauler";
 *
 * const lengthBetween = octileSolver(generateMaze({ seed: "1", braid: 1 }));
 * console.log(lengthBetween([1, 1], [37, 19]));
 * ```
 */
export function octileSolver(maze: Maze): (from: Position, to: Position) => number | null {
  requireMaze(maze);
  const search = new CornerSearch(maze);
  return (from, to) => {
    for (const end of [from, to]) {
      if (isPosition(end) && isInside(maze, end)) continue;
      throw usageError(`${end} is not a tile of the ${maze.width}x${maze.height} map`);
    }
    return search.length(from, to);
  };
}
