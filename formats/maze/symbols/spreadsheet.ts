// What spreadsheets and data frames do to a matrix: they number its edges and leave cells empty.
import { byteOf, SPACE, utf8 } from "../../bytes.ts";
import { OPEN } from "../../lettered/alphabet.ts";
import type { Lines } from "../../text.ts";
import { filledLines } from "../filled_lines.ts";
import { filled, type SymbolRow, widest, withoutFirst } from "./rows.ts";
import { isCounting } from "./rulers.ts";
import { type Sheet, sheetRowsOf } from "./sheet.ts";
import type { Symbols } from "./symbols.ts";

/** A file with a delimiter between its cells, so that one can be empty. */
interface DelimitedFile {
  readonly lines: Lines;
  readonly delimiter: string;
}

/** `0,1,2,3` is floor, a wall and the two ends. */
const LEAST_LABELS = 5;
const [ZERO, DOT] = utf8("0.");

/** The rows without the labels that head the columns, and those that begin the rows. */
export function withoutLabels(
  cut: readonly SymbolRow[],
  symbols: Symbols,
): { rows: readonly SymbolRow[]; notes: string[] } {
  if (cut.length < 2 || !symbols.separated) return { rows: cut, notes: [] };
  const counts = (ids: ArrayLike<number>): boolean =>
    ids.length >= LEAST_LABELS && isCounting(Array.from(ids, (id) => symbols.textOf(id)));
  const top = cut[0].symbols;
  const hasTop = counts(top) || counts(top.subarray(1));
  const body = hasTop ? cut.slice(1) : cut;
  const hasSide = (hasTop && top[0] === SPACE) || counts(body.map((row) => row.symbols[0]));
  const edges = [...hasTop ? ["row"] : [], ...hasSide ? ["column"] : []];
  return {
    rows: hasSide ? body.map((row) => withoutFirst(row, 1)) : body,
    notes: edges.length === 0
      ? []
      : [`the first ${edges.join(" and ")} ${edges.length > 1 ? "are" : "is"} labels`],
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
  const width = widest(rows);
  let isCropped = hasEmptyEdgeRow(sheet, table.lines);
  const entries = sheet.entries.map(({ row, kind }) => {
    if (kind !== "row") return { row, kind };
    const empty = emptyCellsAfter(row, table);
    const length = Math.min(row.symbols.length + empty, isAsked ? Infinity : width);
    isCropped ||= length < row.symbols.length + empty;
    return { row: filled(row, length, SPACE), kind };
  });
  const cropped = "empty cells beyond the maze are left out (--legend floor=space keeps them)";
  return { ...sheet, entries, notes: [...sheet.notes ?? [], ...isCropped ? [cropped] : []] };
}

function hasEmptyEdgeRow({ entries }: Sheet, lines: Lines): boolean {
  const all = filledLines(lines);
  const isEmpty = (line: number): boolean => /^[\s,;]*$/.test(lines.text(line));
  return [all[0], all[all.length - 1]].some((line) =>
    isEmpty(line) && !entries.some(({ row }) => row.line === line)
  );
}

/** How many empty cells end a row's line. */
function emptyCellsAfter({ line, symbols }: SymbolRow, table: DelimitedFile): number {
  const [{ lines }, mark] = [table, byteOf(table.delimiter)];
  let empty = symbols.length === 0 ? 1 : 0;
  for (let at = lines.rawEnd(line) - 1; at >= lines.start(line); at--) {
    if (lines.bytes[at] === mark) empty++;
    else if (lines.bytes[at] > SPACE) break;
  }
  return empty;
}
