// What `maze solve` does alike with and without `--algorithm`.
import { usageError } from "../../../formats/error.ts";
import type { MazeFile, MazeLevel } from "../../../formats/maze/maze.ts";
import { formatNamed } from "../../../formats/maze/table.ts";
import { count } from "../../../formats/wording.ts";
import type { OpenedMaze } from "../../files/draw_routes.ts";
import { forEachFile, type Visit } from "../../files/each_file.ts";
import { type OpenMazeOptions, openMazeParts, playableMaze } from "../../files/open_mazes.ts";
import { cellPathOf } from "../../maze/cell_route.ts";
import type { Route } from "../../maze/solve.ts";
import { isStandardOutput } from "../../system/output.ts";
import { type Look, visible } from "../../terminal/style.ts";
import { forEachReporting, reportAndGoOn } from "../exit.ts";
import type { SolveFlags } from "./solve_flags.ts";

/** A maze that is ready to be solved, and where it is from. */
export interface Unsolved extends OpenedMaze {
  /** Whether its format has thin walls, so that routes are also given from cell to cell. */
  readonly isThin: boolean;
}

function unsolved(level: MazeLevel, { file, format }: MazeFile, { isFound }: Visit): Unsolved {
  const isThin = formatNamed(format!, "read").traits.includes("thin");
  return { file, level, maze: playableMaze(level, file), isThin, isFound };
}

/** Does the work for each maze of some files. One that is damaged is reported, and the rest go on. */
export function forEachMaze(
  files: readonly string[],
  input: OpenMazeOptions,
  work: (item: Unsolved) => void,
): Promise<void> {
  const walk = { noun: "maze", label: "solving", onError: reportAndGoOn };
  return forEachFile(files, walk, async (file, visit) => {
    for await (const part of openMazeParts(file, input)) {
      await forEachReporting(part.levels, (level) => work(unsolved(level, part, visit)));
    }
  });
}

/** All the mazes of some files at once. Throws if any is damaged. */
export async function allMazes(
  files: readonly string[],
  input: OpenMazeOptions,
): Promise<Unsolved[]> {
  const mazes: Unsolved[] = [];
  await forEachFile(files, { noun: "maze", label: "reading" }, async (file, visit) => {
    for await (const part of openMazeParts(file, input)) {
      for (const level of part.levels) mazes.push(unsolved(level, part, visit));
    }
  });
  return mazes;
}

/** Whether a drawing leaves standard output free for the answers. Throws if rows need it. */
export function leavesRoomForAnswers(
  { output, json, csv }: Pick<SolveFlags, "output" | "json" | "csv">,
): boolean {
  if (!isStandardOutput(output)) return true;
  if (!json && !csv) return false;
  const flag = json ? "--json" : "--csv";
  throw usageError(`${flag} and the drawing cannot share standard output`, "pass -o FILE");
}

export const ROUTE_COLUMNS: readonly string[] =
  "file level width height startX startY goalX goalY moves path cellMoves cellPath".split(" ");

export function routeRow(
  { file, level: { level }, maze, isThin }: Unsolved,
  route: Route | null,
): object {
  const { width, height, start } = maze;
  const { goal = null, moves = null, path = null } = route ?? {};
  const row = { file, level, width, height, start, goal, moves, path };
  if (!isThin) return row;
  const cellPath = route && cellPathOf(start, route.path);
  return { ...row, cellMoves: cellPath?.length ?? null, cellPath };
}

export function levelTitle({ file, level: { level, name } }: Unsolved): string {
  return visible(`${file}, level ${level}${name ? ` (${name})` : ""}`);
}

/** Such as `maze.txt, level 1: 9x7, 12 moves`. */
export function answerLine(item: Unsolved, route: Route | null, look: Look): string {
  const { maze: { width, height, start }, isThin } = item;
  const cells = isThin && route && cellPathOf(start, route.path)?.length;
  const inCells = cells ? ` (${count(cells, "cell")})` : "";
  const answer = route ? count(route.moves, "move") + inCells : look.paint("red", "no way out");
  return `${look.paint("bold", levelTitle(item))}: ${width}x${height}, ${answer}`;
}
