// What spreadsheets and data frames do to a matrix: they number its edges and leave cells empty.
import { byteOf, SPACE, utf8 } from "../../bytes.ts";
import { OPEN } from "../../lettered/alphabet.ts";
import type { Lines } from "../../text.ts";
import { filledLines } from "../filled_lines.ts";
import { type SymbolRow, widest, withoutFirst } from "./rows.ts";
import { type Sheet, sheetRowsOf } from "./sheet.ts";

/** A file with a delimiter between its cells, so that one can be empty. */
interface DelimitedFile {
  readonly lines: Lines;
  readonly delimiter: string;
}

/** `0,1,2,3` is floor, a wall and the two ends. */
const LEAST_LABELS = 5;
const [ZERO, DOT] = utf8("0.");
const LABEL = /^"?[VX]?(\d+)"?$/;

/** The rows without the numbers that head the columns, and those that begin the rows; else null. */
export function withoutLabels(
  rows: readonly SymbolRow[],
  { lines, delimiter }: DelimitedFile,
): { rows: SymbolRow[]; notes: string[] } | null {
  if (rows.length < 2) return null;
  const cells = lines.text(rows[0].line).split(delimiter).map((cell) => cell.trim());
  const hasCorner = /^("")?$/.test(cells[0]);
  const labels = cells.slice(hasCorner ? 1 : 0).map((cell) => Number(LABEL.exec(cell)?.[1]));
  const isCounting = labels[0] <= 1 && labels.every((label, at) => label === labels[0] + at);
  if (!isCounting || labels.length < LEAST_LABELS) return null;
  return {
    rows: rows.slice(1).map((row) => withoutFirst(row, hasCorner ? 1 : 0)),
    notes: [`the first ${hasCorner ? "row and column are" : "row is"} labels`],
  };
}

/**
 * Where no value is floor, the empty cells are. Those beyond the last filled column or row may only
 * be stray delimiters, so it takes a legend to keep them.
 */
export function withEmptyCells(sheet: Sheet, table: DelimitedFile): Sheet {
  const { symbols: { given }, common } = sheet.terrain;
  const rows = sheetRowsOf(sheet);
  const isAsked = given.get(SPACE) === OPEN;
  const isFloor = (id: number): boolean => id === ZERO || id === DOT || given.get(id) === OPEN;
  const hasFloor = common.length > 1 || rows.some(({ symbols }) => symbols.some(isFloor));
  if (rows.length === 0 || (hasFloor && !isAsked)) return sheet;
  const filled = widest(rows);
  let isCropped = hasEmptyEdgeRow(sheet, table.lines);
  const entries = sheet.entries.map(({ row, kind }) => {
    if (kind !== "row") return { row, kind };
    const empty = emptyCellsAfter(row, table);
    const length = Math.min(row.symbols.length + empty, isAsked ? Infinity : filled);
    isCropped ||= length < row.symbols.length + empty;
    const symbols = new Uint8Array(length).fill(SPACE);
    symbols.set(row.symbols);
    return { row: { ...row, symbols }, kind };
  });
  const cropped = "empty cells beyond the maze are left out (--legend floor=space keeps them)";
  return { ...sheet, entries, notes: [...sheet.notes ?? [], ...isCropped ? [cropped] : []] };
}

function hasEmptyEdgeRow({ entries }: Sheet, lines: Lines): boolean {
  const filled = filledLines(lines);
  const isEmpty = (line: number): boolean => /^[\s,;]*$/.test(lines.text(line));
  return [filled[0], filled[filled.length - 1]].some((line) =>
    isEmpty(line) && !entries.some(({ row }) => row.line === line)
  );
}

/** How many empty cells end a row's line. */
function emptyCellsAfter(
  { line, symbols }: SymbolRow,
  { lines, delimiter }: DelimitedFile,
): number {
  const mark = byteOf(delimiter);
  let empty = symbols.length === 0 ? 1 : 0;
  for (let at = lines.rawEnd(line) - 1; at >= lines.start(line); at--) {
    if (lines.bytes[at] === mark) empty++;
    else if (lines.bytes[at] > SPACE) break;
  }
  return empty;
}
