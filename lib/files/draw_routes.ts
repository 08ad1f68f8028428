import { chooseFormat, type FileContent, type FileFormat } from "../../formats/file_format.ts";
import type { MazeLevel, PlayableMaze } from "../../formats/maze/maze.ts";
import { formatsWith, type MazeFormat } from "../../formats/maze/table.ts";
import { writeMaze } from "../../formats/maze/write.ts";
import { positionsAlong } from "../direction.ts";
import { withProgress } from "../terminal/progress.ts";
import { requirePattern } from "./output_pattern.ts";
import { type Series, writeSeries } from "./write_series.ts";

/** A maze, and where it is from. */
export interface OpenedMaze {
  readonly file: string;
  /** Whether that file was found in a folder, rather than named. */
  readonly isFound?: boolean;
  readonly level: MazeLevel;
  readonly maze: PlayableMaze;
}

/** A maze with the moves of its route, which are null if it has no way out. */
export interface RoutedMaze extends OpenedMaze {
  readonly route: { readonly path: string } | null;
}

/** Where and how to draw routes. Without `to`, the output's extension names the format. */
export interface DrawRoutesOptions {
  readonly output?: string;
  readonly to?: string;
  readonly scale?: number;
}

/** The format that the options name. Throws if they name none, so ask before any work is done. */
export function routeFormat(options: DrawRoutesOptions): MazeFormat {
  requirePattern(options.output);
  const formats = formatsWith("shows-route");
  return chooseFormat({ noun: "route", formats, usual: "grid" }, options);
}

/** Draws mazes with their routes. A PNG of a picture shows the original, unless it is scaled. */
export async function drawRoutes(
  mazes: readonly RoutedMaze[],
  options: DrawRoutesOptions,
): Promise<void> {
  const { output, scale } = options;
  const format = routeFormat(options);
  async function* files(): AsyncGenerator<FileContent> {
    for (
      const { level: { name, drawOver }, maze, route: found } of withProgress(mazes, "drawing")
    ) {
      const route = found ? [maze.start, ...positionsAlong(maze.start, found.path)] : [];
      if (drawOver && format.name === "png" && scale === undefined) {
        yield [await drawOver(maze, route)];
      } else yield [(await writeMaze({ maze, name }, { to: format.name, scale, route })).bytes];
    }
  }
  await writeSeries(files(), seriesOf(mazes, format, output));
}

/** Where the drawings of some mazes are to go. */
export function seriesOf(
  mazes: readonly OpenedMaze[],
  format: FileFormat,
  output?: string,
): Series {
  const sources = [...Map.groupBy(mazes, ({ file }) => file)]
    .map(([file, group]) => ({ file, count: group.length, isFound: group[0].isFound }));
  const firstNumber = mazes.length === 1 ? mazes[0].level.level : 1;
  return { format, noun: "maze", count: mazes.length, firstNumber, sources, output };
}
