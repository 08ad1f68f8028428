// A list of single walls or passages: each joins two points, or is one side of a cell.
import type { Position } from "../../geometry.ts";
import { type Fields, isObject } from "../../json_values.ts";
import { type Counting, pointIn } from "../keyed/points.ts";
import { countsRows, sizeIn } from "../keyed/settings.ts";
import { sideNamed } from "../keyed/side_words.ts";
import { COMPASS } from "./cell_source.ts";
import { EAST, NORTH, SOUTH, WEST } from "./lattice.ts";
import { joinedShare } from "./side_bits.ts";
import { betweenWalls, type WallLists } from "./wall_lists.ts";

type Edge = readonly [Position, Position];

const WALLS_KEY = /wall|pared|muro|murs/i;
const PASSAGES_KEY = /passage|edge|connection|link|opening/i;
const LEAST_EDGES = 8;
/** A maze has about one wall and one passage for each cell. */
const MOST_CELLS_AN_EDGE = 4;
/** Each side of each cell, given twice over. */
const MOST_STEPS_A_CELL = 8;
const LEAST_JOINED = 0.5;
const STEPS = new Map([[NORTH, [0, -1]], [EAST, [1, 0]], [SOUTH, [0, 1]], [WEST, [-1, 0]]]);

/** The two points of an item. A cell with the name of a side has its neighbour for the second. */
function edgeIn(item: unknown): Edge | null {
  if (typeof item !== "object" || item === null) return null;
  const { x1, y1, x2, y2 } = item as Fields;
  const values = x1 === undefined ? Object.values(item) : [x1, y1, x2, y2];
  const own = isObject(item) && pointIn(item)?.at;
  if (own) {
    const side = values.map((value) => typeof value === "string" && sideNamed(value)).find(Boolean);
    const step = STEPS.get(side || 0);
    return step ? [own, [own[0] + step[0], own[1] + step[1]]] : null;
  }
  const [from, to] = (values.length === 4 ? [values.slice(0, 2), values.slice(2)] : values)
    .map((value) => pointIn(value)?.at);
  return from && to && (from[0] === to[0]) !== (from[1] === to[1]) ? [from, to] : null;
}

/** Some walls, the key that they are under, and how their positions count. */
export interface KeyedWalls {
  readonly key: string;
  readonly walls: WallLists;
  readonly counting?: Counting;
}

/** The cells that a list under one of an object's keys makes. */
export function inEdgeList(owner: Fields): KeyedWalls | null {
  for (const [key, items] of Object.entries(owner)) {
    const areWalls = WALLS_KEY.test(key);
    if (!Array.isArray(items) || !(areWalls || PASSAGES_KEY.test(key))) continue;
    const given = items.length < LEAST_EDGES || !edgeIn(items[0]) ? [null] : items.map(edgeIn);
    if (given.includes(null)) continue;
    const isLabelled = !Array.isArray(items[0]) && !Object.values(items[0]).some(Array.isArray);
    const isRowFirst = !isLabelled && countsRows([owner]);
    const edges = (given as Edge[]).map(([from, to]): Edge =>
      isRowFirst ? [[from[1], from[0]], [to[1], to[0]]] : [from, to]
    );
    // Walls lie between the two cells that they name, unless only lines from post to post fit.
    const [between, lines] = [drawn(edges, owner, false), areWalls && drawn(edges, owner, true)];
    const isFramed = lines &&
      lines.masks.subarray(0, lines.width).filter((mask) => !(mask & NORTH)).length <= 1 &&
      lines.masks.filter((mask, at) => at % lines.width === 0 && !(mask & WEST)).length <= 1;
    const walls = lines && (isFramed || !between) ? lines : between;
    if (walls && joinedShare(walls, COMPASS, !areWalls) >= LEAST_JOINED) {
      const counting = { base: 0, isLabelled, isRowFirst };
      return { key, walls: { ...walls, isSetOpen: !areWalls }, counting };
    }
  }
  return null;
}

/** The cells with a side set for each edge; null if an edge does not fit them. */
function drawn(edges: readonly Edge[], owner: Fields, areLines: boolean): WallLists | null {
  const reach = (axis: number): number =>
    edges.reduce((most, [from, to]) => Math.max(most, from[axis], areLines ? to[axis] : 0), 0);
  const { width = reach(0) + Number(!areLines), height = reach(1) + Number(!areLines) } = sizeIn([
    owner,
  ]);
  if (Math.min(width, height) < 2 || width * height > MOST_CELLS_AN_EDGE * edges.length) {
    return null;
  }
  const upright = Array.from({ length: height }, () => new Uint8Array(width + 1));
  const level = Array.from({ length: height + 1 }, () => new Uint8Array(width));
  let unseen = MOST_STEPS_A_CELL * width * height;
  for (const [[fromX, fromY], [toX, toY]] of edges) {
    const isUpright = (fromX === toX) === areLines;
    const length = Math.abs(toX - fromX) + Math.abs(toY - fromY);
    if ((!areLines && length > 1) || (unseen -= length) < 0) return null;
    const nearer = areLines ? Math.min : Math.max;
    for (let step = 0; step < length; step++) {
      const x = nearer(fromX, toX) + (isUpright ? 0 : step);
      const row = (isUpright ? upright : level)[nearer(fromY, toY) + (isUpright ? step : 0)];
      if (!(x < row?.length)) return null;
      row[x] = 1;
    }
  }
  return betweenWalls(upright, level);
}
