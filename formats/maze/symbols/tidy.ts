// What programs put round and between the characters of a grid.
import { SPACE, utf8 } from "../../bytes.ts";
import { SAMPLE_LINES } from "../filled_lines.ts";
import type { ClassedLine } from "./classify.ts";
import { wallPointsOf } from "./customs.ts";
import { indentOf, picked, symbolCounts, type SymbolRow, withoutFirst } from "./rows.ts";
import { type Sheet, sheetRowsOf } from "./sheet.ts";
import { occurring, type Symbols } from "./symbols.ts";

/** A way to cut every row anew, and the words for it. */
interface Mend {
  readonly note: string;
  recut(row: SymbolRow): SymbolRow | SymbolRow[];
}

type Finder = (rows: readonly SymbolRow[], symbols: Symbols) => Mend | null;

/** In a row no longer than this, walls and spaces may alternate by chance. */
const LEAST_SPACED = 8;
const QUOTES = utf8("\"'");

const quotes: Finder = (rows) => {
  const quote = QUOTES.find((quote) =>
    rows.every(({ symbols }) => symbols.indexOf(quote) < symbols.lastIndexOf(quote))
  );
  return quote === undefined ? null : {
    note: "the rows are in quotation marks",
    recut: (row) => {
      const symbols = row.symbols.subarray(0, row.symbols.lastIndexOf(quote));
      return withoutFirst({ ...row, symbols }, symbols.indexOf(quote) + 1);
    },
  };
};

/** A mark at one end of every row that occurs nowhere else. The last row may lack its line end. */
const edgeMark = (marks: string, edge: "begins" | "ends"): Finder => (rows, { given }) => {
  const markOf = ({ symbols }: SymbolRow): number => symbols.at(edge === "begins" ? 0 : -1)!;
  const mark = markOf(rows[0]);
  const isMarked = (row: SymbolRow, y: number): boolean =>
    markOf(row) === mark
      ? row.symbols.indexOf(mark) === row.symbols.lastIndexOf(mark)
      : y === rows.length - 1 && !row.symbols.includes(mark);
  const cut = (row: SymbolRow): SymbolRow =>
    edge === "begins" ? withoutFirst(row, 1) : { ...row, symbols: row.symbols.subarray(0, -1) };
  return !utf8(marks).includes(mark) || given.has(mark) || !rows.every(isMarked) ? null : {
    note: `${String.fromCharCode(mark)} ${edge} each row`,
    recut: (row) => markOf(row) === mark ? cut(row) : row,
  };
};

const RULE = utf8("-+=_");
/** What is drawn round each tile, which stands in place of the question mark. */
const BOXES = ["[?]", "|?", "| ? "];

/** Each tile is in a box of its own. No drawing of thin walls has every bar and blocks as well. */
const boxes: Finder = (rows, symbols) => {
  const isRule = (row: SymbolRow): boolean => row.symbols.every((id) => RULE.includes(id));
  const boxed = rows.filter((row) => !isRule(row));
  const fits = (box: string) => (id: number, x: number): boolean =>
    box[x % box.length] === "?" || id === box.charCodeAt(x % box.length);
  const box = BOXES.find((box) => boxed.every((row) => row.symbols.every(fits(box))));
  if (!box || boxed.length < 3) return null;
  const inBoxes = (row: SymbolRow): SymbolRow =>
    picked(row, [...row.symbols.keys()].filter((x) => box[x % box.length] === "?"));
  const isWall = (id: number): boolean => wallPointsOf(symbols.textOf(id)) > 0;
  return !occurring(symbolCounts(boxed.map(inBoxes))).slice(0, 2).some(isWall) ? null : {
    note: "each tile is in a box",
    recut: (row) => isRule(row) ? [] : inBoxes(row),
  };
};

/** Only every second column, or every third, has anything in it. */
const spacing: Finder = (rows) => {
  const keepsTo = ([pitch, first]: number[]): boolean =>
    rows.every(({ symbols }) => symbols.every((id, x) => x % pitch === first || id === SPACE));
  const hasSeveral = ({ symbols }: SymbolRow): boolean =>
    symbols.filter((id) => id !== SPACE).length > 1;
  const [pitch, first] = [[2, 0], [2, 1], [3, 0], [3, 1], [3, 2]].find(keepsTo) ?? [];
  const hasNeighbours = ({ symbols }: SymbolRow): boolean =>
    symbols.some((id, x) => id !== SPACE && (symbols[x + pitch] ?? SPACE) !== SPACE);
  const isBare = pitch === 3 &&
    (rows.some(({ symbols }) => symbols.length < 3 * pitch) || !rows.some(hasNeighbours));
  return pitch === undefined || isBare || !rows.some(hasSeveral) ? null : {
    note: "spaces separate the tiles",
    recut: (row) => {
      const symbols = row.symbols.filter((_, x) => x % pitch === first);
      return { ...row, symbols, place: (x) => row.place(pitch * x + first) };
    },
  };
};

