import { SPACE } from "../../bytes.ts";
import type { Position } from "../../geometry.ts";
import { writeLettered } from "../../lettered/write.ts";
import { looksLikeMinefield } from "../../minefield/sniff.ts";
import {
  endMarks,
  type MazeSource,
  type NamedMaze,
  type ReadMazeOptions,
  type WriteContext,
} from "../codec.ts";
import { filledLines, SAMPLE_LINES } from "../filled_lines.ts";
import type { MazeLevel } from "../maze.ts";
import { classify, plainRows } from "./blocks.ts";
import { Terrain } from "./legend.ts";
import { characterRow, type Row, Symbols } from "./rows.ts";
import { looksLikeMaze, readSheet, rowsOf, type Sheet, tooManyRows } from "./sheet.ts";

function sheetOf({ lines }: MazeSource, { legend }: ReadMazeOptions, most?: number): Sheet {
  const symbols = new Symbols(legend);
  const rows = filledLines(lines, most).map((line) => characterRow(lines, line, symbols));
  const terrain = new Terrain(symbols, plainRows(lines, rows), false);
  const entries = classify(lines, rows, terrain);
  const first = spacedFrom(rowsOf({ entries }));
  if (first === null) return { terrain, entries };
  return {
    terrain,
    entries: entries.map(({ row, kind }) => ({ row: unspaced(row, first), kind })),
    notes: ["spaces separate the tiles"],
  };
}

/** The column, 0 or 1, from which every other one holds all that is drawn; else null. */
function spacedFrom(rows: readonly Row[]): number | null {
  const isBlankFrom = (first: number): boolean =>
    rows.every(({ symbols }) => symbols.every((id, x) => x % 2 !== first || id === SPACE));
  const hasSeveral = ({ symbols }: Row): boolean => symbols.filter((id) => id !== SPACE).length > 1;
  if (rows.length < 2 || !rows.some(hasSeveral)) return null;
  return isBlankFrom(1) ? 0 : isBlankFrom(0) ? 1 : null;
}

function unspaced(row: Row, first: number): Row {
  const symbols = row.symbols.filter((_, x) => x % 2 === first);
  return { ...row, symbols, place: (x) => row.place(2 * x + first) };
}

export function recognises(source: MazeSource, options: ReadMazeOptions): boolean {
  if (!options.legend && looksLikeMinefield(source.lines)) return false;
  const sheet = sheetOf(source, options, SAMPLE_LINES);
  // A table of numbers that is no matrix is no grid either.
  const isNumbers = /\d/.test(sheet.terrain.wall) && !options.legend &&
    sheet.entries.slice(1).some(({ row }) => /[2-9]/.test(source.lines.text(row.line)));
  return !isNumbers && looksLikeMaze(sheet, source.lines);
}

export function read(source: MazeSource, options: ReadMazeOptions): MazeLevel[] {
  return tooManyRows(source) ?? readSheet(source, sheetOf(source, options));
}

export function write({ maze }: NamedMaze, { route }: WriteContext): Uint8Array {
  const trail = route.map((tile): [Position, string] => [tile, "+"]);
  return writeLettered({ ...maze, cells: maze.tiles }, {
    letters: ".#",
    marks: [...trail, ...endMarks(maze, { start: "S", goal: "E" })],
  });
}
