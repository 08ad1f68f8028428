import { LF, utf8 } from "../../bytes.ts";
import { looksLikeCarambola } from "../../carambola/sniff.ts";
import { onDemand } from "../../file_format.ts";
import { indexAt } from "../../geometry.ts";
import type { Lines } from "../../text.ts";
import {
  endMarks,
  type Legend,
  type MazeSource,
  type NamedMaze,
  type ReadMazeOptions,
} from "../codec.ts";
import { mayBeKeyed } from "../data_signs.ts";
import { filledLines, SAMPLE_LINES } from "../filled_lines.ts";
import type * as Keyed from "../keyed/sheets.ts";
import type { MazeLevel } from "../maze.ts";
import { findNest, type Nest } from "./brackets.ts";
import { classified } from "./classify.ts";
import { folded } from "./flat.ts";
import { looksLikeOtherData } from "./other_data.ts";
import { readSheets } from "./read_sheet.ts";
import { characterRow, indentOf, usualWidth, widest } from "./rows.ts";
import {
  looksLikeMaze,
  refusalOf,
  type Sheet,
  sheetOfRows,
  sheetRowsOf,
  tooManyRows,
} from "./sheet.ts";
import { Symbols } from "./symbols.ts";
import { headedKinds } from "./headed.ts";
import { tidied } from "./tidy.ts";
import { withTileCodes } from "./tile_codes.ts";
import { withEmptyCells, withoutLabels } from "./spreadsheet.ts";
import { ValueCutter } from "./values.ts";

