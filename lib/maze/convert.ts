import { inputError } from "../../formats/error.ts";
import type { Position } from "../../formats/geometry.ts";
import type { NamedMaze } from "../../formats/maze/codec.ts";
import type { WallOptions } from "../../formats/maze/draw/style.ts";
import { hasEnds, type Maze } from "../../formats/maze/maze.ts";
import { formatNamed } from "../../formats/maze/table.ts";
import { requireMaze } from "../../formats/maze/well_formed.ts";
import { writeMaze, type WrittenMaze } from "../../formats/maze/write.ts";
import { positionsAlong } from "../direction.ts";
import { solveMaze } from "./solve.ts";

/** What to convert a maze to. */
export interface ConvertMazeOptions extends WallOptions {
  /** The format; `laberintos` by default. */
  readonly to?: string;
  /** Pixels for each tile of a picture; by default what suits a screen or a page. */
  readonly scale?: number;
  /** Whether to show a shortest route. */
  readonly solution?: boolean;
}

/**
 * A maze as a file of any format, solved first where the format or `solution` calls for a route.
 * Throws if the maze does not fit the format, or has no route to show.
 *
 * @example
 * ```ts
 * import { convertMaze } from "@tauler/tauler";
 *
 * const tiles = Uint8Array.of(0, 0, 1, 0);
 * const { bytes } = await convertMaze(
 *   { maze: { width: 2, height: 2, tiles, start: [0, 0], goals: [[1, 1]] } },
 *   { to: "grid", solution: true },
 * );
 * console.log(new TextDecoder().decode(bytes)); // "S+\n#E\n"
 * ```
 */
export async function convertMaze(
  item: NamedMaze,
  { to = "laberintos", scale, solution = false, style, wallWidth }: ConvertMazeOptions = {},
): Promise<WrittenMaze> {
  requireMaze(item?.maze);
  const { traits } = formatNamed(to, "write");
  const route = solution
    ? routeToShow(item.maze, "--solution")
    : traits.includes("needs-route")
    ? routeThrough(item.maze)
    : [];
  return await writeMaze(item, { to, scale, route, style, wallWidth });
}

/** The tiles of a shortest route. Throws if there is none, and names the flag that asked for it. */
export function routeToShow(maze: Maze, flag: string): Position[] {
  const route = routeThrough(maze);
  if (route.length > 0) return route;
  throw hasEnds(maze)
    ? inputError("there is no way from the start to a goal to show", `leave out ${flag}`)
    : inputError("a solution needs a start and a goal", "pass --start X,Y and --goal X,Y");
}

function routeThrough(maze: Maze): Position[] {
  if (!hasEnds(maze)) return [];
  const route = solveMaze(maze);
  return route ? [maze.start, ...positionsAlong(maze.start, route.path)] : [];
}
