import { commonest } from "../../commonest.ts";
import { SPACE } from "../../bytes.ts";
import type { Reporter } from "../../diagnostic.ts";
import { BLOCKED, OPEN } from "../../lettered/alphabet.ts";
import { MAX_TILES } from "../../limits.ts";
import { count } from "../../wording.ts";
import { checkSize, reportRowLength } from "../level.ts";
import type { Block, Layout } from "./blocks.ts";
import { headersOf } from "./captions.ts";
import { indentOf, leastIndent, picked, type SymbolRow, widest, withoutFirst } from "./rows.ts";
import { onLattice } from "./strokes.ts";

/** A maze's rows at a symbol a tile. Where a space is floor, a row may be short. */
export interface TileRows {
  readonly rows: readonly SymbolRow[];
  readonly width: number;
  readonly notes: readonly string[];
  readonly warnings?: readonly string[];
}

/** Gives a block its rectangle, or reports why it has none. */
export function shapeOf(block: Block, layout: Layout, reporter: Reporter): TileRows | null {
  const shape = layout.spaceIsFloor
    ? paddedShape(block, layout)
    : strictShape(block, layout, reporter);
  if (!shape) return null;
  const size = { width: shape.width, height: shape.rows.length };
  // In JSON a place is costly to find, so it is not sought for nothing.
  const isSound =
    (size.width * size.height <= MAX_TILES || checkSize(size, reporter, shape.rows[0].place(0))) &&
    checkClosedWidth(shape, layout, reporter) && checkPadding(shape, reporter);
  return isSound ? shape : null;
}

/**
 * Where the top or bottom wall and most rows agree on a width, a lone row whose wall runs past it
 * is damaged. So is one whose wall stops a tile short: that would be a door onto a wall,
 * which it takes a typed space to make.
 */
function checkClosedWidth(
  { rows }: TileRows,
  { meanings, lines }: Layout,
  reporter: Reporter,
): boolean {
  const isWall = (id: number): boolean => meanings[id] === BLOCKED;
  const lengthAt = (y: number): number => rows[y]?.symbols.length ?? 0;
  const width = Math.min(lengthAt(0), lengthAt(rows.length - 1));
  const isFull = ({ symbols }: SymbolRow): boolean =>
    symbols.length === width && isWall(symbols[width - 1]);
  const isBorder = ({ symbols }: SymbolRow): boolean =>
    isWall(symbols[width - 1]) && symbols.filter(isWall).length >= symbols.length * 2 / 3;
  const typed = ({ line }: SymbolRow): number => lines.rawEnd(line) - lines.start(line);
  // Rows that are typed out to one length are whole, wherever their walls stop.
  if (rows.every((row) => typed(row) === typed(rows[0]))) return true;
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
    if (!isOdd) continue;
    isSound = false;
    reportRowLength(reporter, { expected: width, found: symbols.length, unit: "tile", place });
  }
  return isSound;
}

/** Any maze up to this many tiles may be mostly padding, and a larger one this many times its text. */
const [SMALL_MAZE, MOST_PADDING] = [2 ** 20, 16];
/** Shorter rows may well be walls to the west of open floor. */
const LEAST_FULL_ROW = 5;

