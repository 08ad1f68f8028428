// Rows of different lengths: which are damage, and which may be filled out.
import type { Reporter } from "../../diagnostic.ts";
import { BLOCKED } from "../../lettered/alphabet.ts";
import { count } from "../../wording.ts";
import { reportRowLength } from "../level.ts";
import type { Block, Layout } from "./blocks.ts";
import {
  filled,
  indentOf,
  lengthOf,
  type SymbolRow,
  usualWidth,
  widest,
  withoutFirst,
} from "./rows.ts";
import type { TileRows } from "./shape.ts";

/** Any maze up to this many tiles may be mostly padding, and a larger one this many times its text. */
const [SMALL_MAZE, MOST_PADDING] = [2 ** 20, 16];
/** Shorter rows may well be walls to the west of open floor. */
const LEAST_FULL_ROW = 5;
/** One or two odd rows are slips. With more, each out by a few tiles, the maze was drawn by eye. */
const [LEAST_RAGGED, MOST_RAGGED] = [3, 3];

/**
 * Rows whose top or bottom wall, if it was miscounted by a tile, has the width of all the
 * others. That moves no tile inside the maze, so it is no more than a warning.
 */
export function withEvenBorder(
  rows: SymbolRow[],
  { meanings, strokes }: Layout,
  reporter: Reporter,
): { rows: SymbolRow[]; warnings: string[] } {
  const width = rows[1]?.symbols.length;
  const odd = rows.filter(({ symbols }) => symbols.length !== width);
  const [{ symbols, line, place } = rows[0]] = odd;
  const isBorder = odd.length === 1 && (odd[0] === rows[0] || odd[0] === rows.at(-1));
  const isSlip = isBorder && !strokes && Math.min(width, rows.length) >= LEAST_FULL_ROW &&
    Math.abs(symbols.length - width) === 1 && meanings[symbols.at(-1)!] === BLOCKED &&
    symbols.filter((id) => meanings[id] !== BLOCKED).length <= 1 &&
    rows.filter((row) => meanings[row.symbols[width - 1]] === BLOCKED).length >= rows.length - 3;
  if (!isSlip) return { rows, warnings: [] };
  const message = `the wall has ${count(symbols.length, "tile")}, and is read as ${width}`;
  reporter.warning("row-length", () => ({
    ...place(Math.min(width, symbols.length)),
    message,
    mend: `give every row ${count(width, "tile")}`,
  }));
  const even = rows.map((row) => row === odd[0] ? filled(row, width, symbols.at(-1)!) : row);
  return { rows: even, warnings: [`on line ${line + 1}, ${message}`] };
}

/**
 * Where the top or bottom wall and most rows agree on a width, a lone row whose wall runs past it
 * is damaged. So is one whose wall stops a tile short: that would be a door onto a wall,
 * which it takes a typed space to make.
 */
export function checkClosedWidth({ rows }: TileRows, layout: Layout, reporter: Reporter): boolean {
  const { meanings, lines, strokes } = layout;
  // Lines that are out of step by a character still meet, and are read as they are drawn.
  const mayBeOut = (y: number): boolean => strokes !== null && Math.abs(lengthAt(y) - width) === 1;
  const isWall = (id: number): boolean => meanings[id] === BLOCKED;
  const lengthAt = (y: number): number => rows[y]?.symbols.length ?? 0;
  const width = Math.min(lengthAt(0), lengthAt(rows.length - 1));
  const isFull = ({ symbols }: SymbolRow): boolean =>
    symbols.length === width && isWall(symbols[width - 1]);
  const isBorder = ({ symbols }: SymbolRow): boolean =>
    isWall(symbols[width - 1]) && symbols.filter(isWall).length >= symbols.length * 2 / 3;
  // Rows that are typed out to one length are whole, wherever their walls stop.
  if (new Set(rows.map(({ line }) => lines.rawLength(line))).size === 1) return true;
  const isClosed = width >= LEAST_FULL_ROW && isBorder(rows[0]) && isBorder(rows.at(-1)!) &&
    rows.filter(isFull).length > rows.length / 2;
  const spacesAfter = (y: number): number => lines.rawEnd(rows[y].line) - lines.end(rows[y].line);
  const isSpacedOut = (y: number): boolean => spacesAfter(y) === spacesAfter(y - 1) + 1;
  let isSound = true;
  for (let y = 0; isClosed && y < rows.length; y++) {
    const { symbols, place } = rows[y];
    const isOdd = symbols.length > width
      ? symbols.subarray(width).some(isWall) && lengthAt(y - 1) <= width && lengthAt(y + 1) <= width
      : symbols.length === width - 1 && isWall(symbols[width - 2]) && isFull(rows[y - 1]) &&
        isFull(rows[y + 1]) && !isSpacedOut(y);
    if (!isOdd || mayBeOut(y)) continue;
    isSound = false;
    reportRowLength(reporter, { expected: width, found: symbols.length, unit: "tile", place });
  }
  return isSound;
}

