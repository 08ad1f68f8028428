import type { Action } from "../parser.ts";
import { usageError } from "../../../formats/error.ts";
import { onDemand } from "../../../formats/file_format.ts";
import type { MazeFile, MazeLevel, PlayableMaze } from "../../../formats/maze/maze.ts";
import { formatNamed } from "../../../formats/maze/table.ts";
import { count } from "../../../formats/wording.ts";
import type * as Drawing from "../../files/draw_routes.ts";
import { type OpenMazeOptions, openMazeParts, playableMaze } from "../../files/open_mazes.ts";
import { type Route, solveMaze } from "../../maze/solve.ts";
import { isStandardOutput, stdout } from "../../system/output.ts";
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

function printAnswer({ file, level: { level, name }, maze, route, cells }: Solved): void {
  const look = lookOf(Deno.stdout);
  const title = visible(`${file}, level ${level}${name ? ` (${name})` : ""}`);
  const inCells = cells?.cellMoves ? ` (${count(cells.cellMoves, "cell")})` : "";
  const answer = route ? count(route.moves, "move") + inCells : look.paint("red", "no way out");
  stdout.line(`${look.paint("bold", title)}: ${maze.width}x${maze.height}, ${answer}`);
}

function printPicture(solved: Solved): void {
  printAnswer(solved);
  const lines = mazePicture(solved.maze, solved.route?.path ?? "", lookOf(Deno.stdout));
  for (const line of lines) stdout.line(line);
  stdout.line();
}

async function solveLevel(level: MazeLevel, { file, format }: MazeFile): Promise<Solved> {
  const maze = playableMaze(level, file);
  const route = solveMaze(maze);
  if (!route) raiseStatus(REFUSED);
  const isThin = formatNamed(format!, "read").traits.includes("thin");
  return { file, level, maze, route, cells: isThin ? await cellRoute(maze, route) : undefined };
}

const loadDrawing = onDemand<typeof Drawing>("../../files/draw_routes.ts", import.meta);

/** Nothing is drawn if any maze is damaged. One with no way out is, since it may be misread. */
async function solveAndDraw(
  files: readonly string[],
  options: OpenMazeOptions & Drawing.DrawRoutesOptions & { readonly json?: boolean },
): Promise<void> {
  const { drawRoutes, routeFormat } = await loadDrawing();
  routeFormat(options);
  const isToFile = !isStandardOutput(options.output);
  if (options.json && !isToFile) {
    throw usageError("--json and the drawing cannot share standard output", "pass -o FILE");
  }
  const mazes: Solved[] = [];
  for (const file of files) {
    for await (const part of openMazeParts(file, options)) {
      for (const level of part.levels) mazes.push(await solveLevel(level, part));
    }
  }
  await drawRoutes(mazes, options);
  if (isToFile) mazes.forEach(options.json ? printJson : printAnswer);
}

export const run: Action<typeof command> = async (files, flags) => {
  const { scen, json, output, to, scale } = flags;
  const input = mazeInput(flags);
  if (scen !== undefined) {
    if (files.length > 1) {
      throw usageError("--scen takes one map", "name only the map that it is for");
    }
    return await (await import("./scenarios.ts")).runScenarios(files[0], scen, { ...input, json });
  }
  if ((output ?? to ?? scale) !== undefined) {
    return await solveAndDraw(files, { ...input, json, output, to, scale });
  }
  const print = json ? printJson : printPicture;
  await forEachReporting(files, async (file) => {
    for await (const part of openMazeParts(file, input)) {
      await forEachReporting(part.levels, async (level) => print(await solveLevel(level, part)));
    }
  });
};
