// What custom says of each symbol as a wall, in one grid.
import { byteOf, SPACE } from "../../bytes.ts";
import type { Prior } from "../infer/evidence.ts";
import { wallWithinMargin } from "../infer/margin.ts";
import { type Census, LEAST_FLOOR } from "./census.ts";
import { ITEM, SURE_FLOOR, SURE_WALL, TRAIL } from "./customs.ts";
import { piecesOfOuterWall, pointsWithinFrame } from "./outer_wall.ts";
import { bareCorridors, LEAST_WITH_DOORS, polarityOf } from "./polarity.ts";

const NEVER: Prior = { wall: -Infinity };
/** Beside a commoner wall: a symbol that is surely one too, may be, or is surely not. */
const [SECOND_WALL, MAYBE_WALL, NO_SECOND_WALL] = [5, -1, -12];
/** For calling a scarce symbol the only wall. */
const UPSTART = -10;
/** What is left of a custom that the file flouts. */
const FLOUTED = 1.5;
const [ZERO, ONE, DOT] = [..."01."].map(byteOf);
/** A route that is drawn in these may run along the border. */
const EDGE_TRAIL = /^[+*:.o_-]$/;

/** Whether a grid is in the four digits that tauler writes, and is not plainly walled in 0. */
export function isInOwnDigits(census: Census): boolean {
  return census.countOf("2") <= 1 &&
    census.ids.every((id) => /^[0-3]$/.test(census.symbols.textOf(id))) &&
    (census.shareOf(ONE) < LEAST_FLOOR || !census.goesAllRound(ZERO)) &&
    bareCorridors(census) !== ONE;
}

export function wallPriors(census: Census, statesEnds?: boolean): (id: number) => Prior {
  const { ids, counts, symbols, hasSureWall } = census;
  if (symbols.legend.wall) return () => NEVER;
  if (isOneCorridor(census)) {
    return (id) => id === ids[0] || census.pointsOf(id) === SURE_WALL ? { wall: SURE_WALL } : NEVER;
  }
  const main = ids.slice(0, 2);
  const isRuledOut = (points: number): boolean => hasSureWall ? points < 0 : points <= SURE_FLOOR;
  const flouts = isFlouted(census);
  const polarity = polarityOf(census, statesEnds);
  const isPath = polarity?.verdict === "path";
  // Where there is nothing but dots and spaces, one of the two floors has to be the wall.
  const isDotted = main.includes(SPACE) && main.includes(DOT) && census.repeated.length <= 2 &&
    census.shareOf(main[1]) > LEAST_FLOOR;
  const pieces = piecesOfOuterWall(census);

  const priorOf = (id: number): Prior => {
    const wall = census.pointsOf(id);
    if (pieces.includes(id)) return { wall: SURE_WALL, secondWall: SURE_WALL };
    const framed = pointsWithinFrame(census, id);
    if (framed !== undefined) return { wall: framed, secondWall: framed };
    if (isPath && main.includes(id)) return id === polarity.id ? NEVER : { wall: SURE_WALL };
    if (isDotted && main.includes(id)) return { wall: id === SPACE ? -FLOUTED : FLOUTED };
    if (flouts && main.includes(id)) {
      return { wall: FLOUTED * Math.sign(wall), secondWall: NO_SECOND_WALL };
    }
    if (polarity?.verdict === "wall") {
      if (id === polarity.id) return { wall: SURE_WALL };
      if (wall < 0 && main.includes(id)) return NEVER;
    }
    // A margin of 1 round a wall of 0 is far rarer than a corridor inside the outer wall.
    if (id === ONE && !hasSureWall && census.goesAllRound(id)) return { wall: SURE_WALL };
    // A floor with nothing on it but lone marks is a bare room.
    if (isRuledOut(wall) || (wall < 0 && id === ids[0] && !(counts[ids[1]] > 1))) return NEVER;
    if (census.isMark(id)) return {};
    if (wall === SURE_WALL) return { wall, secondWall: SECOND_WALL };
    if (isLeftOver(census, id)) return { wall: SURE_WALL };
    if ((id === ZERO || id === ONE) && counts[ZERO] > 0 && counts[ONE] > 0) {
      return { wall: wall * faithInOnes(census), secondWall: NO_SECOND_WALL };
    }
    if (/^[SE23]$/.test(symbols.textOf(id)) && counts[id] < 4) return NEVER;
    return { wall: isUpstart(census, id) ? UPSTART : wall, secondWall: asSecondWall(census, id) };
  };
  const doubtful = polarity?.verdict === "doubtful" ? polarity.id : undefined;
  return (id) => ({ ...priorOf(id), isContender: id === doubtful });
}

