import { inputError } from "../../formats/error.ts";
import { borderIndexes, samePosition } from "../../formats/geometry.ts";
import { type Maze, type PlayableMaze, WALL } from "../../formats/maze/maze.ts";
import { contestEnds } from "../../formats/maze/thin/contest_ends.ts";
import { offLattice } from "../../formats/maze/thin/lattice.ts";
import { requireMaze } from "../../formats/maze/well_formed.ts";

/**
 * A maze as the mms simulator plays it: with a closed border, from the bottom left cell to the
 * centre. `name` is for the error, if it is not made of cells and thin walls.
 */
export function asContestMaze(maze: Maze, name: string): PlayableMaze {
  requireMaze(maze);
  const tiles = maze.tiles.slice();
  for (const index of borderIndexes(maze)) tiles[index] = WALL;
  const closed = { width: maze.width, height: maze.height, tiles, ...contestEnds(maze) };
  const reason = offLattice(closed);
  if (reason === null) return closed;
  throw inputError(
    `${name} is no micromouse maze of cells and thin walls: ${reason}`,
    "leave this maze out, or play it without --mms and --contest",
  );
}

/** Whether a maze has a start or goals of its own that are not those of a contest. */
export function hasOtherEnds(maze: Maze): boolean {
  const { start, goals } = contestEnds(maze);
  const isOtherStart = maze.start !== null && !samePosition(maze.start, start);
  const places = (ends: Maze["goals"]): string => ends.map(String).sort().join(" ");
  return isOtherStart || (maze.goals.length > 0 && places(maze.goals) !== places(goals));
}
