import { decodeText } from "../../../formats/encoding.ts";
import { TaulerError, usageError } from "../../../formats/error.ts";
import type { MazeLevel } from "../../../formats/maze/maze.ts";
import { formatNamed } from "../../../formats/maze/table.ts";
import { readLines } from "../../../formats/text.ts";
import { type OpenMazeOptions, openMazes, playableMaze } from "../../files/open_mazes.ts";
import { saveReplay } from "../../files/save_replay.ts";
import { createReplay } from "../../game/replay.ts";
import { checkRoute, type RouteCheck } from "../../maze/route/check.ts";
import type { Notation } from "../../maze/route/notations.ts";
import { routeCheckLines } from "../../reports/route_check.ts";
import { requireDistinctFiles } from "../../system/distinct_files.ts";
import { filesAt } from "../../system/folders.ts";
import { isStandardInput, readInput } from "../../system/input.ts";
import { stdout } from "../../system/output.ts";
import { printNote } from "../../terminal/notes.ts";
import { lookOf, visible } from "../../terminal/style.ts";
import { raiseStatus, REFUSED } from "../exit.ts";

export interface RouteFlags {
  readonly route?: string;
  readonly routeFile?: string;
  readonly notation?: Notation;
  readonly shortest?: boolean;
  readonly json?: boolean;
  readonly record?: string;
}

const reachesGoal = ({ verdict }: RouteCheck): boolean =>
  verdict === "shortest" || verdict === "longer";

/** Of a pack's levels, the only one in which the route is a way out. */
function levelFor(
  file: string,
  levels: readonly MazeLevel[],
  checkIn: (level: MazeLevel) => RouteCheck,
): MazeLevel {
  const fitting = levels.filter((level) => {
    try {
      return reachesGoal(checkIn(level));
    } catch (error) {
      if (error instanceof TaulerError) return false;
      throw error;
    }
  });
  if (fitting.length !== 1) {
    throw usageError(
      `${file} has ${levels.length} levels, and the route is a way out of ${
        fitting.length || "none"
      }`,
      `say which it is for, with --level 1 to ${levels.length}`,
    );
  }
  printNote(`the route is a way out of level ${fitting[0].level} alone; --level names another`);
  return fitting[0];
}

async function routeText(file: string, { route, routeFile }: RouteFlags): Promise<string> {
  if (route !== undefined) return route;
  if (isStandardInput(file) && isStandardInput(routeFile!)) {
    throw usageError("the maze and the route cannot both be standard input", "put one in a file");
  }
  return decodeText(readLines(await readInput(routeFile!)).bytes);
}

export async function checkRouteIn(
  file: string,
  flags: RouteFlags,
  input: OpenMazeOptions,
): Promise<void> {
  requireDistinctFiles([...filesAt(file), flags.routeFile ?? file], { "--record": flags.record });
  const text = await routeText(file, flags);
  const { format, levels } = await openMazes(file, input);
  const thin = formatNamed(format!, "read").traits.includes("thin");
  const checkIn = (level: MazeLevel): RouteCheck =>
    checkRoute(playableMaze(level, file), text, { notation: flags.notation, thin });
  const chosen = levels.length === 1 ? levels[0] : levelFor(file, levels, checkIn);
  const [{ level }, maze, check] = [chosen, playableMaze(chosen, file), checkIn(chosen)];
  const { verdict, moves, optimum, step, path } = check;

  check.notes.forEach(printNote);
  if (flags.record !== undefined) {
    const outcome = verdict === "wall" || verdict === "jump" ? verdict : undefined;
    await saveReplay(flags.record, createReplay(maze, path, { outcome, pack: file, level }));
  }
  if (flags.shortest ? verdict !== "shortest" : !reachesGoal(check)) raiseStatus(REFUSED);
  if (flags.record === "-") return;
  if (flags.json) return stdout.json({ file, level, verdict, moves, optimum, step });
  const title = visible(`${file}, level ${level}`);
  for (const line of routeCheckLines(check, { title, maze }, lookOf(Deno.stdout))) {
    stdout.line(line);
  }
}
