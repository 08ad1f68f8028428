import { commonest } from "../../commonest.ts";
import { byteOf, LF, utf8 } from "../../bytes.ts";
import { Reporter } from "../../diagnostic.ts";
import { indexAt } from "../../geometry.ts";
import type { Lines } from "../../text.ts";
import { endMarks, type MazeSource, type NamedMaze, type ReadMazeOptions } from "../codec.ts";
import { filledLines, SAMPLE_LINES } from "../filled_lines.ts";
import { shapeless } from "../level.ts";
import type { MazeLevel } from "../maze.ts";
import { classify, plainRows } from "./blocks.ts";
import { findNest, type Nest } from "./brackets.ts";
import { Terrain } from "./legend.ts";
import { characterRow, symbolCounts, Symbols } from "./rows.ts";
import { looksLikeMaze, readSheet, rowsOf, type Sheet, tooManyRows } from "./sheet.ts";
import { withEmptyCells, withoutLabels } from "./spreadsheet.ts";
import { ValueCutter } from "./values.ts";

const [COMMA, ZERO] = utf8(",0");

/** What stands between the values of most lines: a delimiter, a space, or nothing. */
function delimiterOf(lines: Lines): string {
  const texts = filledLines(lines, SAMPLE_LINES).map((line) => lines.text(line).trim());
  const parts = (delimiter: string): boolean =>
    texts.filter((text) => text.includes(delimiter)).length > texts.length / 2;
  const delimiter = [",", ";", "\t", " "].find(parts) ?? "";
  // Beside digits, a second tab only aligns; without them it is an empty cell of a spreadsheet.
  return delimiter === "\t" && texts.some((text) => text.includes("0")) ? " " : delimiter;
}

function sheetOfLines(lines: Lines, { legend }: ReadMazeOptions, most?: number): Sheet {
  const delimiter = delimiterOf(lines);
  const symbols = new Symbols(legend, delimiter !== "");
  const cutter = symbols.separated ? new ValueCutter(lines, symbols, delimiter) : null;
  const cut = filledLines(lines, most)
    .map((line) =>
      cutter?.row(line, lines.start(line), lines.end(line)) ?? characterRow(lines, line, symbols)
    )
    .filter(({ symbols }) => symbols.length > 0 || legend?.floor === " ");
  const table = /[,;\t]/.test(delimiter) ? { lines, delimiter } : null;
  const { rows, notes } = (table && withoutLabels(cut, table)) ?? { rows: cut, notes: [] };
  const terrain = new Terrain(symbols, plainRows(lines, rows), true);
  const sheet = { terrain, entries: classify(lines, rows, terrain), notes };
  return table ? withEmptyCells(sheet, table) : sheet;
}

function sheetOfNest(lines: Lines, { spans, rest }: Nest, { legend }: ReadMazeOptions): Sheet {
  const symbols = new Symbols(legend, true);
  const cutter = new ValueCutter(lines, symbols, ",");
  const rows = spans.map(({ line, from, to }) => cutter.row(line, from, to));
  return {
    terrain: new Terrain(symbols, rows.slice(0, SAMPLE_LINES), true),
    entries: rows.map((row) => ({ row, kind: "row" })),
    isOneMaze: true,
    notes: rest === null ? [] : [`what follows the list on line ${rest + 1} is not read`],
  };
}

export function recognises({ lines }: MazeSource, options: ReadMazeOptions): boolean {
  const nest = findNest(lines);
  if (nest?.isInProgram) return false;
  const sheet = nest
    ? sheetOfNest(lines, { ...nest, spans: nest.spans.slice(0, SAMPLE_LINES) }, options)
    : sheetOfLines(lines, options, SAMPLE_LINES);
  return (nest !== null || !isDrawing(lines, sheet)) && looksLikeMaze(sheet, lines) &&
    isTableOfTiles(sheet);
}

/** Symbols side by side, or with spaces between, are a grid unless wall and floor are digits. */
function isDrawing(lines: Lines, sheet: Sheet): boolean {
  const texts = rowsOf(sheet).map(({ line }) => lines.text(line).trim());
  if (texts.filter((text) => /[,;\t]/.test(text)).length > texts.length / 2) return false;
  const { wall, symbols } = sheet.terrain;
  // Where spaces are floor, the walls run together, above all in the last line.
  const hasSpaceFloor = symbols.separated ? /(?<![\d.])[01]{3}/ : /[01] /;
  const lastLine = texts.length > 0 ? lines.text(sheet.entries.at(-1)!.row.line) : "";
  return !/\d/.test(wall) || !texts.some((text) => /\d/.test(text)) ||
    [...texts, lastLine].some((text) => hasSpaceFloor.test(text));
}

/** Other tables of small numbers have more kinds of value, or a longer or shorter first line. */
function isTableOfTiles(sheet: Sheet): boolean {
  const rows = rowsOf(sheet);
  const { terrain } = sheet;
  const counts = symbolCounts(rows);
  const weights = rows.map((row) => terrain.weigh(row, Infinity));
  const [sure, marks, foreign] = (["sure", "marks", "foreign"] as const).map((kind) =>
    weights.reduce((sum, weight) => sum + weight[kind], 0)
  );
  const width = commonest(rows.map(({ symbols }) => symbols.length));
  const isPairs = width <= 2 && sheet.entries.some(({ kind }) => kind === "header");
  if (foreign === 0 && counts[byteOf("2")] <= 1) return !isPairs;
  return width > 2 && sure >= 3 * (marks + foreign) &&
    (rows[0].symbols.length === width || weights[0].sure >= rows[0].symbols.length - 1);
}

export function read(source: MazeSource, options: ReadMazeOptions): MazeLevel[] {
  const nest = findNest(source.lines);
  const refusal = tooManyRows(source, nest?.spans.length);
  if (refusal) return refusal;
  if (!nest) return readSheet(source, sheetOfLines(source.lines, options));
  const { fault } = nest;
  if (!fault) return readSheet(source, sheetOfNest(source.lines, nest, options));
  const reporter = new Reporter(source.file, 1);
  reporter.error("bad-character", () => ({
    ...fault,
    message: "the brackets do not match here",
    mend: "write one list of rows, as in [[1, 0], [0, 1]]",
  }));
  return [shapeless(reporter, fault)];
}

export function write({ maze }: NamedMaze): Uint8Array {
  const { width, tiles } = maze;
  const text = new Uint8Array(2 * tiles.length).fill(COMMA);
  for (let index = 0; index < tiles.length; index++) text[2 * index] = ZERO + tiles[index];
  for (let end = 2 * width - 1; end < text.length; end += 2 * width) text[end] = LF;
  for (const [end, digit] of endMarks(maze, { start: 2, goal: 3 })) {
    text[2 * indexAt(maze, end)] = ZERO + digit;
  }
  return text;
}
