// The cells in JSON, and in a table with a line for each.
import { type Position, positionAt } from "../../geometry.ts";
import { type Fields, isCount, isObject } from "../../json_values.ts";
import { SAMPLE_LINES } from "../filled_lines.ts";
import type { Document } from "../keyed/document.ts";
import { endsIn, pointIn } from "../keyed/ends.ts";
import { gridsIn, type KeyedGrid } from "../keyed/grids.ts";
import { inRows } from "../keyed/placed.ts";
import { isSettings, nameIn } from "../keyed/settings.ts";
import { sideNamed, sidesListed } from "../keyed/side_words.ts";
import type { StatedEnds } from "../stated_ends.ts";
import { endNamed } from "../symbols/end_words.ts";
import {
  type CellSource,
  COMPASS,
  LARGEST_MASK,
  SIDES,
  transposed,
  upsideDown,
} from "./cell_source.ts";
import { inEdgeList } from "./edge_lists.ts";
import { EAST, NORTH, SOUTH, WEST } from "./lattice.ts";
import { cellsAtOdds, ordersOf } from "./side_bits.ts";
import { betweenWalls, columnsOf, type Flags, likeliest } from "./wall_lists.ts";

const SIDES_KEY =
  /wall|side|door|open|passage|link|neighbo|conn|border|edge|dir|exits|pared|mur|vecin|^(value|code|mask)$/i;
/** Above a cell's own four bits are four for the sides that it names. */
const NAMED = 4;

function isFlag(value: unknown): boolean {
  return typeof value === "boolean" || value === 0 || value === 1;
}

/** A cell's bits: a number, four flags, sides by name, or any of those under a key. */
function maskOf(cell: unknown, isInner = false): number | null {
  if (isCount(cell)) return cell <= LARGEST_MASK ? cell & SIDES : null;
  const flags = typeof cell === "string" && /^[01]{4}$/.test(cell) ? [...cell].map(Number) : cell;
  if (Array.isArray(flags) && flags.length === 4 && flags.every(isFlag)) {
    return flags.reduce((mask, flag, side) => mask | Number(flag) << side, 0);
  }
  if (typeof cell === "string" || Array.isArray(cell)) {
    const sides = sidesListed(cell);
    return sides && sides | SIDES << NAMED;
  }
  if (!isObject(cell)) return null;
  let mask = 0;
  for (const key in cell) {
    const value = cell[key];
    const isSide = isFlag(value) || value === null || typeof value === "string";
    const isSet = typeof value === "string" ? /^(wall|closed|true|1)$/i.test(value) : value;
    // Beside `c`, the key `r` is the row.
    const side = isSide && !(key === "r" && "c" in cell) ? sideNamed(key) : 0;
    mask |= side << NAMED | (isSet ? side : 0);
  }
  if (mask >> NAMED & (NORTH | SOUTH) && mask >> NAMED & (EAST | WEST)) return mask;
  if (isInner) return null;
  const inner = Object.keys(cell).filter((key) => SIDES_KEY.test(key))
    .sort((a, b) => Number(isCount(cell[a])) - Number(isCount(cell[b])));
  return inner.map((key) => maskOf(cell[key], true) ?? towards(cell, cell[key]))
    .find((mask) => mask !== null) ?? null;
}

/** The sides on which a cell has the neighbours that it lists. */
function towards(cell: Fields, neighbours: unknown): number | null {
  const own = pointIn(cell);
  if (!own || !Array.isArray(neighbours)) return null;
  const sides = neighbours.map((neighbour) => {
    const [x, y] = pointIn(neighbour)?.at ?? own.at;
    return ["0,-1", "1,0", "0,1", "-1,0"].indexOf(`${x - own.at[0]},${y - own.at[1]}`);
  });
  return sides.includes(-1) ? null : sides.reduce((mask, side) => mask | 1 << side, 0);
}

export function cellsInDocument(document: Document): CellSource[] {
  const lists = isObject(document.value) ? inWallLists(document, document.value) : [];
  return lists.length > 0 ? lists : gridsIn(document.value, (cell) => maskOf(cell) !== null)
    .flatMap((grid) => inGrid(document, grid) ?? []);
}

function inGrid(document: Document, grid: KeyedGrid): CellSource | null {
  const { rows, owners, counting, pathTo } = grid;
  const [width, height] = [rows[0].length, rows.length];
  if (width === 0 || rows.some(({ length }) => length !== width)) return null;
  const isBits = (row: KeyedGrid["rows"][0]): boolean =>
    [...row].every((cell) => maskOf(cell)! < 4);
  if (rows.slice(0, SAMPLE_LINES).every(isBits)) return null;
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
  const settled = layouts.map((cells) =>
    named === SIDES
      ? facingNorth(cells)
      : named !== 0
      ? withTwoSides(cells, named)
      : ordersOf(cells).length > 0 && cells
  );
  return settled.find((cells) => cells) || layouts[0];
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
  const known = new Map<string, string | null>();
  const [starts, goals] = ["start", "goal"].map((end) => {
    const names = (word: string): boolean => {
      if (!known.has(word)) known.set(word, word.length > 2 ? endNamed(word) : null);
      return known.get(word) === end;
    };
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

const UPRIGHT_KEY = /^v$|^v_?(wall|edge)|walls?_?v$|^ver|vert|east|right|west|left/i;
const LEVEL_KEY = /^h$|^h_?(wall|edge)|walls?_?h$|^hor|hori|south|bottom|down|north|top/i;

function keyOfFlags(owner: Fields, pattern: RegExp): string | undefined {
  return Object.keys(owner).find((key) => {
    const rows = owner[key];
    return pattern.test(key) && Array.isArray(rows) && rows[0]?.length > 0 &&
      rows.every((row) => Array.isArray(row) && row.length === rows[0].length && row.every(isFlag));
  });
}

/** The walls that an object keeps in two tables or in one list, and the key that they are under. */
function wallsIn(owner: Fields): ReturnType<typeof inEdgeList> {
  const [key, other] = [UPRIGHT_KEY, LEVEL_KEY].map((pattern) => keyOfFlags(owner, pattern));
  if (!key || !other) return inEdgeList(owner);
  const [upright, level] = [owner[key], owner[other]] as Flags[];
  const walls = likeliest([
    betweenWalls(upright, level),
    // Either table may list columns.
    betweenWalls(columnsOf(upright), columnsOf(level)),
    betweenWalls(columnsOf(upright), level),
  ]);
  return walls && { key, walls };
}

function inWallLists(document: Document, top: Fields): CellSource[] {
  const sites = [[], ...Object.keys(top).filter((key) => isObject(top[key])).map((key) => [key])];
  return sites.flatMap((path) => {
    const owner = path.length > 0 ? top[path[0]] as Fields : top;
    const owners = [owner, top].filter(isSettings);
    const found = wallsIn(owner);
    return !found ? [] : [{
      ...found.walls,
      name: nameIn(owners),
      ends: endsIn(owners, found.counting),
      place: () => document.place([...path, found.key]),
    }];
  });
}
