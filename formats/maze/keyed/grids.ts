// Finds the grids in a JSON value, whatever keys they are under.
import type { Position } from "../../geometry.ts";
import { type Fields, isCount, isObject } from "../../json_values.ts";
import type { Path } from "./document.ts";
import { pointIn } from "./ends.ts";

export interface KeyedGrid {
  /** Each row is a list of tiles, or a text with a character for each. */
  readonly rows: readonly (readonly unknown[] | string)[];
  /** The objects round it, the innermost first. */
  readonly owners: readonly Fields[];
  /** The way to a tile, or to its row if that is a text. */
  pathTo(tile: Position): Path;
}

const DEEPEST = 5;
const MAZE_KEY = /maze|grid|map|board|layout|tiles|cells|matri|level|lab[eiy]r|^(data|rows)$/i;
const OTHER_KEY =
  /path|solution|route|visited|start|end|goal|exit|colou?r|weight|cost|dist|^[hv]$|hori|vert/i;
const WALL_KEY = /^(walls?|obstacles|block(s|ed)|barriers)$/i;
const [WIDTH_KEY, HEIGHT_KEY] = [/^(width|w|col(umn)?s)$/i, /^(height|h|rows)$/i];
/** No text bears out the floor round a list of obstacles, so it may claim only so much for each. */
const TILES_AN_OBSTACLE = 1000;
/** An object with more keys is a collection of mazes, and says nothing of any one. */
const MOST_SETTINGS = 64;

/** Where a search has got to. */
interface Site {
  readonly path: Path;
  readonly owners: readonly Fields[];
}

/** The grids whose tiles all pass a test. Where some keys name a maze, the others are passed over. */
export function gridsIn(
  value: unknown,
  isTile: (value: unknown) => boolean,
  site: Site = { path: [], owners: [] },
): KeyedGrid[] {
  const { path, owners } = site;
  if (typeof value !== "object" || value === null || path.length > DEEPEST) return [];
  if (Array.isArray(value)) {
    const grid = asRows(value, isTile, site) ?? asWrappedRows(value, isTile, site) ??
      asPlacedTiles(value, isTile, site) ?? asFlatRows(value, isTile, site);
    return grid
      ? [grid]
      : value.flatMap((item, at) => gridsIn(item, isTile, { path: [...path, at], owners }));
  }
  const fields = value as Fields;
  const within = Object.keys(fields).length > MOST_SETTINGS ? owners : [fields, ...owners];
  const under = (keys: string[]): KeyedGrid[] =>
    keys.flatMap((key) => gridsIn(fields[key], isTile, { path: [...path, key], owners: within }));
  const keys = Object.keys(value).filter((key) => !OTHER_KEY.test(key));
  const named = under(keys.filter((key) => MAZE_KEY.test(key)));
  return named.length > 0 ? named : under(keys.filter((key) => !MAZE_KEY.test(key)));
}

function asRows(
  list: unknown[],
  isTile: (value: unknown) => boolean,
  site: Site,
): KeyedGrid | null {
  const { path, owners } = site;
  const key = String(path.at(-1));
  if (list.length > 1 && list.every((row) => typeof row === "string" && row.length > 1)) {
    const isWords = new Set(list).size < list.length / 4 && /^[a-z]+$/i.test(list[0] as string);
    return isWords || !isTile("")
      ? null
      : { rows: list as string[], owners, pathTo: ([, y]) => [...path, y] };
  }
  if (list.length === 0 || !list.every((row) => Array.isArray(row) && row.every(isTile))) {
    return null;
  }
  const rows = list as unknown[][];
  const isPoints = rows.every((row) => row.length === 2 && row.every(isCount));
  if (isPoints && !MAZE_KEY.test(key)) return WALL_KEY.test(key) ? asObstacles(list, site) : null;
  return { rows, owners, pathTo: ([x, y]) => [...path, y, x] };
}

/** Each row is an object with one key, as Firestore and Unity need, which cannot nest lists. */
function asWrappedRows(
  list: unknown[],
  isTile: (value: unknown) => boolean,
  site: Site,
): KeyedGrid | null {
  const [key] = isObject(list[0]) ? Object.keys(list[0]) : [];
  const isWrapped = (row: unknown): row is Fields =>
    isObject(row) && Object.keys(row).length === 1 && Array.isArray(row[key]);
  if (list.length < 2 || !list.every(isWrapped)) return null;
  const grid = asRows(list.map((row) => row[key]), isTile, site);
  const isRectangle = grid?.rows.every((row) =>
    row.length === grid.rows[0].length && !(typeof row[0] === "string" && /\W\W/.test(row[0]))
  );
  return grid && isRectangle ? { ...grid, pathTo: ([x, y]) => [...site.path, y, key, x] } : null;
}

function sideIn(owners: readonly Fields[], pattern: RegExp): number | undefined {
  const entries = owners.flatMap((owner) => Object.entries(owner));
  const side = entries.find(([key, value]) => pattern.test(key) && isCount(value)) ??
    entries.find(([key, value]) => key === "size" && isCount(value));
  return side?.[1] as number | undefined;
}

function inRows<Tile>(tiles: readonly Tile[], width: number): Tile[][] {
  return Array.from(
    { length: tiles.length / width },
    (_, y) => tiles.slice(y * width, (y + 1) * width),
  );
}

/** One list of all the tiles, with the width in a key beside it. */
function asFlatRows(
  list: unknown[],
  isTile: (value: unknown) => boolean,
  { path, owners }: Site,
): KeyedGrid | null {
  const width = sideIn(owners, WIDTH_KEY) ?? 0;
  if (width < 2 || list.length < 2 * width || list.length % width !== 0) return null;
  if (list.length !== width * (sideIn(owners, HEIGHT_KEY) ?? list.length / width)) return null;
  if (!list.every(isTile)) return null;
  return { rows: inRows(list, width), owners, pathTo: ([x, y]) => [...path, y * width + x] };
}

/** One list of all the tiles, each with its own position. */
function asPlacedTiles(
  list: unknown[],
  isTile: (value: unknown) => boolean,
  site: Site,
): KeyedGrid | null {
  if (list.length < 4 || !list.every((tile) => isObject(tile) && pointIn(tile))) return null;
  if (WALL_KEY.test(String(site.path.at(-1)))) return asObstacles(list, site);
  const points = list.map((tile) => pointIn(tile)!.at);
  const [width, height] = [0, 1].map((axis) =>
    1 + points.reduce((most, at) => Math.max(most, at[axis]), 0)
  );
  if (width * height !== list.length || !list.every(isTile)) return null;
  const order = new Array<number>(list.length).fill(-1);
  points.forEach(([x, y], index) => order[y * width + x] = index);
  if (order.includes(-1)) return null;
  return {
    rows: inRows(order.map((index) => list[index]), width),
    owners: site.owners,
    pathTo: ([x, y]) => [...site.path, order[y * width + x]],
  };
}

/** The positions of the walls as X,Y, with the size in keys beside them. */
function asObstacles(list: unknown[], { path, owners }: Site): KeyedGrid | null {
  const [width = 0, height = 0] = [sideIn(owners, WIDTH_KEY), sideIn(owners, HEIGHT_KEY)];
  const points = list.map((wall) => pointIn(wall)!.at);
  if (
    width * height > TILES_AN_OBSTACLE * list.length ||
    points.some(([x, y]) => x >= width || y >= height)
  ) {
    return null;
  }
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill("floor"));
  for (const [x, y] of points) rows[y][x] = "wall";
  return { rows, owners, pathTo: () => path };
}
