import { chooseFormat, type FileContent, type FileFormat } from "../../formats/file_format.ts";
import { asksForLines, requireWallOptions } from "../../formats/maze/draw/plan.ts";
import type { WallOptions } from "../../formats/maze/draw/style.ts";
import type { Position } from "../../formats/geometry.ts";
import type { MazeLevel, PlayableMaze } from "../../formats/maze/maze.ts";
import { formatsWith, type MazeFormat } from "../../formats/maze/table.ts";
import { writeMaze } from "../../formats/maze/write.ts";
import { positionsAlong } from "../direction.ts";
import { printNote } from "../terminal/notes.ts";
import { withProgress } from "../terminal/progress.ts";
import { requirePattern } from "./output_pattern.ts";
import { loadBooks, onceEach } from "./write_mazes.ts";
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
export interface DrawRoutesOptions extends WallOptions {
  readonly output?: string;
  readonly to?: string;
  readonly scale?: number;
}

/** The format that the options name. Throws if they name none, so ask before any work is done. */
export function routeFormat(options: DrawRoutesOptions): MazeFormat {
  requirePattern(options.output);
  requireWallOptions(options);
  const formats = formatsWith("shows-route");
  return chooseFormat({ noun: "route", formats, usual: "grid" }, options);
}

/** Draws mazes with their routes. A PNG of a picture shows the original, unless a look is set. */
export async function drawRoutes(
  mazes: readonly RoutedMaze[],
  options: DrawRoutesOptions,
): Promise<void> {
  const { output, scale, style, wallWidth } = options;
  const format = routeFormat(options);
  const series = seriesOf(mazes, format, output);
  const tilesOf = ({ maze, route }: RoutedMaze): Position[] =>
    route ? [maze.start, ...positionsAlong(maze.start, route.path)] : [];
  const note = onceEach(asksForLines(options) ? printNote : () => {});
  if (format.traits.includes("book")) {
    const items = mazes.map((item) => ({
      maze: item.maze,
      name: item.level.name,
      route: tilesOf(item),
    }));
    return (await loadBooks()).writeBooks(items, { ...series, style, wallWidth, onNote: note });
  }
  const keepsOriginal = format.name === "png" && (scale ?? style ?? wallWidth) === undefined;
  async function* files(): AsyncGenerator<FileContent> {
    for (const item of withProgress(mazes, "drawing")) {
      const { level: { name, drawOver }, maze } = item;
      const route = tilesOf(item);
      if (drawOver && keepsOriginal) {
        yield [await drawOver(maze, route)];
        continue;
      }
      const look = { to: format.name, scale, style, wallWidth };
      const { bytes, notes } = await writeMaze({ maze, name }, { ...look, route });
      notes.forEach(note);
      yield [bytes];
    }
  }
  await writeSeries(files(), series);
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
  const count = mazes.length;
  return { format, noun: "maze", count, firstNumber, sources, output, sparesSources: true };
}
