// The cells in JSON, and in a table with a line for each.
import { type Position, positionAt } from "../../geometry.ts";
import { isObject } from "../../json_values.ts";
import { SAMPLE_LINES } from "../filled_lines.ts";
import type { Document } from "../keyed/document.ts";
import { endsIn } from "../keyed/ends.ts";
import { gridsIn, type KeyedGrid } from "../keyed/grids.ts";
import { remembered } from "../keyed/remembered.ts";
import { inRows } from "../keyed/rows_and_columns.ts";
import { nameIn } from "../keyed/settings.ts";
import type { StatedEnds } from "../stated_ends.ts";
import { endNamed } from "../symbols/end_words.ts";
import { isFlag, maskOf, NAMED } from "./cell_masks.ts";
import { type CellSource, COMPASS, SIDES, transposed, upsideDown } from "./cell_source.ts";
import { EAST, NORTH, SOUTH, WEST } from "./lattice.ts";
import { cellsAtOdds, ordersOf } from "./side_bits.ts";
import { inWallKeys } from "./wall_keys.ts";
import { betweenWalls, type Flags } from "./wall_lists.ts";

/** The cells that were found to recognise a file serve to read it. */
const found = new WeakMap<Document, CellSource[]>();

export function cellsInDocument(document: Document): CellSource[] {
  if (!found.has(document)) {
    const listed = inWallKeys(document);
    found.set(document, listed.length > 0 ? listed : inGrids(document));
  }
  return found.get(document)!;
}

function inGrids(document: Document): CellSource[] {
  return gridsIn(document.value, (cell) => maskOf(cell) !== null)
    .flatMap((grid) => inGrid(document, grid) ?? []);
}

function inGrid(document: Document, grid: KeyedGrid): CellSource | null {
  const { rows, owners, counting, pathTo } = grid;
  const [width, height] = [rows[0].length, rows.length];
  if (width === 0 || rows.some(({ length }) => length !== width)) return null;
  // Wall, floor and the two ends are the tiles of a matrix.
  const isTiles = (row: KeyedGrid["rows"][0]): boolean =>
    [...row].every((cell) => maskOf(cell)! < 4);
  if (rows.slice(0, SAMPLE_LINES).every(isTiles)) return null;
  const members = (rows as unknown[][]).flat();
  const bits = Uint8Array.from(members, (cell) => maskOf(cell)!);
  const masks = bits.map((mask) => mask & SIDES);
  const laidOut = (across: number): CellSource => {
    const size = { width: across, height: masks.length / across };
    return {
      ...size,
      masks,
      name: nameIn(owners),
      ends: endsIn(owners, counting) ?? markedEnds(members, (at) => positionAt(size, at)),
      captions: document.captions,
      place: ([x, y]) => document.place(pathTo(positionAt({ width, height }, y * across + x))),
    };
  };
  const named = bits.reduce((sides, mask) => sides | mask >> NAMED, 0);
  const layouts = (grid.isFlat ? [width, height] : [width]).map(laidOut);
  const settled = (cells: CellSource): CellSource | null => {
    if (named === 0) return ordersOf(cells).length > 0 ? cells : null;
    return named === SIDES ? facingNorth(cells) : withTwoSides(cells, named);
  };
  return layouts.map(settled).find((cells) => cells) ?? layouts[0];
}

/** Cells that name their sides, turned so that north is up. Many programs list columns. */
function facingNorth(cells: CellSource): CellSource | null {
  const hasSides = cells.masks.some((mask) => mask !== cells.masks[0]);
  if (hasSides && cellsAtOdds(cells, COMPASS).length === 0) return { ...cells, order: COMPASS };
  const [order] = ordersOf(cells);
  if (!order) return null;
  const isColumns = (order.north & (EAST | WEST)) !== 0;
  const upright = isColumns ? transposed(cells) : cells;
  const [north, west] = isColumns ? [order.west, order.north] : [order.north, order.west];
  return {
    ...north === SOUTH ? upsideDown(upright) : upright,
    order: west === EAST ? { ...COMPASS, east: WEST, west: EAST } : COMPASS,
  };
}

/** Cells that name two sides each, and leave the other two to their neighbours. */
function withTwoSides(given: CellSource, named: number): CellSource | null {
  for (const cells of [given, transposed(given)]) {
    const flags = (sides: number): Flags =>
      inRows([...cells.masks].map((mask) => mask & sides), cells.width);
    const walls = betweenWalls(flags(EAST | WEST), flags(NORTH | SOUTH), named);
    if (walls) return { ...cells, ...walls };
  }
  return null;
}

/** The ends, where one cell says that it is the start and others that they are goals. */
function markedEnds(cells: unknown[], at: (index: number) => Position): StatedEnds | undefined {
  const endOf = remembered((word) => word.length > 2 ? endNamed(word) : null);
  const [starts, goals] = ["start", "goal"].map((end) => {
    const names = (word: string): boolean => endOf(word) === end;
    const isMarked = (cell: unknown): boolean =>
      isObject(cell) &&
      Object.entries(cell).some(([key, value]) =>
        typeof value === "string" ? names(value) : isFlag(value) && value && names(key)
      );
    return cells.flatMap((cell, index) => isMarked(cell) ? [at(index)] : []);
  });
  return starts.length !== 1 ? undefined : {
    start: starts[0],
    goals,
    source: "the cells",
    order: "x,y",
    isSure: true,
    base: 0,
  };
}