/** Most rows have a space after each symbol, and the rest have one space too many or too few. */
const looseSpacing: Finder = (rows) => {
  const drawn = ({ symbols }: SymbolRow): number[] =>
    [...symbols.keys()].filter((x) => symbols[x] !== SPACE);
  const isSpaced = (row: SymbolRow): boolean => {
    const symbols = row.symbols.subarray(indentOf(row));
    return symbols.length > LEAST_SPACED &&
      symbols.every((id, x) => (id === SPACE) === (x % 2 === 1));
  };
  const spaced = rows.filter(isSpaced);
  if (spaced.length < 0.75 * rows.length) return null;
  const width = drawn(spaced[0]).length;
  return rows.some((row) => Math.abs(drawn(row).length - width) > 1) ? null : {
    note: "spaces separate the tiles",
    recut: (row) => picked(row, drawn(row)),
  };
};

/** An emoji is two columns wide, so beside it a tile of floor is two spaces. */
const wideSpaces: Finder = (rows, symbols) => {
  const first = symbols.textOf(rows[0].symbols.find((id) => id !== SPACE)!);
  if (first < "\x80" || !/\p{Emoji_Presentation}/u.test(first)) return null;
  const columnsOf = (row: SymbolRow): number[] => {
    const columns: number[] = [];
    for (let x = 0; x < row.symbols.length; x += row.symbols[x] < 0x80 ? 2 : 1) {
      columns.push(row.symbols[x] === SPACE && row.symbols[x + 1] < 0x80 ? x + 1 : x);
    }
    return columns;
  };
  const lengths = (lengthOf: (row: SymbolRow) => number): number =>
    new Set(rows.map(lengthOf)).size;
  const isEvened = lengths((row) => columnsOf(row).length) < lengths((row) => row.symbols.length);
  return !isEvened ? null : {
    note: "two spaces make a tile",
    recut: (row) => picked(row, columnsOf(row)),
  };
};

/** Half blocks draw two rows in one line. */
const halfBlocks: Finder = (rows, symbols) => {
  if (rows[0].symbols.every((id) => id < 0x80)) return null;
  const drawn = occurring(symbolCounts(rows)).map((id) => symbols.textOf(id));
  if (!drawn.includes("▀") || !drawn.includes("█")) return null;
  const [upper, lower, full] = [..."▀▄█"].map((block) => symbols.idOf(block));
  const half = (row: SymbolRow, filled: number, empty: number): SymbolRow => (
    { ...row, symbols: row.symbols.map((id) => id === filled ? full : id === empty ? SPACE : id) }
  );
  const isDrawn = (row: SymbolRow): boolean => row.symbols.includes(full);
  return {
    note: "a line holds two rows",
    recut: (row) => [half(row, upper, lower), half(row, lower, upper)].filter(isDrawn),
  };
};

const EDGE_MARKS = [edgeMark("$;,|\\", "ends"), edgeMark("[{", "begins"), edgeMark("]}", "ends")];
const FINDERS = [quotes, ...EDGE_MARKS, boxes, spacing, looseSpacing, wideSpaces, halfBlocks];

/** The sheet at one symbol a tile, as far as that can be had before the walls are known. */
export function tidied(sheet: Sheet): Sheet {
  return FINDERS.reduce((sheet, find) => {
    const rows = sheetRowsOf(sheet);
    const sample = find === spacing ? rows : rows.slice(0, SAMPLE_LINES);
    const mend = rows.length > 1 && find(sample, sheet.terrain.symbols);
    if (!mend) return sheet;
    const entries = sheet.entries.flatMap(({ row, kind }): ClassedLine[] => {
      const recut = [mend.recut(row)].flat();
      return (recut.length > 0 || kind === "row" ? recut : [row]).map((row) => ({ row, kind }));
    });
    return { ...sheet, entries, notes: [...sheet.notes ?? [], mend.note] };
  }, sheet);
}
