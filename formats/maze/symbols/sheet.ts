import { SPACE } from "../../bytes.ts";
import { type Place, Reporter, WHOLE_FILE } from "../../diagnostic.ts";
import { MAX_SPAN } from "../../limits.ts";
import type { Lines } from "../../text.ts";
import { count } from "../../wording.ts";
import type { MazeSource } from "../codec.ts";
import { SAMPLE_LINES } from "../filled_lines.ts";
import { shapeless } from "../level.ts";
import type { MazeLevel } from "../maze.ts";
import type { StatedEnds } from "../stated_ends.ts";
import { type Captions, shortText } from "./captions.ts";
import type { ClassedLine } from "./classify.ts";
import { lengthOf, type SymbolRow } from "./rows.ts";
import type { Symbols } from "./symbols.ts";
import { Terrain } from "./terrain.ts";

/** A file cut into symbols. */
export interface Sheet {
  readonly terrain: Terrain;
  readonly entries: readonly ClassedLine[];
  /** Whether it is one maze, whatever lies between its rows. */
  readonly isOneMaze?: boolean;
  /** Whether each of its mazes is under a size that it agrees with, or a title like the others. */
  readonly isHeaded?: boolean;
  /** Whether it is a table of values, in which a gap is an empty cell. */
  readonly isMatrix?: boolean;
  /** Whether it is laid out as tauler writes a matrix. */
  readonly isOwnLayout?: boolean;
  /** The name and the ends of its one maze, where keys give them. */
  readonly name?: string;
  readonly ends?: StatedEnds;
  /** The lines round its one maze, which may give a title, a size or the ends. */
  readonly captions?: Captions;
  /** What was inferred in cutting it. */
  readonly notes?: readonly string[];
}

/** The sheet of one matrix, whose rows are already known. */
export function sheetOfRows(rows: readonly SymbolRow[], symbols: Symbols): Sheet {
  return {
    terrain: new Terrain(symbols, rows.slice(0, SAMPLE_LINES)),
    entries: rows.map((row) => ({ row, kind: "row" })),
    isOneMaze: true,
    isMatrix: true,
  };
}

export function sheetRowsOf({ entries }: Pick<Sheet, "entries">): SymbolRow[] {
  return entries.filter(({ kind }) => kind === "row").map(({ row }) => row);
}

/** A line of a program, which may well hold a maze. Captions set words and numbers too. */
export const STATEMENT = /\w\(.*\)|\w\]? = (?![\d.,() ]*[a-z ]*$)|^\s*(#include|import) /;

const LEAST_RECTANGLE = 5;

/** Whether a sheet is mostly rows, and those rows mostly symbols that mazes are drawn with. */
export function looksLikeMaze(sheet: Sheet, lines: Lines): boolean {
  const rows = sheetRowsOf(sheet);
  const prose = sheet.entries.filter(({ kind }) => kind === "prose");
  if (prose.filter(({ row }) => STATEMENT.test(shortText(lines, row.line))).length > 1) {
    return false;
  }
  const weights = rows.map((row) => sheet.terrain.weigh(row));
  const [ground, marks, foreign] = (["ground", "marks", "foreign"] as const)
    .map((kind) => weights.reduce((sum, weight) => sum + weight[kind], 0));
  const isEnough = rows.length > 1 || (rows.length === 1 && isCorridor(rows[0]));
  if (!isEnough || sheet.isHeaded) return isEnough;
  // A rectangle of rows stands out from more prose than a few ragged ones do.
  const width = Math.max(LEAST_RECTANGLE, rows[0].symbols.length);
  const isRectangle = rows.length >= LEAST_RECTANGLE &&
    rows.every((row) => lengthOf(row) === width);
  return rows.length * (isRectangle ? 3 : 1) > prose.length && foreign <= (ground + marks) / 3 &&
    (ground >= marks / 4 || ground + marks <= 9);
}

/** A single row with more stretches of wall and floor is a maze that has lost its line ends. */
const MOST_STRETCHES = 12;

function isCorridor({ symbols }: SymbolRow): boolean {
  const tiles = symbols.filter((id) => id !== SPACE);
  const stretches = tiles.filter((id, x) => id !== tiles[x - 1]).length;
  return new Set(symbols).size > 1 && stretches <= MOST_STRETCHES;
}

/** The refusal of a file with more rows than the limit; else null. Each row costs some memory. */
export function tooManyRows({ file }: MazeSource, rows: number): MazeLevel[] | null {
  return rows <= MAX_SPAN ? null : refusalOf(file, "too-large", {
    message: `this file is past the limit of ${count(MAX_SPAN, "row")} for a grid or a matrix`,
    mend: "split it, or keep its mazes in the format laberintos or json",
  });
}

/** The one shapeless level of a file that cannot be cut into mazes. */
export function refusalOf(
  file: string,
  code: Parameters<Reporter["error"]>[0],
  { place = WHOLE_FILE, ...words }: { message: string; mend: string; place?: Place },
): MazeLevel[] {
  const reporter = new Reporter(file, 1);
  reporter.error(code, () => ({ ...place, ...words }));
  return [shapeless(reporter, place)];
}
