// Tiles or cells that each give their own position.
import type { Position } from "../../geometry.ts";
import { type Fields, isCount, isObject } from "../../json_values.ts";
import type { Path } from "./document.ts";
import { AXIS_KEYS, type Point, pointIn } from "./ends.ts";
import type { KeyedGrid, Site } from "./grids.ts";
import { countsRows, sizeIn } from "./settings.ts";

export interface Placed extends Point {
  readonly tile: unknown;
  /** The way to it from its list. */
  readonly steps: Path;
}

export const WALL_KEY =
  /^(walls?|obstacles|block(s|ed)|barriers|muros|murs|paredes|obst[aá]culos)(_?(cells|tiles|list|positions))?$/i;
/** No text bears out the floor round a list of obstacles, so it may claim only so much for each. */
const TILES_AN_OBSTACLE = 1000;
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
    const at = own ?? pointIn(step);
    if (!at) return null;
    const rest = !isTriple ? member : member.length === 3 ? member[2] : member.slice(2);
    const tile = !isList && Array.isArray(rest) ? { position: step, neighbours: rest } : rest;
    placed.push({ ...at, tile, steps: [step] });
  }
  return placed.length > 0 ? placed : null;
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

/** The grid that some tiles fill, or in which they are the walls and the marks on a bare floor. */
export function asPlaced(
  given: readonly Placed[],
  isTile: (value: unknown) => boolean,
  { path, owners }: Site,
): KeyedGrid | null {
  const [{ isLabelled }] = given;
  const isUnderWalls = WALL_KEY.test(String(path.at(-1)));
  const said = sizeIn(owners);
  const reach = [0, 1].map((axis) => given.reduce((most, { at }) => Math.max(most, at[axis]), 0));
  const fits = ([x, y]: number[]): boolean => x <= said.width! && y <= said.height!;
  const isRowFirst = !isLabelled &&
    (fits(reach) === fits(reach.toReversed())
      ? countsRows(owners) || (said.width === undefined && !isUnderWalls)
      : !fits(reach));
  const [right, bottom] = isRowFirst ? reach.toReversed() : reach;
  const hasZero = given.some(({ at }) => at.includes(0));
  const base = hasZero || (right < said.width! && bottom < said.height!) ? 0 : 1;
  const spot = ({ at: [a, b] }: Placed): Position =>
    isRowFirst ? [b - base, a - base] : [a - base, b - base];

  const areWalls = isUnderWalls && given.every(({ tile }) => isBare(tile));
  const isSparse = areWalls || (given.every(({ tile }) => isTyped(tile)) &&
    given.filter(({ tile }) => Object.values(tile!).some((word) => /^wall$/i.test(word))).length >=
      WALL_SHARE * given.length);
  const own = { width: right + 1 - base, height: bottom + 1 - base };
  const isSized = isSparse && fits([own.width, own.height]);
  const { width, height } = isSized ? { width: said.width!, height: said.height! } : own;
  const isWhole = !areWalls && width * height === given.length;
  const isClosed = (): boolean =>
    [width, height].every((side, axis, sides) =>
      given.filter((placed) => spot(placed)[axis] === side - 1).length >=
        CLOSED_SHARE * sides[1 - axis]
    );
  if (
    isWhole
      ? Math.min(width, height) < 2 || given.some(({ tile }) => isBare(tile) && !isObject(tile))
      : !isSparse || width * height > TILES_AN_OBSTACLE * given.length || !(isSized || isClosed())
  ) return null;

  const found = new Array<Placed | undefined>(width * height).fill(undefined);
  for (const placed of given) {
    const [x, y] = spot(placed);
    found[y * width + x] = placed;
  }
  if (isWhole && found.includes(undefined)) return null;
  const tiles = found.map((placed) => !placed ? "floor" : areWalls ? "wall" : placed.tile);
  return !tiles.every(isTile) ? null : {
    rows: inRows(tiles, width),
    owners,
    isListed: areWalls,
    counting: { base, isLabelled, isRowFirst },
    pathTo: ([x, y]) => [...path, ...found[y * width + x]?.steps ?? []],
  };
}

export function inRows<Tile>(tiles: readonly Tile[], width: number): Tile[][] {
  return Array.from(
    { length: tiles.length / width },
    (_, y) => tiles.slice(y * width, (y + 1) * width),
  );
}
