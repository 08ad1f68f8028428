import type { Action } from "../parser.ts";
import { grouped } from "../../../formats/wording.ts";
import { openMazeParts, soundMaze } from "../../files/open_mazes.ts";
import { type MazeMeasures, measureMaze } from "../../maze/measure.ts";
import { stdout } from "../../system/output.ts";
import { lookOf, visible } from "../../terminal/style.ts";
import { type Column, tableLines } from "../../terminal/table.ts";
import { forEachReporting } from "../exit.ts";
import { mazeInput } from "./input_flags.ts";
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

/** The file's name is a title rather than a column, so that the table fits 80 columns. */
function printTable(rows: readonly Row[]): void {
  const look = lookOf(Deno.stdout);
  stdout.line(`${look.paint("bold", visible(rows[0].file))} (${rows[0].format})`);
  for (const line of tableLines(rows, COLUMNS, look)) stdout.line(line);
}

export const run: Action<typeof command> = (files, flags) => {
  let tables = 0;
  return forEachReporting(files, async (file) => {
    const rows: Row[] = [];
    for await (const { format, levels } of openMazeParts(file, mazeInput(flags))) {
      await forEachReporting(levels, (level) => {
        const maze = soundMaze(level);
        const { width, height } = maze;
        const row = { file, level: level.level, format, width, height, ...measureMaze(maze) };
        if (flags.json) stdout.json(row);
        else rows.push(row);
      });
    }
    if (rows.length === 0) return;
    if (tables++ > 0) stdout.line();
    printTable(rows);
  });
};
