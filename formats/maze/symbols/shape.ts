// From the rows of a block to a rectangle of tiles.
import { SPACE } from "../../bytes.ts";
import type { Reporter } from "../../diagnostic.ts";
import { BLOCKED, OPEN } from "../../lettered/alphabet.ts";
import { MAX_TILES } from "../../limits.ts";
import { count } from "../../wording.ts";
import { checkSize } from "../level.ts";
import type { Block, Layout } from "./blocks.ts";
import { headersOf, typedText } from "./captions.ts";
import {
  checkClosedWidth,
  checkPadding,
  checkSpacing,
  strictShape,
  withSlipMended,
} from "./row_lengths.ts";
import { leastIndent, picked, type SymbolRow, widest, withoutFirst } from "./rows.ts";
import { isWalled } from "./stray_lines.ts";
import { onLattice } from "./strokes.ts";

const THIN = "the walls are thin, so each cell is one tile";

/** A maze's rows at a symbol a tile. Where a space is floor, a row may be short. */
export interface TileRows {
  readonly rows: readonly SymbolRow[];
  readonly width: number;
  readonly notes: readonly string[];
  /** Whether it was a drawing of thin walls. */
  readonly isOnLattice?: boolean;
  readonly warnings?: readonly string[];
}

/** Gives a block its rectangle, or reports why it has none. */
export function shapeOf(drawn: Block, layout: Layout, reporter: Reporter): TileRows | null {
  const { rows, warnings } = withSlipMended(drawn.rows, layout, reporter);
  const block = { ...drawn, rows };
  const shape = layout.spaceIsFloor
    ? paddedShape(block, layout)
    : strictShape(block, layout, reporter);
  if (!shape) return null;
  const size = { width: shape.width, height: shape.rows.length };
  // In JSON a place is costly to find, so it is not sought for nothing.
  const isSound =
    (size.width * size.height <= MAX_TILES || checkSize(size, reporter, shape.rows[0].place(0))) &&
    checkClosedWidth(shape, layout, reporter) && checkPadding(shape, reporter) &&
    checkSpacing(shape, layout, reporter);
  if (!isSound) return null;
  const tiles = (!shape.isOnLattice && narrowedShape(shape, block, layout)) || shape;
  return { ...tiles, warnings: [...warnings, ...shape.warnings ?? []] };
}

/** The sides that a block's header declares. */
function declaredBy(block: Block, { lines }: Layout): { width?: number; isPair: boolean } {
  const headers = headersOf(lines, block);
  const sides = (headers.find(({ sides }) => sides.length > 1) ?? headers[0])?.sides ?? [];
  return { width: sides.at(sides[0] === block.rows.length ? -1 : 0), isPair: sides.length > 1 };
}

function paddedShape(block: Block, layout: Layout): TileRows {
  const { lines, strokes } = layout;
  const cells = strokes && onLattice(block.rows, strokes);
  if (cells) return { rows: cells, width: widest(cells), notes: [THIN], isOnLattice: true };
  // An indent is floor, unless a wall all round or the header shows it to be a margin.
  const indent = leastIndent(block.rows);
  const { width: declared = 0, isPair } = declaredBy(block, layout);
  const fits = (margin: number): boolean => isPair && declared === widest(block.rows) - margin;
  const margin = indent > 0 && (fits(indent) || (!fits(0) && isWalled(block.rows, layout)))
    ? indent
    : 0;
  const indented = margin > 0 ? ["the indent is left out"] : [];
  const rows = block.rows.map((row) => withoutFirst(row, margin));
  const filled = widest(rows);
  // A header may claim columns of floor that trailing spaces bear out.
  const bearsOut = ({ line, place }: SymbolRow): boolean => {
    const spare = (): number => typedText(lines, line).length - place(declared - 1).column!;
    return lines.rawLength(line) >= margin + declared && (isPair || spare() === 0);
  };
  const width = declared > filled && rows.every(bearsOut) ? declared : filled;
  const short = rows.filter(({ line, symbols }) =>
    symbols.length < width && lines.rawLength(line) < margin + width
  );
  const padded = short.length > 0 ? [`floor pads ${count(short.length, "short row")}`] : [];
  return { rows, width, notes: [...indented, ...padded] };
}

/** With fewer edges of wall, all may fall on the pitch by chance. An open map needs twice that. */
const LEAST_EDGES = 8;

/** The shape at one symbol a tile, if each tile is drawn two or three characters wide. */
function narrowedShape(shape: TileRows, block: Block, layout: Layout): TileRows | null {
  const { meanings, spaceIsFloor, isMatrix } = layout;
  const { isPair, width } = declaredBy(block, layout);
  if ((isPair && width === widest(shape.rows)) || (isMatrix && !spaceIsFloor)) return null;
  const pitch = [3, 2].find((pitch) => isWidened(shape.rows, pitch, layout));
  if (!pitch) return null;
  const rows = shape.rows.map((row) => narrowed(row, pitch, meanings));
  const kept = shape.notes.filter((note) => !note.startsWith("floor pads"));
  const notes = [...kept, `${pitch === 2 ? "two" : "three"} characters make a tile`];
  return { rows, width: widest(rows), notes };
}

/** Whether walls come `pitch` characters at a time, though not as many rows as in an enlarged maze. */
function isWidened(rows: readonly SymbolRow[], pitch: number, layout: Layout): boolean {
  const isWall = (id: number): boolean => layout.meanings[id] === BLOCKED;
  const isEnd = (id: number): boolean => layout.meanings[id] > BLOCKED;
  let edges = 0;
  for (const { symbols } of rows) {
    for (let x = 0; x < symbols.length; x++) {
      const [left, right = SPACE] = [symbols[x], symbols.at(x + 1)];
      const isEdge = isWall(left) !== isWall(right);
      if (x % pitch === pitch - 1) edges += Number(isEdge && x + 1 < symbols.length);
      else if (isEdge || (left !== right && isEnd(left) && isEnd(right))) return false;
    }
  }
  // Beside a straight corridor, walls fit any pitch. Only a pair is usual, with an end on its left.
  const isStraight = rows.every(({ symbols }) => symbols.every(isWall) || !symbols.some(isWall));
  const hasEndOnRight = (row: SymbolRow): boolean =>
    row.symbols.some((id, x) => x % 2 === 1 && isEnd(id) && id !== row.symbols[x - 1]);
  if (isStraight && (pitch > 2 || rows.some(hasEndOnRight))) return false;
  const repeatsRowAbove = ({ symbols }: SymbolRow, y: number): boolean =>
    y % pitch === 0 || symbols.every((id, x) => isWall(id) === isWall(rows[y - 1].symbols[x]));
  const isOpen = rows.filter(({ symbols }) => isWall(symbols[0])).length <= rows.length / 2;
  // In a smaller maze, or a bare room, walls may well pair up by chance. tauler writes any in dots.
  return widest(rows) >= 3 * pitch && rows.length >= 3 && !rows.every(repeatsRowAbove) &&
    edges >= LEAST_EDGES * (isOpen ? 2 : Number(layout.hasUsualFloor));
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