/** Floor may pad short rows, but not out to a row that has run on, nor a small file to a vast maze. */
export function checkPadding({ rows, width }: TileRows, reporter: Reporter): boolean {
  const lengths = rows.map(lengthOf);
  const usual = usualWidth(rows);
  const isUsual = (length: number): boolean => length === usual;
  const hasRunOn = usual >= LEAST_FULL_ROW && width > usual && width % usual === 0 &&
    lengths.filter((length) => length > usual).length === 1 &&
    lengths.filter(isUsual).length > Math.max(2, rows.length / 2);
  const drawn = lengths.reduce((sum, length) => sum + length, 0);
  if (!hasRunOn && width * rows.length <= Math.max(SMALL_MAZE, MOST_PADDING * drawn)) return true;
  const { symbols, place } = rows[lengths.indexOf(widest(rows))];
  reporter.error("row-length", () => ({
    ...place(usual),
    message: `this row has ${count(symbols.length, "tile")}, and most have ${usual}`,
    mend: "break it where a line end was lost, or fill out the other rows",
  }));
  return false;
}

/** The shape of rows that no space pads, so that they should be of one length. */
export function strictShape(block: Block, layout: Layout, reporter: Reporter): TileRows | null {
  const { meanings, isMatrix } = layout;
  const rows = block.rows.map((row) => withoutFirst(row, indentOf(row)));
  const width = usualWidth(rows);
  const odd = rows.filter(({ symbols }) => symbols.length !== width);
  const isShut = ({ symbols }: SymbolRow): boolean => meanings[symbols.at(-1)!] === BLOCKED;
  const isFreehand = !isMatrix && odd.length >= Math.max(LEAST_RAGGED, rows.length / 4) &&
    rows.filter(isShut).length >= rows.length - 2 &&
    odd.every(({ symbols }) => Math.abs(symbols.length - width) <= MOST_RAGGED);
  if (isFreehand) return filledWithWall(rows, rows.find(isShut)!.symbols.at(-1)!, reporter);
  for (const { symbols, place } of odd) {
    reportRowLength(reporter, { expected: width, found: symbols.length, unit: "tile", place });
  }
  return odd.length === 0 ? { rows, width, notes: [] } : null;
}

/** Reads rows that were never counted out as they look: lined up on the left, with wall beyond. */
function filledWithWall(rows: readonly SymbolRow[], wall: number, reporter: Reporter): TileRows {
  const width = widest(rows);
  const short = rows.filter(({ symbols }) => symbols.length < width);
  const [{ symbols: { length }, place }] = short;
  reporter.warning("row-length", () => ({
    ...place(length),
    message: `the rows are of uneven lengths, and wall fills out ${short.length} of them`,
    mend: `give every row ${count(width, "tile")}`,
  }));
  const warning = `the rows are uneven, so wall fills out ${count(short.length, "short row")}; ` +
    "maze validate shows where";
  return {
    rows: rows.map((row) => filled(row, width, wall)),
    width,
    notes: [],
    warnings: [warning],
  };
}
