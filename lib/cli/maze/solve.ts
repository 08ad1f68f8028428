import type { Action } from "../parser.ts";
import { usageError } from "../../../formats/error.ts";
import type { MazeLevel, PlayableMaze } from "../../../formats/maze/maze.ts";
import { formatNamed } from "../../../formats/maze/table.ts";
import { count } from "../../../formats/wording.ts";
import { type OpenMazeOptions, openMazeParts, playableMaze } from "../../files/open_mazes.ts";
import { type Route, solveMaze } from "../../maze/solve.ts";
import { stdout } from "../../system/output.ts";
import { mazePicture } from "../../reports/maze_picture.ts";
import { lookOf, visible } from "../../terminal/style.ts";
import { forEachReporting, raiseStatus, REFUSED } from "../exit.ts";
import { mazeInput } from "./input_flags.ts";
import type { command } from "./solve_flags.ts";

interface Solved {
  readonly file: string;
  readonly level: MazeLevel;
  readonly maze: PlayableMaze;
  readonly route: Route | null;
  /** The route from cell to cell; absent unless the format has thin walls. */
  readonly cells?: { readonly cellMoves: number | null; readonly cellPath: string | null };
}

async function cellRoute(maze: PlayableMaze, route: Route | null): Promise<Solved["cells"]> {
  const { cellPathOf } = await import("../../maze/cell_route.ts");
  const cellPath = route && cellPathOf(maze.start, route.path);
  return { cellMoves: cellPath?.length ?? null, cellPath };
}

function printJson({ file, level: { level }, maze, route, cells }: Solved): void {
  const { width, height, start } = maze;
  const { goal = null, moves = null, path = null } = route ?? {};
  stdout.json({ file, level, width, height, start, goal, moves, path, ...cells });
}

function printPicture({ file, level: { level, name }, maze, route, cells }: Solved): void {
  const look = lookOf(Deno.stdout);
  const title = visible(`${file}, level ${level}${name ? ` (${name})` : ""}`);
  const inCells = cells?.cellMoves ? ` (${count(cells.cellMoves, "cell")})` : "";
  const answer = route ? count(route.moves, "move") + inCells : look.paint("red", "no way out");
  stdout.line(`${look.paint("bold", title)}: ${maze.width}x${maze.height}, ${answer}`);
  for (const line of mazePicture(maze, route?.path ?? "", look)) stdout.line(line);
  stdout.line();
}

type Flags = OpenMazeOptions & { readonly json?: boolean };

async function solveFile(file: string, flags: Flags): Promise<void> {
  for await (const { format, levels } of openMazeParts(file, flags)) {
    const isThin = formatNamed(format!, "read").traits.includes("thin");
    await forEachReporting(levels, async (level) => {
      const maze = playableMaze(level, file);
      const route = solveMaze(maze);
      const cells = isThin ? await cellRoute(maze, route) : undefined;
      (flags.json ? printJson : printPicture)({ file, level, maze, route, cells });
      if (!route) raiseStatus(REFUSED);
    });
  }
}

export const run: Action<typeof command> = async (files, { scen, json, ...input }) => {
  const flags = { ...mazeInput(input), json };
  if (scen === undefined) return await forEachReporting(files, (file) => solveFile(file, flags));
  if (files.length > 1) {
    throw usageError("--scen takes one map", "name only the map that it is for");
  }
  await (await import("./scenarios.ts")).runScenarios(files[0], scen, flags);
};
