// Which symbols a maze is built of, and which only lie on it, as its ends and a drawn route do.
import { SPACE } from "../../bytes.ts";
import { positionAt } from "../../geometry.ts";
import { BLOCKED } from "../../lettered/alphabet.ts";
import type { Census } from "./census.ts";
import { END_PAIRS, isUsualFloor, SURE_WALL, TRAIL } from "./customs.ts";
import { OPPOSITE, spanOf } from "./span.ts";

export interface Parts {
  /** The ends, and the lone things on the floor. */
  readonly marks: readonly number[];
  /** A solution that is drawn in. It would cut the floor in two if it passed for a wall. */
  readonly route?: number;
  /** What is left to be wall or floor, the commonest first. No legend names these. */
  readonly ground: readonly number[];
}

/** A route is among this many of the commonest symbols. */
const MOST_KINDS = 4;

export function partsOf(census: Census): Parts {
  const { ids, counts, symbols } = census;
  const pair = usualPair(census);
  const route = routeIn(census, pair);
  const free = ids.filter((id) => !pair.includes(id) && id !== route);
  const isMark = (id: number): boolean => {
    if (symbols.given.has(id)) return symbols.given.get(id)! > BLOCKED;
    if (pair.includes(id) || counts[id] > 1) return pair.includes(id);
    // Beside a common wall and floor, even a lone dot is something else.
    if (isUsualFloor(symbols.textOf(id))) return id !== SPACE && census.isCommon(ids[1]);
    // A single obstacle is the wall, where nothing else could be.
    const points = census.pointsOf(id);
    const hasWalls = counts[free[1]] > 1 ||
      free.some((other) => other !== id && isPlainWall(census, other));
    // Beside a usual pair, a lone # can be no end.
    if (points === SURE_WALL) return hasWalls && pair.length === 0;
    return hasWalls || (points <= 0 && symbols.textOf(id) !== "O");
  };
  const marks = ids.filter(isMark);
  return {
    marks,
    route,
    ground: free.filter((id) => !marks.includes(id) && !symbols.given.has(id)),
  };
}

/** Whether custom leans to wall for a symbol. A lone X may as well be an end or a step. */
function isPlainWall(census: Census, id: number): boolean {
  return census.pointsOf(id) > 0 &&
    (census.counts[id] > 1 || !TRAIL.test(census.symbols.textOf(id)));
}

/** A lone start and its usual goal. Several goals lie apart, and are not all the walls there are. */
function usualPair(census: Census): number[] {
  const { ids, counts, repeated, symbols } = census;
  const named = new Map(ids.map((id) => [symbols.textOf(id), id]));
  const pairs = END_PAIRS.filter((pair) => pair.every((symbol) => named.has(symbol)))
    .map((pair) => pair.map((symbol) => named.get(symbol)!))
    .filter(([start]) => counts[start] === 1);
  const areGoals = (id: number): boolean =>
    !census.isDrawn(id) && (census.pointsOf(id) <= 0 || repeated.length > 2);
  return pairs.find(([, goal]) => counts[goal] === 1) ??
    pairs.find(([, goal]) => areGoals(goal)) ?? [];
}

/** The symbol whose tiles form a line from end to end, unless it is all the walls there are. */
function routeIn(census: Census, pair: readonly number[]): number | undefined {
  const { ids, counts, singles, symbols, grid: { classes } } = census;
  const free = ids.filter((id) => !pair.includes(id));
  const ends = pair.length > 0 ? pair : singles.filter((id) => census.pointsOf(id) <= 0);
  const marksBeside = (at: number): number[] =>
    census.neighboursOf(at).map((next) => classes[next])
      .filter((id) => counts[id] === 1 || pair.includes(id));
  const lines = free.slice(0, MOST_KINDS).flatMap((id) => {
    const [symbol, points] = [symbols.textOf(id), census.pointsOf(id)];
    const others = free.filter((other) => other !== id);
    const isThird = counts[free[2]] > 1 && others.slice(0, 2).some((id) => census.mayBeWall(id));
    const hasWalls = isThird || others.some((other) => isPlainWall(census, other));
    const isTrail = TRAIL.test(symbol)
      ? hasWalls || (points <= 0 && symbol !== "O")
      : isThird && symbol === ".";
    const tips = (isTrail || (isThird && points === 0)) && census.tipsOf(id);
    if (!tips || symbols.given.has(id) || isDetourInBareRoom(census, id)) return [];
    const atEnds = Math.min(
      tips.filter((at) => marksBeside(at).length > 0).length,
      new Set(tips.flatMap(marksBeside)).size,
    );
    const [from, to] = tips.map((at) => positionAt(census.grid, at));
    // A straight line of a strange symbol may be a column of a table.
    if (!isTrail && (from[0] === to[0] || from[1] === to[1])) return [];
    const isAcross = ends.length === 0 && spanOf([from, to], census.grid) >= OPPOSITE;
    const isRoute = isAcross || atEnds >= (isTrail ? Math.min(2, ends.length) : 1);
    return isRoute ? [{ id, atEnds, points: Math.abs(points) }] : [];
  });
  return lines.reverse().sort((a, b) => b.atEnds - a.atEnds || a.points - b.points)[0]?.id;
}

/** Whether a symbol winds about with nothing inside the frame to make it, as only a wall would. */
function isDetourInBareRoom(census: Census, id: number): boolean {
  const { grid, counts } = census;
  if (census.bareFrame === undefined || census.pointsOf(id) <= 0) return false;
  const tiles = census.tilesOf(id).map((at) => positionAt(grid, at));
  const [columns, rows] = [0, 1].map((axis) => new Set(tiles.map((tile) => tile[axis])).size);
  return counts[id] > columns + rows;
}
