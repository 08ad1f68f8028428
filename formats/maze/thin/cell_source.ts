// One maze's cells as a file has them, before it is known which bit is which side.
import type { Place } from "../../diagnostic.ts";
import { indexAt, type Position, positionAt, type Size } from "../../geometry.ts";
import type { Order, StatedEnds } from "../stated_ends.ts";
import type { Captions } from "../symbols/captions.ts";
import { EAST, NORTH, SOUTH, WEST } from "./lattice.ts";
import type { Masks, SideBits } from "./side_bits.ts";

export interface CellSource extends Masks {
  /** The order of the bits, where the file's layout gives it. */
  readonly order?: SideBits;
  /** Whether a bit that is set is a way through, where the file says. */
  readonly isSetOpen?: boolean;
  /** The sides of the border that the file leaves out, as bits. They are wall. */
  readonly unsaid?: number;
  /** Whether the file counts its rows from the bottom. */
  readonly isUpward?: boolean;
  readonly name?: string;
  readonly ends?: StatedEnds;
  /** The order of the numbers in the captions, where the layout has a custom. */
  readonly endOrder?: Order;
  readonly captions?: Captions;
  place(cell: Position): Place;
}

/** The order of the bits where a file names the sides. */
export const COMPASS: SideBits = { north: NORTH, east: EAST, south: SOUTH, west: WEST };
/** Higher bits are a program's own flags. */
export const [SIDES, LARGEST_MASK] = [15, 255];

function rearranged(cells: CellSource, size: Size, from: (cell: Position) => Position): CellSource {
  const masks = cells.masks.map((_, at) => cells.masks[indexAt(cells, from(positionAt(size, at)))]);
  return { ...cells, ...size, masks, place: (cell) => cells.place(from(cell)) };
}

/** The same cells, where what was taken for rows is columns. */
export function transposed(cells: CellSource): CellSource {
  const { ends, width, height } = cells;
  const order = ends?.isSure && ends.order === "x,y" ? "row,column" : "x,y";
  const turned = rearranged(cells, { width: height, height: width }, ([x, y]) => [y, x]);
  return { ...turned, ends: ends && { ...ends, order } };
}

/** The same cells, where the first row is the southernmost. */
export function upsideDown(cells: CellSource): CellSource {
  const { width, height } = cells;
  const turned = rearranged(cells, { width, height }, ([x, y]) => [x, height - 1 - y]);
  return { ...turned, isUpward: true };
}
