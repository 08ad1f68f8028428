import { inputError } from "../formats/error.ts";
import type { Position } from "../formats/geometry.ts";
import type { Maze } from "../formats/maze/maze.ts";
import { requirePlayable } from "../formats/maze/well_formed.ts";
import { type Minefield, requireMinefield } from "../formats/minefield/minefield.ts";
import { directionOf } from "./direction.ts";
import { MazeWalk } from "./maze/rules.ts";
import { MineWalk, type SeenField } from "./minefield/rules.ts";

/** Where some moves have led. */
export interface WalkResult {
  /** How the game ended; null if it has not. */
  readonly outcome: "won" | "lost" | null;
  /** The moves made, bumps included. Any after the end of the game are not made. */
  readonly moves: number;
  /** Where the walker stands. */
  readonly position: Position;
}

function follow(walk: MazeWalk | MineWalk, path: string): WalkResult {
  for (const key of path.toLowerCase().replace(/\s/g, "")) {
    if (walk.outcome) break;
    const direction = directionOf(key);
    if (direction < 0) {
      throw inputError(`${JSON.stringify(key)} is not a move`, "use W, A, S and D");
    }
    walk.move(direction);
  }
  return { outcome: walk.outcome, moves: walk.moves, position: walk.position };
}

/**
 * Plays a path of WASD keys in a maze, by the rules of `tauler play`.
 *
 * @example
 * ```ts
 * import { generateMaze, solveMaze, walkMaze } from "@tauler/tauler";
 *
 * const maze = generateMaze({ seed: "lesson 3" });
 * console.log(walkMaze(maze, solveMaze(maze)!.path).outcome); // won
 * ```
 */
export function walkMaze(maze: Maze, path: string): WalkResult {
  requirePlayable(maze, "walked");
  return follow(new MazeWalk(maze), path);
}

/**
 * Plays a path of WASD keys on a minefield, by the rules of `tauler mines play`. `seen` is what the
 * player then knows.
 *
 * @example
 * ```ts
 * import { findSafeCell, generateMinefield, walkMinefield } from "@tauler/tauler";
 *
 * const { seen } = walkMinefield(generateMinefield({ seed: "lesson 3" }), "ds");
 * console.log(findSafeCell(seen)?.cell);
 * ```
 */
export function walkMinefield(
  field: Minefield,
  path: string,
): WalkResult & { readonly seen: SeenField } {
  requireMinefield(field);
  const walk = new MineWalk(field);
  return { ...follow(walk, path), seen: walk.seen };
}
