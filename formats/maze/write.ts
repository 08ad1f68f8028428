import { inputError, usageError } from "../error.ts";
import { type Position, samePosition } from "../geometry.ts";
import type { NamedMaze } from "./codec.ts";
import { requireWallOptions } from "./draw/plan.ts";
import type { WallOptions } from "./draw/style.ts";
import { hasEnds, type Maze } from "./maze.ts";
import { formatNamed, type MazeFormat, namesWith } from "./table.ts";
import { isFloorAt, requireMaze } from "./well_formed.ts";

/** How to write a maze. */
export interface WriteMazeOptions extends WallOptions {
  /** The format; `laberintos` by default. */
  readonly to?: string;
  /** Pixels for each tile of a picture; by default what suits a screen or a page. */
  readonly scale?: number;
  /** A route to show: its tiles, from the start to a goal. The format `hex` needs one. */
  readonly route?: readonly Position[];
}

/** A maze as a file. */
export interface WrittenMaze {
  /** The file. For a text format that holds many mazes, such files may be joined end to end. */
  readonly bytes: Uint8Array;
  /** What the format could not hold, in words. */
  readonly warnings: readonly string[];
  /** What was chosen for the caller, in words. */
  readonly notes: readonly string[];
}

/**
 * Writes one maze in any format. Throws if it does not fit the format.
 *
 * @example
 * ```ts
 * import { writeMaze } from "@tauler/tauler/formats";
 *
 * const tiles = Uint8Array.of(0, 0, 1, 0);
 * const { bytes } = await writeMaze(
 *   { maze: { width: 2, height: 2, tiles, start: [0, 0], goals: [[1, 1]] } },
 *   { to: "grid" },
 * );
 * console.log(new TextDecoder().decode(bytes)); // "S.\n#E\n"
 * ```
 */
export async function writeMaze(
  item: NamedMaze,
  { to = "laberintos", scale, route = [], style, wallWidth }: WriteMazeOptions = {},
): Promise<WrittenMaze> {
  const format = formatNamed(to, "write");
  requireMaze(item?.maze);
  if (!route.every((tile) => isFloorAt(item.maze, tile))) {
    throw usageError("a route must be on the floor of its maze");
  }
  if (scale !== undefined && !(Number.isSafeInteger(scale) && scale > 0)) {
    throw usageError(`the scale must be a whole number of pixels from 1, not ${scale}`);
  }
  requireWallOptions({ style, wallWidth });
  checkNeeds(item.maze, format, route);
  const warnings = lossesOf(item, format, { scale, route, style, wallWidth });
  const notes: string[] = [];
  const bytes = await (await format.load()).write!(item, {
    ...{ scale, route, style, wallWidth },
    warn: (message) => void warnings.push(message),
    note: (message) => void notes.push(message),
  });
  return { bytes, warnings, notes };
}

function checkNeeds(maze: Maze, { name, traits }: MazeFormat, route: readonly Position[]): void {
  if (traits.includes("needs-ends") && !hasEnds(maze)) {
    throw inputError(
      `the format ${name} needs a start and a goal, and this maze has no ` +
        (maze.start ? "goal" : "start"),
      "pass --start X,Y and --goal X,Y, or choose a format that needs neither, such as --to grid",
    );
  }
  if (traits.includes("needs-route") && route.length === 0) {
    throw inputError(
      `the format ${name} holds a route, and there is none from the start to a goal`,
      "open a way out, or choose another format, such as --to micromouse",
    );
  }
}

function lossesOf(
  { maze: { start, goals }, name: title }: NamedMaze,
  { name, traits }: MazeFormat,
  { scale, route, style, wallWidth }: WriteMazeOptions,
): string[] {
  const losses: string[] = [];
  if (title && !traits.includes("name")) losses.push(`${name} cannot hold a maze's name`);
  if (route?.length && !traits.includes("shows-route")) {
    losses.push(`${name} cannot show a solution; these can: ${namesWith("shows-route")}`);
  }
  if (scale !== undefined && !traits.includes("scale")) {
    losses.push(`${name} has no scale; these have: ${namesWith("scale")}`);
  }
  if ((style ?? wallWidth) !== undefined && !traits.includes("style")) {
    losses.push(`${name} has no style or width of wall; these have: ${namesWith("style")}`);
  }
  if (start && traits.includes("marks") && goals.some((goal) => samePosition(goal, start))) {
    losses.push(`${name} cannot hold a goal on the start's tile, so that goal is lost`);
  }
  return losses;
}
