// From the rows of a block to a rectangle of tiles.
import { SPACE } from "../../bytes.ts";
import type { Reporter } from "../../diagnostic.ts";
import { BLOCKED, OPEN } from "../../lettered/alphabet.ts";
import { MAX_TILES } from "../../limits.ts";
import { count } from "../../wording.ts";
import { checkSize } from "../level.ts";
import type { Block, Layout } from "./blocks.ts";
import { headersOf } from "./captions.ts";
import { checkClosedWidth, checkPadding, strictShape } from "./row_lengths.ts";
import { leastIndent, picked, type SymbolRow, widest, withoutFirst } from "./rows.ts";
import { isWalled } from "./stray_lines.ts";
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

function paddedShape(block: Block, layout: Layout): TileRows {
  const { lines, meanings, strokes } = layout;
  const cells = strokes && onLattice(block.rows, strokes);
  if (cells) {
    return {
      rows: cells,
      width: widest(cells),
      notes: ["the walls are thin, so each cell is one tile"],
    };
  }
  // Spaces before a maze that has a wall all round are a margin; before any other they are floor.
  const indent = leastIndent(block.rows);
  const margin = indent > 0 && isWalled(block.rows, layout) ? indent : 0;
  const indented = margin > 0 ? ["the indent is left out"] : [];
  const rows = block.rows.map((row) => withoutFirst(row, margin));
  const filled = widest(rows);
  const headers = headersOf(lines, block);
  const sides = (headers.find(({ sides }) => sides.length > 1) ?? headers[0])?.sides ?? [];
  const declared = sides[0] === rows.length ? sides[sides.length - 1] : sides[0];
  const isCounted = sides.length > 1 && declared === filled;
  const pitch = !isCounted && [3, 2].find((pitch) => isWidened(rows, pitch, meanings));
  if (pitch) {
    const tiles = rows.map((row) => narrowed(row, pitch, meanings));
    const notes = [...indented, `${pitch === 2 ? "two" : "three"} characters make a tile`];
    return { rows: tiles, width: widest(tiles), notes };
  }
  // A header may claim columns of floor that trailing spaces bear out.
  const isBorneOut = declared > filled &&
    rows.every(({ line }) => lines.rawLength(line) >= margin + declared);
  const width = isBorneOut ? declared : filled;
  const short = rows.filter(({ line, symbols }) =>
    symbols.length < width && lines.rawLength(line) < margin + width
  );
  const padded = short.length > 0 ? [`floor pads ${count(short.length, "short row")}`] : [];
  return { rows, width, notes: [...indented, ...padded] };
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
  // Beside a straight corridor, walls fit any pitch. Only a pair is usual, with an end on its left.
  const isStraight = rows.every(({ symbols }) => symbols.every(isWall) || !symbols.some(isWall));
  const hasEndOnRight = (row: SymbolRow): boolean =>
    row.symbols.some((id, x) => x % 2 === 1 && isEnd(id) && id !== row.symbols[x - 1]);
  if (isStraight && (pitch > 2 || rows.some(hasEndOnRight))) return false;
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
