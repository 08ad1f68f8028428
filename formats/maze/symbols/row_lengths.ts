// Rows of different lengths: which are damage, and which may be filled out.
import { byteOf, SPACE } from "../../bytes.ts";
import type { Reporter } from "../../diagnostic.ts";
import { BLOCKED } from "../../lettered/alphabet.ts";
import { count } from "../../wording.ts";
import { reportRowLength } from "../level.ts";
import type { Block, Layout } from "./blocks.ts";
import {
  filled,
  indentOf,
  lengthOf,
  symbolCounts,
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
/** A letter after the last tile may stand for Ctrl-Z, which ends a file, unless A is the start. */
const END_OF_DATA = byteOf("Z");

/**
 * Evens out the one row that is a tile out, if it does not matter which tile was miscounted.
 * That moves no wall inside the maze, so it is no more than a warning.
 */
export function withSlipMended(
  rows: SymbolRow[],
  layout: Layout,
  reporter: Reporter,
): { rows: SymbolRow[]; warnings: string[] } {
  const width = usualWidth(rows);
  const [odd, other] = rows.filter(({ symbols }) => symbols.length !== width);
  const isSlip = odd && !other && Math.abs(odd.symbols.length - width) === 1 && !layout.strokes &&
    width >= LEAST_FULL_ROW && rows.length > LEAST_RAGGED;
  const even = isSlip && !areTypedOut(rows, layout) && evened(odd, rows, layout);
  if (!even) return { rows, warnings: [] };
  const message = `the row has ${count(odd.symbols.length, "tile")}, and is read as ${width}`;
  warnOfLength(odd, { width, message, reporter });
  const warnings = [`on line ${odd.line + 1}, ${message}`];
  return { rows: rows.map((row) => row === odd ? even : row), warnings };
}

/** Rows that spaces bring to one length are whole, wherever their walls stop. */
function areTypedOut(rows: readonly SymbolRow[], { lines, spaceIsFloor }: Layout): boolean {
  return spaceIsFloor && new Set(rows.map(({ line }) => lines.rawLength(line))).size === 1;
}

/** A row at the usual width, if it is an outer wall or one run between two, or has a closing mark. */
function evened(row: SymbolRow, rows: SymbolRow[], { meanings }: Layout): SymbolRow | null {
  const [{ symbols }, width] = [row, usualWidth(rows)];
  const last = symbols.at(-1)!;
  const isWall = (id?: number): boolean => meanings[id!] === BLOCKED;
  const isClosing = row === rows.at(-1) && symbols[width] === END_OF_DATA &&
    symbolCounts(rows)[END_OF_DATA] === 1 && symbolCounts(rows)[byteOf("A")] !== 1;
  if (isClosing) return filled(row, width, last);
  if (!isWall(last) || rows.filter((row) => !isWall(row.symbols.at(-1))).length > 2) return null;
  if (row === rows[0] || row === rows.at(-1)) {
    return symbols.filter((id) => !isWall(id)).length > 1 ? null : filled(row, width, last);
  }
  const isOneRun = isWall(symbols[0]) && new Set(symbols.subarray(1, -1)).size === 1;
  const run = new Uint8Array(width).fill(symbols[1]);
  return isOneRun ? { ...row, symbols: run.with(0, symbols[0]).with(-1, last) } : null;
}

/**
 * Where the top or bottom wall and most rows agree on a width, a lone row whose wall runs past it
 * is damaged. So is one whose wall stops a tile short: that would be a door onto a wall,
 * which it takes a typed space to make.
 */
export function checkClosedWidth({ rows }: TileRows, layout: Layout, reporter: Reporter): boolean {
  const { meanings, strokes } = layout;
  // Lines that are out of step by a character still meet, and are read as they are drawn.
  const mayBeOut = (y: number): boolean => strokes !== null && Math.abs(lengthAt(y) - width) === 1;
  const isWall = (id: number): boolean => meanings[id] === BLOCKED;
  const lengthAt = (y: number): number => rows[y]?.symbols.length ?? 0;
  const width = Math.min(lengthAt(0), lengthAt(rows.length - 1));
  const isFull = ({ symbols }: SymbolRow): boolean =>
    symbols.length === width && isWall(symbols[width - 1]);
  const isBorder = ({ symbols }: SymbolRow): boolean =>
    isWall(symbols[width - 1]) && symbols.filter(isWall).length >= symbols.length * 2 / 3;
  if (areTypedOut(rows, layout)) return true;
  const isClosed = width >= LEAST_FULL_ROW && isBorder(rows[0]) && isBorder(rows.at(-1)!) &&
    rows.filter(isFull).length > rows.length / 2;
  let isSound = true;
  for (let y = 0; isClosed && y < rows.length; y++) {
    const { symbols, place } = rows[y];
    const isOdd = symbols.length > width
      ? symbols.subarray(width).some(isWall) && lengthAt(y - 1) <= width && lengthAt(y + 1) <= width
      : symbols.length === width - 1 && isWall(symbols[width - 2]) && isFull(rows[y - 1]) &&
        isFull(rows[y + 1]);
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

/** Where spaces part the tiles of the outer wall, a route would slip between those of any wall. */
export function checkSpacing({ rows }: TileRows, layout: Layout, reporter: Reporter): boolean {
  const isWall = (id: number): boolean => layout.meanings[id] === BLOCKED;
  const isSpacedWall = ({ symbols }: SymbolRow): boolean =>
    symbols.every((id, x) => x % 2 === 0 || id === SPACE) &&
    symbols.filter(isWall).length >= Math.max(LEAST_FULL_ROW, symbols.length / 3);
  const astray = ({ symbols }: SymbolRow): number =>
    symbols.findIndex((id, x) => x % 2 === 1 && id !== SPACE);
  const isSpaced = !layout.strokes && [rows[0], rows.at(-1)!].every(isSpacedWall) &&
    rows.filter(({ symbols }) => isWall(symbols[0])).length >= rows.length - 2;
  const odd = isSpaced ? rows.filter((row) => astray(row) >= 0) : [];
  for (const row of odd) {
    reporter.error("row-length", () => ({
      ...row.place(astray(row)),
      message: "spaces separate the tiles of the outer wall, but this tile lies between two",
      mend: "add or delete a space before it",
    }));
  }
  return odd.length === 0;
}

/** The shape of rows that no space pads, so that they should be of one length. */
export function strictShape(block: Block, layout: Layout, reporter: Reporter): TileRows | null {
  const { meanings, isMatrix } = layout;
  const rows = block.rows.map((row) => withoutFirst(row, indentOf(row)));
  const width = usualWidth(rows);
  const odd = rows.filter(({ symbols }) => symbols.length !== width);
  const wall = meanings.indexOf(BLOCKED);
  const isFreehand = !isMatrix && wall >= 0 &&
    odd.length >= Math.max(LEAST_RAGGED, rows.length / 4) &&
    odd.every(({ symbols }) => Math.abs(symbols.length - width) <= MOST_RAGGED);
  if (isFreehand) return filledWithWall(rows, wall, reporter);
  for (const { symbols, place } of odd) {
    reportRowLength(reporter, { expected: width, found: symbols.length, unit: "tile", place });
  }
  return odd.length === 0 ? { rows, width, notes: [] } : null;
}

/** Reads rows that were never counted out as they look: lined up on the left, with wall beyond. */
function filledWithWall(rows: readonly SymbolRow[], wall: number, reporter: Reporter): TileRows {
  const width = widest(rows);
  const short = rows.filter(({ symbols }) => symbols.length < width);
  const warning = `the rows are uneven, so wall fills out ${count(short.length, "short row")}`;
  warnOfLength(short[0], { width, message: warning, reporter });
  const warnings = [`${warning}; maze validate shows where`];
  return { rows: rows.map((row) => filled(row, width, wall)), width, notes: [], warnings };
}

function warnOfLength(
  { symbols, place }: SymbolRow,
  { width, message, reporter }: { width: number; message: string; reporter: Reporter },
): void {
  const mend = `give every row ${count(width, "tile")}`;
  reporter.warning(
    "row-length",
    () => ({ ...place(Math.min(width, symbols.length)), message, mend }),
  );
}
