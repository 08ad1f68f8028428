// One table for the walls between columns and one for those between rows, with or without the border.
import type { Size } from "../../geometry.ts";
import { type CellSource, COMPASS } from "./cell_source.ts";
import { EAST, NORTH, SOUTH, WEST } from "./lattice.ts";
import { joinedShare } from "./side_bits.ts";

/** Rows of flags, all of one length. */
export type Flags = readonly ArrayLike<unknown>[];
export type WallLists = Pick<
  CellSource,
  "width" | "height" | "masks" | "order" | "unsaid" | "isSetOpen"
>;

/** Whether a side of the border is all wall or all open, but for a door. */
function isAlike(flags: readonly unknown[]): boolean {
  const set = flags.filter((flag) => flag).length;
  return Math.min(set, flags.length - set) <= (flags.length > 12 ? 2 : flags.length > 8 ? 1 : 0);
}

/**
 * The cells that two tables make; null if their sizes or their edges do not fit. `named` is the
 * sides of each cell that the tables are known to hold.
 */
export function betweenWalls(upright: Flags, level: Flags, named: number = 0): WallLists | null {
  const size: Size = { width: level[0].length, height: upright.length };
  const { width, height } = size;
  const spare = upright[0].length - width;
  if (Math.abs(spare) > 1 || level.length - height !== spare) return null;
  // With a wall for each cell, the lists hold the border on one side: the side that is all alike.
  const holds = (x: number, y: number): boolean =>
    isAlike([...upright.map((row) => row[x]), ...Array.from(level[y])]);
  const hasFirst = spare > 0 || (spare === 0 && named !== (EAST | SOUTH) && holds(0, 0));
  const hasLast = spare > 0 ||
    (spare === 0 && named !== (WEST | NORTH) && holds(width - 1, height - 1));
  if (spare === 0 && hasFirst === hasLast) return null;
  const before = hasFirst ? 0 : -1;
  const masks = Uint8Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    return (level[y + before]?.[x] ? NORTH : 0) | (level[y + before + 1]?.[x] ? SOUTH : 0) |
      (upright[y][x + before] ? WEST : 0) | (upright[y][x + before + 1] ? EAST : 0);
  });
  const unsaid = (hasFirst ? 0 : NORTH | WEST) | (hasLast ? 0 : SOUTH | EAST);
  return { ...size, masks, order: COMPASS, unsaid };
}

/** Whether cells have their whole border, and its north and west sides are all alike. */
function isBordered({ width, masks, unsaid }: WallLists): boolean {
  return !unsaid && isAlike([
    ...masks.subarray(0, width).map((mask) => mask & NORTH),
    ...masks.filter((_, at) => at % width === 0).map((mask) => mask & WEST),
  ]);
}

function joinedEitherWay(cells: WallLists): number {
  return Math.max(joinedShare(cells, COMPASS, true), joinedShare(cells, COMPASS, false));
}

/**
 * Of some ways to take two tables, the one whose cells hang together best. The walls of a maze hang
 * together as well as its cells, so a border that is all alike comes first.
 */
export function likeliest(ways: readonly (WallLists | null)[]): WallLists | null {
  const points = (cells: WallLists): number => Number(isBordered(cells)) + joinedEitherWay(cells);
  return ways.filter((cells) => cells !== null).sort((a, b) => points(b) - points(a))[0] ?? null;
}

/** Chance joins about half of the cells, and a maze nearly all. */
const LEAST_JOINED = 0.85;
/** Fewer cells hang together by chance. */
const LEAST_CELLS = 12;
/** With a smaller share of their inner walls, any cells hang together. */
const [LEAST_WALLS, USUAL_WALLS] = [0.28, 0.39];
const CLOSED_SHARE = 0.75;

/** Whether a table is alike all round. That makes it a maze of tiles: as walls, it would shut cells in. */
function isFramed(rows: Flags): boolean {
  const sides = rows.flatMap((row) => [row[0], row[row.length - 1]]);
  return isAlike([...Array.from(rows[0]), ...sides, ...Array.from(rows[rows.length - 1])]);
}

/** The maze that two tables make, if they do, where nothing says that they are walls. */
export function betweenEither(first: Flags, second: Flags): WallLists | null {
  const cells = likeliest([betweenWalls(first, second), betweenWalls(second, first)]);
  if (!cells || cells.masks.length < LEAST_CELLS || [first, second].every(isFramed)) return null;
  const { width, height, masks, unsaid = 0 } = cells;
  const isSetOpen = joinedShare(cells, COMPASS, true) > joinedShare(cells, COMPASS, false);
  const inner: boolean[] = [];
  const outer: boolean[] = [];
  masks.forEach((mask, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    const isOuter = [y === 0, x === width - 1, y === height - 1, x === 0];
    [NORTH, EAST, SOUTH, WEST].forEach((side, turn) => {
      const isWall = ((mask & side) !== 0) !== isSetOpen;
      if (!isOuter[turn]) inner.push(isWall);
      else if (!(unsaid & side)) outer.push(isWall);
    });
  });
  const has = (sides: boolean[], share: number): boolean =>
    sides.filter((isWall) => isWall).length >= share * sides.length;
  const joined = joinedEitherWay(cells);
  const isTree = inner.filter((isWall) => !isWall).length === 2 * (masks.length - 1);
  // The border may be left out, but then the cells have to be plainly a maze.
  const isMaze = outer.length > 0 && has(outer, CLOSED_SHARE)
    ? has(inner, LEAST_WALLS) && joined >= LEAST_JOINED
    : joined === 1 && (has(inner, USUAL_WALLS) && masks.length >= 2 * LEAST_CELLS || isTree);
  return isMaze ? cells : null;
}
