import { holdsOnlyBits } from "../bytes.ts";
import { usageError } from "../error.ts";
import { indexAt, isInside, isPosition, type Position } from "../geometry.ts";
import { shownValue } from "../wording.ts";
import { FLOOR, hasEnds, type Maze, type PlayableMaze } from "./maze.ts";

export function isFloorAt(maze: Maze, position: unknown): position is Position {
  return isPosition(position) && isInside(maze, position) &&
    maze.tiles[indexAt(maze, position)] === FLOOR;
}

/** Throws unless a maze, which a script may have made up, is one. Every export checks by this. */
export function requireMaze(maze: Maze): void {
  const { width, height, tiles, start, goals } = maze ?? {};
  const hasSize = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (
    !hasSize || !(tiles instanceof Uint8Array) || tiles.length !== width * height ||
    !holdsOnlyBits(tiles)
  ) {
    throw usageError("a maze needs a Uint8Array of width times height tiles, each FLOOR or WALL");
  }
  if (!Array.isArray(goals)) throw usageError("a maze's goals must be a list, which may be empty");
  for (const end of start ? [start, ...goals] : goals) {
    if (isFloorAt(maze, end)) continue;
    const shown = isPosition(end) ? end : shownValue(end);
    throw usageError(`a maze's start and goals must be floor tiles, and ${shown} is not one`);
  }
}

/** The same for a maze that needs its ends. `use` completes "to be", as "solved" does. */
export function requirePlayable(maze: Maze, use: string): asserts maze is PlayableMaze {
  requireMaze(maze);
  if (!hasEnds(maze)) throw usageError(`a maze needs a start and a goal to be ${use}`);
}
