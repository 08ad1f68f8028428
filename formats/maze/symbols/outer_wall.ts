// What the outer wall tells of the symbols in it, and of those that it encloses.
import { SPACE } from "../../bytes.ts";
import { type Census, FEW_DOORS, LEAST_FLOOR } from "./census.ts";
import { isUsualFloor, ITEM, SURE_WALL, TRAIL } from "./customs.ts";

/** A route passes through this many doors, which have this many tiles between them. */
const [MOST_DOORS, WIDEST_DOORS] = [2, 6];
/** These may mark any number of ways in and out. */
const DOOR = /^[SEGFDsegfd23<>^v]$/;
/** In a narrower grid, any table has a column that the others wall in. */
const LEAST_SIDE = 5;
const LINE = /^[-_=|]$/;

/**
 * The symbols that together wall a floor in, where there are several: one for level walls, say,
 * another for upright ones and a third for corners. A route or an end has only the doors.
 */
export function piecesOfOuterWall(census: Census): number[] {
  const { ids, grid, symbols, parts: { route } } = census;
  if (Math.min(grid.width, grid.height) < LEAST_SIDE) return [];
  const floor = ids.slice(0, 2)
    .find((id) => census.shareOf(id) > LEAST_FLOOR && census.inBorder(id).share < FEW_DOORS);
  if (floor === undefined || census.pointsOf(floor) === SURE_WALL) return [];
  const pieces = ids.filter((id) => {
    const [symbol, { tiles, runs }] = [symbols.textOf(id), census.inBorder(id)];
    const isFloor = [floor, route, SPACE].includes(id) || (floor !== SPACE && isUsualFloor(symbol));
    const mayBeDoors = DOOR.test(symbol) || ITEM.test(symbol) || census.counts[id] === runs;
    return !isFloor && (tiles > WIDEST_DOORS || (runs > MOST_DOORS && !mayBeDoors));
  });
  return pieces.length > 1 ? pieces : [];
}

/**
 * The points as a wall for a symbol inside a bare frame, where it is common or lies in runs.
 * The frame gives the maze no walls of its own, so they are likely to be these.
 */
export function pointsWithinFrame(census: Census, id: number): number | undefined {
  const { ids, symbols, bareFrame, parts: { marks } } = census;
  const symbol = symbols.textOf(id);
  if (bareFrame === undefined || bareFrame === id) return undefined;
  const floor = ids.find((id) => isUsualFloor(symbols.textOf(id)) && census.isCommon(id));
  const isThing = isUsualFloor(symbol) || ITEM.test(symbol) || DOOR.test(symbol);
  if (floor === undefined || isThing || !census.isDrawn(id)) return undefined;
  // A search may wander all over a bare room, from one end to the other.
  const isSearch = TRAIL.test(symbol) && !LINE.test(symbol) && marks.length > 1 &&
    census.pointsOf(id) <= 0 && marks.every((mark) => census.isBeside(mark, id));
  if (isSearch) return undefined;
  const isWall = census.pointsOf(id) > 0 || census.isCommon(id) || LINE.test(symbol);
  return isWall ? SURE_WALL : 0;
}