/** Whether a customary wall goes round a single row or column, which has too little shape to score. */
function isOneCorridor(census: Census): boolean {
  const { ids: [wall], grid: { width, height } } = census;
  const doors = 2 * (width + height - 2) - census.inBorder(wall).tiles;
  return Math.min(width, height) === 3 && Math.max(width, height) > 3 && doors <= 2 &&
    census.pointsOf(wall) > 0;
}

/** Whether a symbol that custom would not have for the wall goes all round a crowd of another. */
function isFlouted(census: Census): boolean {
  const { ids: [first, second], grid, hasSureWall } = census;
  const wallsIn = (id: number, other: number): boolean =>
    id !== SPACE && census.pointsOf(id) <= (hasSureWall ? SURE_WALL - 1 : SURE_FLOOR) &&
    census.goesAllRound(id) && census.singles.every((mark) => census.isBeside(mark, other)) &&
    (census.inBorder(other).tiles === 0 || grid.classes.length >= LEAST_WITH_DOORS);
  return census.shareOf(second) > LEAST_FLOOR &&
    (wallsIn(first, second) || wallsIn(second, first)) && wallWithinMargin(grid) === undefined;
}

/** Whether a legend calls one of the two main symbols floor, and this is the other. */
function isLeftOver({ ids, counts, symbols: { given, legend } }: Census, id: number): boolean {
  const main = ids.slice(0, 2);
  return legend.floor !== undefined && id !== SPACE && counts[id] > 1 && main.includes(id) &&
    main.some((other) => given.has(other));
}

/** 1 is likelier to be wall in an open map, and beside ends 2 and 3. */
function faithInOnes(census: Census): number {
  if (census.singles.length === 0 && census.shareOf(ONE) < LEAST_FLOOR) return 2.5;
  return census.countOf("2") === 1 && census.countOf("3") === 1 ? 1.5 : 1;
}

/** Whether a symbol is scarce beside two that are common, one of which should be the wall. */
function isUpstart(census: Census, id: number): boolean {
  const { ids: [, second], counts, symbols } = census;
  return census.isCommon(second) && 3 * counts[id] < counts[second] &&
    !TRAIL.test(symbols.textOf(second));
}

/** A route sets out from an end, if there is one. Blocks of X that lie elsewhere are something else. */
function mayBeRoute(census: Census, id: number): boolean {
  const marks = census.singles;
  return marks.length < 2 || census.pointsOf(id) <= 0 ||
    marks.some((mark) => census.isBeside(mark, id));
}

function asSecondWall(census: Census, id: number): number {
  const { ids, counts } = census;
  const symbol = census.symbols.textOf(id);
  if (!EDGE_TRAIL.test(symbol) && census.isEdging(id)) return SECOND_WALL;
  const mustBeFloor = id === ids[1] && !(counts[ids[2]] > 3);
  if (mustBeFloor || counts[id] < 4 || census.pointsOf(id) < 0) return NO_SECOND_WALL;
  if (ITEM.test(symbol) || (TRAIL.test(symbol) && mayBeRoute(census, id))) return NO_SECOND_WALL;
  // Things on the floor lie apart. What lies in runs may be water, or another kind of wall.
  const isDoubtful = census.isCommon(id) || (symbol !== "E" && census.liesInRuns(id));
  return isDoubtful ? MAYBE_WALL : NO_SECOND_WALL;
}