const [COMMA, ZERO, NINE] = utf8(",09");
const OPENING_BYTES = 256;
/** What YAML puts before each row, MATLAB before the first, or a program as `Row 1:`. */
const ROW_LEAD = /^ *((-|\w+ *=) *\[|(row|line|fila|linha|ligne) ?\d+ *[:=])/i;
const LONGEST_LEAD = 32;
const loadKeyed = onDemand<typeof Keyed>("../keyed/sheets.ts", import.meta);
/** A row of symbols as one text, such as `"#..#",`. */
const QUOTED_ROW = /^(["'])[^"',;\t]*[^"'\d\s,;][^"',;\t]*\1,?$/;
/** `1|0|0` or `| 1 | 0 |`. */
const BARRED = /^\|?( ?[^\s|_+-] ?\|){2,}( ?[^\s|])?$/;
/** `1-0-0-1`, or the same with colons or slashes. */
const DASHED = /^\w([-:/])(\w\1){2,}\w$/;

/** Words, or a number or two. Round a small matrix, they may be most of the lines. */
const CAPTION = /^;?[^,;\t]*[a-z]{3}[^,;\t]*$|^\d\d?([\Wx]+\d\d?)?$/i;
const [LEAST_BODY, MOST_CAPTIONS] = [3, 8];

const NOT_JSON = {
  message: "this is not valid JSON, and its first list of lists is not the maze",
  mend: "take out any comments, and any comma before a closing bracket",
};
const UNMATCHED = {
  message: "the brackets do not match here",
  mend: "write one list of rows, as in [[1, 0], [0, 1]]",
};

/** What stands between the values of most lines: a delimiter, a space, or nothing. */
function delimiterOf(lines: Lines): string {
  const kinds = headedKinds(lines);
  const all = filledLines(lines, SAMPLE_LINES).filter((line) => !kinds || kinds[line] === "row")
    .map((line) => lines.text(line).trim());
  const body = all.filter((text) => !CAPTION.test(text));
  const texts = body.length >= LEAST_BODY && all.length - body.length <= MOST_CAPTIONS ? body : all;
  const parts = (delimiter: string): boolean =>
    texts.filter((text) => text.includes(delimiter)).length > texts.length / 2;
  // Bars part values where they stand between all of them, as walls never do.
  const isBarred = texts.filter((text) => BARRED.test(text)).length > 0.75 * texts.length;
  const [, dash = ""] = DASHED.exec(texts[texts.length >> 1] ?? "") ?? [];
  const isDashed = dash !== "" &&
    texts.filter((text) => DASHED.test(text)).length > 0.75 * texts.length;
  const delimiter = isBarred ? "|" : isDashed ? dash : [",", ";", "\t", " "].find(parts) ?? "";
  // Beside digits, a second tab only aligns; without them it is an empty cell of a spreadsheet.
  return delimiter === "\t" && texts.some((text) => text.includes("0")) ? " " : delimiter;
}

function sheetOfLines(lines: Lines, { legend }: ReadMazeOptions, most?: number): Sheet {
  return withTileCodes((legend) => cutLines(lines, legend, most), legend);
}

function cutLines(lines: Lines, legend?: Legend, most?: number): Sheet {
  const delimiter = delimiterOf(lines);
  const symbols = new Symbols(legend, delimiter !== "");
  const cutter = symbols.separated ? new ValueCutter(lines, symbols, delimiter) : null;
  const cut = filledLines(lines, most)
    .map((line) =>
      cutter?.row(line, firstValueOn(lines, line), lines.end(line)) ??
        characterRow(lines, line, symbols)
    )
    .filter(({ symbols }) => symbols.length > 0 || legend?.floor === " ");
  const flat = cutter && folded(cut, symbols);
  if (flat) {
    return { ...sheetOfRows(flat, symbols), notes: ["the values are in one run, with their size"] };
  }
  const table = /[,;\t]/.test(delimiter) ? { lines, delimiter } : null;
  const { rows, notes } = withoutLabels(cut, symbols);
  const found = classified(lines, rows, symbols);
  const isOwnLayout = (delimiter === "," || widest(rows) === 1) &&
    found.entries.every(({ kind }) => kind === "row") &&
    !lines.text(rows[0]?.line ?? 0).includes(" ");
  const sheet = { ...found, notes, isMatrix: true, isOwnLayout };
  return table ? withEmptyCells(sheet, table) : symbols.separated ? sheet : tidied(sheet);
}

/** The offset at which a line's values begin. */
function firstValueOn(lines: Lines, line: number): number {
  const start = lines.start(line);
  const first = lines.bytes[start];
  if (first >= ZERO && first <= NINE) return start;
  const opening = lines.bytes.subarray(start, Math.min(lines.end(line), start + LONGEST_LEAD));
  return start + (ROW_LEAD.exec(String.fromCharCode(...opening))?.[0].length ?? 0);
}

function sheetOfList(lines: Lines, { spans, captions }: Nest["lists"][0], legend?: Legend): Sheet {
  return withTileCodes((legend) => {
    const symbols = new Symbols(legend, true);
    const cutter = new ValueCutter(lines, symbols, ",");
    const rows = spans.map(({ line, from, to }) => cutter.row(line, from, to));
    return { ...sheetOfRows(rows, symbols), captions };
  }, legend);
}

/** The grids in a file that has keys, texts, several mazes or a line a tile; null for any other file. */
async function keyedSheetsIn(lines: Lines, { legend }: ReadMazeOptions): Promise<Sheet[] | null> {
  const opening = String.fromCharCode(...lines.bytes.subarray(0, OPENING_BYTES));
  return mayBeKeyed(opening, lines) ? (await loadKeyed()).keyedSheets(lines, legend) : null;
}

export async function recognises(source: MazeSource, options: ReadMazeOptions): Promise<boolean> {
  const { lines } = source;
  if (looksLikeCarambola(lines)) return false;
  // JSON is never a grid of characters, even where it holds no maze.
  if (await keyedSheetsIn(lines, options)) return true;
  if (!options.legend && looksLikeOtherData(lines)) return false;
  const nest = findNest(lines);
  if (nest?.isInProgram) return false;
  if (nest?.isOtherList) return true;
  const sheet = nest
    ? sheetOfList(lines, { spans: nest.lists[0].spans.slice(0, SAMPLE_LINES) }, options.legend)
    : sheetOfLines(lines, options, SAMPLE_LINES);
  const { given, separated } = sheet.terrain.symbols;
  const isCoded = !options.legend && given.size > 0 && separated;
  // A list of pairs under a count is no matrix, however small its numbers.
  const isPairs = usualWidth(sheetRowsOf(sheet)) <= 2 && separated && !sheet.isHeaded &&
    sheet.entries.some(({ kind }) => kind === "header");
  return !isPairs && (sheet.isOneMaze || isCoded || !isDrawing(lines, sheet)) &&
    looksLikeMaze(sheet, lines);
}

/** Symbols side by side, or with spaces between, are a grid unless wall and floor are digits. */
function isDrawing(lines: Lines, sheet: Sheet): boolean {
  const texts = sheetRowsOf(sheet).map(({ line }) => lines.text(line).trim());
  if (texts.length > 1 && texts.every((text) => QUOTED_ROW.test(text))) return true;
  if (texts.filter((text) => /[,;\t]/.test(text) || BARRED.test(text)).length > texts.length / 2) {
    return false;
  }
  const { common, symbols } = sheet.terrain;
  const kinds = common.map((id) => symbols.textOf(id));
  const isWords = kinds.length > 1 &&
    kinds.every((kind) => /^[a-z]{3,}$/i.test(kind) && !/(.)\1\1/.test(kind));
  // Codes of two characters, each with a space after it, would be tiles with gaps between.
  const isCodes = texts.length > 2 && texts.every((text) => /^\S\S( \S\S){4,}$/.test(text));
  if (isWords || isCodes) return false;
  if (kinds.length === 1 && texts.some((text) => /\S {3}\S/.test(text))) return true;
  // Zeros alone, or ones, unevenly spaced, are walls on a floor of spaces.
  const isUneven = symbols.separated
    ? texts.some((text) => /[A-Z]\d|\d[A-Z\d]| {2}/.test(text))
    : new Set(sheetRowsOf(sheet).map(indentOf)).size > 1;
  if (isUneven && /^([0A-Z ]*|[1A-Z ]*)$/i.test(texts.join(""))) return true;
  // Where spaces are floor, the walls run together, above all in the last line.
  const hasSpaceFloor = symbols.separated ? /(?<![\d.])([01]{3}|(\d)\2{3})/ : /\d /;
  const lastLine = texts.length > 0 ? lines.text(sheet.entries.at(-1)!.row.line) : "";
  const isDigits = kinds.length > 0
    ? kinds.slice(0, 2).every((kind) => /\d/.test(kind)) || kinds.some((kind) => /^-?1$/.test(kind))
    : texts.some((text) => /\d/.test(text)) && !texts.some((text) => /[#%*.]/.test(text));
  return !isDigits || [...texts, lastLine].some((text) => hasSpaceFloor.test(text));
}

export async function read(source: MazeSource, options: ReadMazeOptions): Promise<MazeLevel[]> {
  const { file, lines } = source;
  const keyed = await keyedSheetsIn(lines, options);
  if (keyed) {
    const isInsisted = options.from !== undefined || options.legend !== undefined;
    if (!isInsisted && !keyed.some((sheet) => looksLikeMaze(sheet, source.lines))) return [];
    const rows = keyed.reduce((sum, { entries }) => sum + entries.length, 0);
    return tooManyRows(source, rows) ?? readSheets(source, keyed, options);
  }
  const nest = findNest(lines);
  const spans = nest?.lists.flatMap(({ spans }) => spans);
  const refusal = tooManyRows(source, spans?.length ?? lines.count);
  if (refusal) return refusal;
  if (!nest) return readSheets(source, [sheetOfLines(lines, options)], options);
  if (nest.isOtherList) return refusalOf(file, "bad-json", NOT_JSON);
  if (nest.fault) return refusalOf(file, "bad-character", { ...UNMATCHED, place: nest.fault });
  const unread = nest.rest === null
    ? []
    : [`what follows the list on line ${nest.rest + 1} is not read`];
  const sheets = nest.lists.map((list) => sheetOfList(lines, list, options.legend))
    .map((sheet) => ({ ...sheet, notes: [...unread, ...sheet.notes ?? []] }));
  return readSheets(source, sheets, options);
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
