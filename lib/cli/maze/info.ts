import type { Action } from "../parser.ts";
import { grouped } from "../../../formats/wording.ts";
import { forEachFile } from "../../files/each_file.ts";
import { openMazeParts, soundMaze } from "../../files/open_mazes.ts";
import { type MazeMeasures, measureMaze } from "../../maze/measure.ts";
import { stdout } from "../../system/output.ts";
import { lookOf, visible } from "../../terminal/style.ts";
import { type Column, tableLines } from "../../terminal/table.ts";
import { forEachReporting, reportAndGoOn } from "../exit.ts";
import { rowPrinter } from "../rows.ts";
import { mazeInput } from "./input.ts";
import type { command } from "./info_flags.ts";

interface Row extends MazeMeasures {
  readonly file: string;
  readonly level: number;
  readonly format: string | null;
  readonly width: number;
  readonly height: number;
}

function figure(heading: string, key: keyof MazeMeasures | "level"): Column<Row> {
  return { heading, align: "right", cell: (row) => row[key] === null ? "-" : grouped(row[key]) };
}

const COLUMNS: readonly Column<Row>[] = [
  figure("Level", "level"),
  { heading: "Size", align: "right", cell: ({ width, height }) => `${width}x${height}` },
  figure("Floor", "floor"),
  figure("Reachable", "reachable"),
  figure("Dead ends", "deadEnds"),
  figure("Junctions", "junctions"),
  figure("Loops", "loops"),
  figure("Moves", "moves"),
  figure("Difficulty", "difficulty"),
];

const FILE_COLUMN: Column<Row> = { heading: "File", cell: ({ file }) => visible(file) };

// deno-fmt-ignore
const CSV_HEADINGS: readonly (keyof Row)[] = [
  "file", "level", "format", "width", "height", "floor", "reachable", "deadEnds", "junctions",
  "loops", "moves", "effort", "difficulty",
];

/** A lone file's name is a title rather than a column, so that the table fits 80 columns. */
function printTable(rows: readonly Row[]): void {
  const look = lookOf(Deno.stdout);
  const [{ file, format }] = rows;
  const isLone = rows.every((row) => row.file === file);
  if (isLone) stdout.line(`${look.paint("bold", visible(file))} (${format})`);
  const columns = isLone ? COLUMNS : [FILE_COLUMN, ...COLUMNS];
  for (const line of tableLines(rows, columns, look)) stdout.line(line);
}

export const run: Action<typeof command> = async (files, flags) => {
  const print = await rowPrinter(flags, CSV_HEADINGS);
  const rows: Row[] = [];
  const walk = { noun: "maze", label: "measuring", onError: reportAndGoOn };
  await forEachFile(files, walk, async (file) => {
    for await (const { format, levels } of openMazeParts(file, mazeInput(flags))) {
      await forEachReporting(levels, (level) => {
        const maze = soundMaze(level);
        const { width, height } = maze;
        const row = { file, level: level.level, format, width, height, ...measureMaze(maze) };
        if (print) print(row);
        else rows.push(row);
      });
    }
  });
  if (rows.length > 0) printTable(rows);
};