/** Floor may pad short rows, but not out to a row that has run on, nor a small file to a vast maze. */
function checkPadding({ rows, width }: TileRows, reporter: Reporter): boolean {
  const lengths = rows.map(({ symbols }) => symbols.length);
  const usual = commonest(lengths);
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

/** One or two odd rows are slips. With more, each out by a few tiles, the maze was drawn by eye. */
const [LEAST_RAGGED, MOST_RAGGED] = [3, 3];

function strictShape(
  block: Block,
  { meanings, isMatrix }: Layout,
  reporter: Reporter,
): TileRows | null {
  const rows = block.rows.map((row) => withoutFirst(row, indentOf(row)));
  const width = commonest(rows.map(({ symbols }) => symbols.length));
  const odd = rows.filter(({ symbols }) => symbols.length !== width);
  const isShut = ({ symbols }: SymbolRow): boolean =>
    meanings[symbols[symbols.length - 1]] === BLOCKED;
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
  const filled = rows.map((row) => {
    const symbols = new Uint8Array(width).fill(wall);
    symbols.set(row.symbols);
    return { ...row, symbols };
  });
  return { rows: filled, width, notes: [], warnings: [warning] };
}

function paddedShape(block: Block, { lines, meanings, strokes }: Layout): TileRows {
  const cells = strokes && onLattice(block.rows, strokes);
  if (cells) {
    return {
      rows: cells,
      width: widest(cells),
      notes: ["the walls are thin, so each cell is one tile"],
    };
  }
  const margin = marginOf(block.rows, meanings);
  const indented = margin > 0 ? ["the indent is left out"] : [];
  const rows = block.rows.map((row) => withoutFirst(row, margin));
  const pitch = [3, 2].find((pitch) => isWidened(rows, pitch, meanings));
  if (pitch) {
    const tiles = rows.map((row) => narrowed(row, pitch, meanings));
    const notes = [...indented, `${pitch === 2 ? "two" : "three"} characters make a tile`];
    return { rows: tiles, width: widest(tiles), notes };
  }
  const filled = widest(rows);
  // A header may claim columns of floor that trailing spaces bear out.
  const sides = headersOf(lines, block)[0]?.sides ?? [];
  const declared = sides[0] === rows.length ? sides[sides.length - 1] : sides[0];
  const isBorneOut = declared > filled &&
    rows.every(({ line }) => lines.rawEnd(line) - lines.start(line) >= margin + declared);
  const width = isBorneOut ? declared : filled;
  const short = rows.filter(({ line, symbols }) =>
    symbols.length < width && lines.rawEnd(line) - lines.start(line) < margin + width
  );
  const padded = short.length > 0 ? [`floor pads ${count(short.length, "short row")}`] : [];
  return { rows, width, notes: [...indented, ...padded] };
}

/** Spaces before a maze that has a wall all round are a margin; before any other they are floor. */
function marginOf(rows: readonly SymbolRow[], meanings: Uint8Array): number {
  const indent = leastIndent(rows);
  if (indent === 0 || indent === Infinity) return 0;
  const isShut = (id: number = SPACE): boolean => id !== SPACE && meanings[id] !== OPEN;
  const width = widest(rows) - indent;
  const isWalled = ({ symbols }: SymbolRow): boolean =>
    symbols.filter(isShut).length >= width * 2 / 3;
  const gaps = rows.filter(({ symbols }) => !isShut(symbols[indent])).length;
  const hasWestWall = gaps <= 2 && gaps < rows.length / 2;
  return hasWestWall && isWalled(rows[0]) && isWalled(rows[rows.length - 1]) ? indent : 0;
}

/** Whether walls come `pitch` characters at a time, though not as many rows as in an enlarged maze. */
function isWidened(rows: readonly SymbolRow[], pitch: number, meanings: Uint8Array): boolean {
  const isWall = (id: number): boolean => meanings[id] === BLOCKED;
  const isEnd = (id: number): boolean => meanings[id] > BLOCKED;
  for (const { symbols } of rows) {
    for (let x = 0; x < symbols.length; x++) {
      if (x % pitch === pitch - 1) continue;
      const [left, right = SPACE] = [symbols[x], symbols.at(x + 1)];
      if (isWall(left) !== isWall(right)) return false;
      if (left !== right && isEnd(left) && isEnd(right)) return false;
    }
  }
  const repeatsRowAbove = ({ symbols }: SymbolRow, y: number): boolean =>
    y % pitch === 0 || symbols.every((id, x) => isWall(id) === isWall(rows[y - 1].symbols[x]));
  // In a smaller maze, or a bare room, walls may well pair up by chance.
  return widest(rows) >= 3 * pitch && rows.length >= 3 &&
    !rows.every(repeatsRowAbove) &&
    rows.filter(({ symbols }) => isWall(symbols[0])).length > rows.length / 2;
}

/** Of each tile's characters, the one that says most. */
function narrowed(row: SymbolRow, pitch: number, meanings: Uint8Array): SymbolRow {
  const { symbols } = row;
  const telling = (tile: number): number => {
    let best = pitch * tile;
    for (let at = best + 1; at < Math.min(pitch * (tile + 1), symbols.length); at++) {
      if (symbols[at] !== SPACE && meanings[symbols[best]] === OPEN) best = at;
    }
    return best;
  };
  const length = Math.ceil(symbols.length / pitch);
  return picked(row, Array.from({ length }, (_, tile) => telling(tile)));
}
