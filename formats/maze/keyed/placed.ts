// Tiles or cells that each give their own position.
import { indexAt, type Position, type Size } from "../../geometry.ts";
import { type Fields, isCount, isObject } from "../../json_values.ts";
import { inRows } from "./rows_and_columns.ts";
import type { Path } from "./document.ts";
import { AXIS_KEYS, type Counting, type Point, pointIn } from "./points.ts";
import type { KeyedGrid, Site } from "./grids.ts";
import { countsRows, sizeIn } from "./settings.ts";

export interface Placed extends Point {
  readonly tile: unknown;
  /** Its key or its index. */
  readonly step: string | number;
}

/** `walls`, `obstacles` and the like, perhaps with `_list` or `Cells` after it. */
export const WALL_KEY =
  /^(walls?|obstacles|block(s|ed)|barriers|muros|murs|paredes|obst[aá]culos)(_?(cells|tiles|list|positions))?$/i;
/** No text bears out the floor round a list of obstacles, so it may claim only so much for each. */
const [TILES_AN_OBSTACLE, MOST_TILES] = [1000, 2 ** 24];
/** A board with no longer side may have its walls anywhere. */
const SMALL_SIDE = 64;
/** A list that leaves out the floor is mostly walls. In any other, a missing tile is damage. */
const WALL_SHARE = 0.75;
/** Fewer rows of three numbers may be a narrow matrix. */
const LEAST_TRIPLES = 8;
/** Walls tell the size of their maze if they fill this share of its last row and its last column. */
const CLOSED_SHARE = 0.5;

/** The members of a list or an object, if each has a position: in its key, its keys, or first. */
export function placedIn(value: readonly unknown[] | Fields): Placed[] | null {
  const isList = Array.isArray(value);
  const placed: Placed[] = [];
  for (const [step, member] of isList ? value.entries() : Object.entries(value)) {
    const isTriple = isList && value.length >= LEAST_TRIPLES && Array.isArray(member) &&
      member.length > 2 && isCount(member[0]);
    const point = pointIn(isTriple ? member.slice(0, 2) : member);
    const own = isList || isObject(member) ? point : null;
    const found = own ?? pointIn(step);
    if (!found) return null;
    const rest = !isTriple ? member : member.length === 3 ? member[2] : member.slice(2);
    const inList = isTriple && isColour(member.at(-1)) ? rest.join("/") : rest;
    const tile = !isList && Array.isArray(rest) ? { position: step, neighbours: rest } : inList;
    placed.push({ at: found.at, isLabelled: found.isLabelled, tile, step });
  }
  return placed.length > 0 ? placed : null;
}

function isColour(value: unknown): boolean {
  return Array.isArray(value) && value.length === 3 && value.every(isCount);
}

/** Whether a value is a position and nothing more: a wall with a length or a side is no tile. */
function isBare(tile: unknown): boolean {
  return isObject(tile)
    ? Object.keys(tile).every((key) => key === "id" || AXIS_KEYS.has(key.toLowerCase()))
    : pointIn(tile) !== null;
}

/** Whether an object says in one word what it is. */
function isTyped(tile: unknown): tile is Fields {
  const rest = isObject(tile) ? Object.keys(tile).filter((key) => !isBare({ [key]: 0 })) : [];
  return rest.length === 1 && typeof (tile as Fields)[rest[0]] === "string";
}

/** How positions count: the order and the base that fit the size, where keys give one. */
function countingOf(given: readonly Placed[], { path, owners }: Site): Counting {
  const [{ isLabelled }] = given;
  const said = sizeIn(owners);
  const reach = [0, 1].map((axis) => given.reduce((most, { at }) => Math.max(most, at[axis]), 0));
  const fits = ([x, y]: number[]): boolean => x <= said.width! && y <= said.height!;
  const isRowFirst = !isLabelled &&
    (fits(reach) === fits(reach.toReversed())
      ? countsRows(owners) || (said.width === undefined && !WALL_KEY.test(String(path.at(-1))))
      : !fits(reach));
  const [right, bottom] = isRowFirst ? reach.toReversed() : reach;
  const isFromZero = given.some(({ at }) => at.includes(0)) ||
    (right < said.width! && bottom < said.height!);
  return { base: isFromZero ? 0 : 1, isLabelled, isRowFirst };
}

/** Whether some typed tiles are the walls and a few marks. */
function areMostlyWalls(given: readonly Placed[]): boolean {
  const isWall = ({ tile }: Placed): boolean =>
    Object.values(tile!).some((word) => /^wall$/i.test(word));
  return given.every(({ tile }) => isTyped(tile)) &&
    given.filter(isWall).length >= WALL_SHARE * given.length;
}

/** The size of the floor round some walls: the one that keys give, or the one that they close. */
function sizeRound(
  spots: readonly Position[],
  own: Size,
  owners: Site["owners"],
  base: number,
): Size | null {
  const { width = 0, height = 0 } = sizeIn(owners);
  // A size far beyond the walls is in pixels.
  const fits = (side: number, said: number): boolean =>
    side <= said && said <= Math.max(SMALL_SIDE, 4 * side);
  const closes = (axis: number, at: number): boolean =>
    spots.filter((spot) => spot[axis] === at).length >=
      CLOSED_SHARE * (axis === 0 ? own.height : own.width);
  const isClosed = closes(0, own.width - 1) && closes(1, own.height - 1) &&
    (base === 0 || (closes(0, 0) && closes(1, 0)));
  const size = fits(own.width, width) && fits(own.height, height)
    ? { width, height }
    : isClosed && own;
  const most = Math.min(MOST_TILES, TILES_AN_OBSTACLE * spots.length);
  return size && size.width * size.height <= most ? size : null;
}

/** The grid that some tiles fill, or in which they are the walls and the marks on a bare floor. */
export function asPlaced(
  given: readonly Placed[],
  isTile: (value: unknown) => boolean,
  site: Site,
  stepsTo: (index: number) => Path = (index) => [given[index].step],
): KeyedGrid | null {
  const { path, owners } = site;
  const counting = countingOf(given, site);
  const { base, isRowFirst } = counting;
  const spots = given.map(({ at: [a, b] }): Position =>
    isRowFirst ? [b - base, a - base] : [a - base, b - base]
  );
  const [across, down] = [0, 1].map((axis) =>
    1 + spots.reduce((most, spot) => Math.max(most, spot[axis]), 0)
  );
  const own = { width: across, height: down };
  const isListed = WALL_KEY.test(String(path.at(-1))) && given.every(({ tile }) => isBare(tile));
  const isWhole = !isListed && across * down === given.length && Math.min(across, down) > 1 &&
    given.every(({ tile }) => isObject(tile) || !isBare(tile));
  const size = isWhole
    ? own
    : (isListed || areMostlyWalls(given)) && sizeRound(spots, own, owners, base);
  if (!size) return null;

  const indexes = new Int32Array(size.width * size.height).fill(-1);
  spots.forEach((spot, index) => indexes[indexAt(size, spot)] = index);
  if (isWhole && indexes.includes(-1)) return null;
  const tiles = Array.from(indexes, (at) => at < 0 ? "floor" : isListed ? "wall" : given[at].tile);
  return !tiles.every(isTile) ? null : {
    rows: inRows(tiles, size.width),
    owners,
    isListed,
    counting,
    pathTo: (tile) => {
      const index = indexes[indexAt(size, tile)];
      return index >= 0 ? [...path, ...stepsTo(index)] : path;
    },
  };
}
