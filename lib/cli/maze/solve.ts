import type { Action } from "../parser.ts";
import { usageError } from "../../../formats/error.ts";
import { onDemand } from "../../../formats/file_format.ts";
import type * as Drawing from "../../files/draw_routes.ts";
import { type Route, shortestRoute } from "../../maze/solve.ts";
import { stdout } from "../../system/output.ts";
import { mazePicture } from "../../reports/maze_picture.ts";
import { lookOf } from "../../terminal/style.ts";
import { raiseStatus, REFUSED } from "../exit.ts";
import { rowPrinter } from "../rows.ts";
import { mazeInput } from "./input.ts";
import type * as Scenarios from "./scenarios.ts";
import type * as Searches from "./searches.ts";
import type { command, SolveFlags } from "./solve_flags.ts";
import {
  allMazes,
  answerLine,
  forEachMaze,
  leavesRoomForAnswers,
  ROUTE_COLUMNS,
  routeRow,
  type Unsolved,
} from "./solved.ts";

const loadDrawing = onDemand<typeof Drawing>("../../files/draw_routes.ts", import.meta);
const loadScenarios = onDemand<typeof Scenarios>("./scenarios.ts", import.meta);
const loadSearches = onDemand<typeof Searches>("./searches.ts", import.meta);

const SEARCH_FLAGS = ["convention", "heuristic", "weight", "watch"] as const;

function solve({ maze }: Unsolved): Route | null {
  const route = shortestRoute(maze);
  if (!route) raiseStatus(REFUSED);
  return route;
}

async function solveAndPrint(files: readonly string[], flags: SolveFlags): Promise<void> {
  const printRow = await rowPrinter(flags, ROUTE_COLUMNS);
  const look = lookOf(Deno.stdout);
  await forEachMaze(files, mazeInput(flags), (item) => {
    const route = solve(item);
    if (printRow) return printRow(routeRow(item, route));
    stdout.line(answerLine(item, route, look));
    for (const line of mazePicture(item.maze, route?.path ?? "", look)) stdout.line(line);
    stdout.line();
  });
}

/** Nothing is drawn if any maze is damaged. One with no way out is, since it may be misread. */
async function solveAndDraw(files: readonly string[], flags: SolveFlags): Promise<void> {
  const { drawRoutes, routeFormat } = await loadDrawing();
  routeFormat(flags);
  const printsAnswers = leavesRoomForAnswers(flags);
  const mazes = (await allMazes(files, mazeInput(flags))).map((item) => ({
    ...item,
    route: solve(item),
  }));
  await drawRoutes(mazes, flags);
  if (!printsAnswers) return;
  const printRow = await rowPrinter(flags, ROUTE_COLUMNS);
  for (const item of mazes) {
    if (printRow) printRow(routeRow(item, item.route));
    else stdout.line(answerLine(item, item.route, lookOf(Deno.stdout)));
  }
}

export const run: Action<typeof command> = async (files, flags) => {
  const { algorithm, scen, json, csv, output, to, scale } = flags;
  if ((flags.style ?? flags.wallWidth) !== undefined && (output ?? to) === undefined) {
    throw usageError("--style and --wall-width are for a picture", "pass -o solved.svg");
  }
  if (csv && !to && /\.csv$/i.test(output ?? "")) {
    throw usageError(
      "-o names a drawing of the route, and not the rows of --csv",
      `to save the rows, write > ${output} in place of -o ${output}`,
    );
  }
  if (algorithm) return await (await loadSearches()).runSearches(files, { ...flags, algorithm });
  const stray = SEARCH_FLAGS.find((flag) => flags[flag] !== undefined);
  if (stray || /\.gif$/i.test(to ? `.${to}` : output ?? "")) {
    const what = stray ? `--${stray}` : "a GIF";
    throw usageError(`${what} needs a search`, "name one, as in --algorithm astar");
  }
  if (scen === undefined) {
    return await ((output ?? to ?? scale) === undefined ? solveAndPrint : solveAndDraw)(
      files,
      flags,
    );
  }
  if (files.length > 1) {
    throw usageError("--scen takes one map", "name only the map that it is for");
  }
  await (await loadScenarios()).runScenarios(files[0], scen, { ...mazeInput(flags), json, csv });
};
