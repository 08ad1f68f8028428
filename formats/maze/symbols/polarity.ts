// Many grids of two symbols are a maze either way round. The ends, and then custom, say which.
import { byteOf, SPACE } from "../../bytes.ts";
import { indexAt, type Position, positionAt } from "../../geometry.ts";
import { BLOCKED } from "../../lettered/alphabet.ts";
import { CLASSES } from "../infer/evidence.ts";
import type { Reading } from "../infer/infer.ts";
import { type Regions, regionsOf } from "../infer/regions.ts";
import type { Census } from "./census.ts";
import { END_MARKS, SURE_FLOOR, SURE_WALL } from "./customs.ts";

/** In fewer tiles, walls that reach an open border look like doors too often. */
export const LEAST_WITH_DOORS = 400;
/** In fewer tiles, either symbol may hang together by chance. */
const LEAST_SOUND = 64;
/** Below this share of the tiles, a symbol is a few obstacles. */
const FEW = 0.12;
/** Corridors have less of the border than this, and hang together at least this well. */
const [MOST_IN_BORDER, LEAST_JOINED] = [0.4, 0.85];
/** An outer wall has no more doors than this, or leaves less than this share of the border open. */
const [MOST_DOORS, LEAST_OPEN] = [2, 0.25];
/** A shorter line between two marks is an obstacle in their way. */
const LEAST_LINE = 4;
const [ZERO, ONE] = [byteOf("0"), byteOf("1")];

/** What the lie of a grid says of a symbol that could be taken for its wall. */
export interface Polarity {
  readonly id: number;
  readonly verdict: Verdict;
}

/** It is the wall, or it may be, or it draws the corridors. */
type Verdict = "wall" | "doubtful" | "path";

/**
 * Judges the customary wall where it has little of the border, since the scorer would then be apt
 * to turn the maze inside out. With no verdict, the scorer is left to itself.
 * `statesEnds` says whether the file gives an end as numbers.
 */
export function polarityOf(census: Census, statesEnds: boolean = false): Polarity | undefined {
  const corridors = bareCorridors(census);
  if (corridors !== undefined) return { id: corridors, verdict: "path" };
  const { singles, hasSureWall } = census;
  const [floor, id] = mainSymbols(census);
  if (!(census.pointsOf(floor) < 0)) return undefined;
  if (id === undefined) {
    // A single obstacle is wall, unless it and one other number may be the ends.
    const bit = singles.find((id) => id === ONE || id === ZERO);
    const mayBeEnd = singles.length === 2 &&
      singles.every((id) => /\d/.test(census.symbols.textOf(id)));
    return hasSureWall || mayBeEnd || !bit ? undefined : { id: bit, verdict: "wall" };
  }
  if (!hasSureWall && floor === SPACE && id === ZERO) return { id, verdict: "wall" };
  if (census.pointsOf(id) <= 0 || census.inBorder(floor).share < 0.5) return undefined;
  if (leadsToMarks(census, { id, floor })) return { id, verdict: "path" };
  if (hasSureWall) return undefined;
  const looksWalledIn = census.shareOf(id) >= FEW && census.inBorder(id).tiles <= MOST_DOORS;
  if (!looksWalledIn && !statesEnds && windsAcross(census, { id, floor })) {
    return { id: floor, verdict: "doubtful" };
  }
  const verdict = looksWalledIn
    ? verdictWhenWalledIn(census, id, statesEnds)
    : verdictInOpenField(census, { id, floor });
  return verdict && { id, verdict };
}

/** Whether a symbol is one winding line from edge to edge, with no marks. It may be a corridor. */
function windsAcross(census: Census, { id, floor }: { id: number; floor: number }): boolean {
  const { ids, counts, grid: { width, height } } = census;
  return ids.length === 2 && census.inBorder(id).tiles === MOST_DOORS &&
    counts[id] > Math.max(width, height) && regionsWithin(census, floor).largest === 1 &&
    regionsWithin(census, id).largest < 1;
}

/** Obstacles that leave the floor in one piece are wall. */
function verdictInOpenField(
  census: Census,
  { id, floor }: { id: number; floor: number },
): Verdict | undefined {
  if (regionsWithin(census, id).largest === 1) return "wall";
  // In a small field that is in pieces either way round, only chance joins the ends.
  const isChance = census.singles.length === 2 && census.grid.classes.length < LEAST_SOUND &&
    regionsWithin(census, floor).largest < 1;
  return isChance ? "doubtful" : undefined;
}

/** Where the usual floor goes all round, it may be the wall, or a corridor inside a missing wall. */
function verdictWhenWalledIn(census: Census, id: number, statesEnds: boolean): Verdict | undefined {
  const marks = marksIn(census);
  const isInCorner = hasMarkInCorner(census);
  // A lone mark and a door are a start and a way out, but no corridor reaches a corner.
  if (!isInCorner && (census.inBorder(id).tiles === 0 || marks.length === 1)) return undefined;
  const regions = regionsWithin(census, id);
  // Seen through a window, the walls of any maze hang together too.
  const isWhole = regions.largest === 1 && regions.regionAt !== undefined;
  if (isInCorner && (isWhole || marks.length === 2 && joins(census, regions, marks))) return "wall";
  if (!isWhole) return undefined;
  if (!fillsCells(census, id) || (statesEnds && marks.length === 0)) return "doubtful";
  // Ends are put in cells. With none to go by, only a large maze has too few doors for chance.
  const isWalledIn = marks.length > 0
    ? marks.every(([x, y]) => x % 2 === 1 && y % 2 === 1)
    : census.grid.classes.length >= LEAST_WITH_DOORS;
  return isWalledIn ? undefined : "wall";
}

/**
 * Settles a close call over which of the two main symbols is the wall, where it can. A reading
 * that alone gives a sound maze wins. Failing that custom does, unless the ends give cause to
 * doubt it: there are none, or a good deal of wall leads from one to the other.
 */
export function settledByCustom(
  readings: readonly Reading[],
  census: Census,
  statesEnds: boolean = false,
): readonly Reading[] {
  if (readings.length === 1) return readings;
  const [floor, wall] = mainSymbols(census);
  const [customary, swapped] = [[wall, floor], [floor, wall]].map(([wall, floor]) =>
    readings.filter(({ meanings }) => meanings[wall] === BLOCKED && meanings[floor] !== BLOCKED)
  );
  if (customary.length !== 1) return readings;
  const marks = marksIn(census);
  const hasEnds = marks.length === 2;
  const [usual, reverse] = [wall, floor].map((id) => {
    const regions = regionsWithin(census, id);
    const isJoined = hasEnds && joins(census, regions, marks);
    return { isJoined, isSound: regions.largest === 1 && regions.regionAt !== undefined };
  });
  const isSmall = census.grid.classes.length < LEAST_SOUND;
  if (readings.length === 2 && swapped.length === 1 && !isSmall) {
    if (usual.isSound && !reverse.isSound && census.pointsOf(wall) > 0) return customary;
    const isNetwork = census.isCommon(wall) && reverse.isSound && reverse.isJoined;
    const isWorse = !usual.isJoined || (!usual.isSound && census.pointsOf(floor) === 0);
    if (isNetwork && isWorse) return swapped;
  }
  if (census.pointsOf(floor) >= 0 || census.pointsOf(wall) <= 0) return readings;
  // At worst this finds no way out, and then a note offers the other reading.
  if (isSmall && !usual.isJoined && !statesEnds && marks.length !== 1) return customary;
  if (!hasEnds) return readings;
  const isBarrier = !census.isCommon(wall) && usual.isJoined;
  return areApart(marks) && !isBarrier && reverse.isJoined ? readings : customary;
}

/**
 * The symbol that draws the corridors, if the grid is a lattice with no outer wall. That looks like
 * walls round cells, but then each piece of the floor would have a door of its own, and any ends
 * would be on posts.
 */
export function bareCorridors(census: Census): number | undefined {
  const main = mainSymbols(census);
  if (main.length < 2) return undefined;
  if (isRatMaze(census)) return ONE;
  return main.find((path, at) => {
    const wall = main[1 - at];
    return census.pointsOf(wall) > SURE_FLOOR && census.pointsOf(path) < SURE_WALL &&
      census.inBorder(wall).tiles > MOST_DOORS && fillsCells(census, wall) &&
      marksIn(census).every(([x, y]) => x % 2 === 0 && y % 2 === 0) &&
      regionsWithin(census, wall).largest === 1 &&
      regionsWithin(census, path).largest < LEAST_JOINED;
  });
}

/** Whether 1 leads from the first corner to the last, with no outer wall, and 0 lies in pieces. */
function isRatMaze(census: Census): boolean {
  const { ids, grid: { width, height, classes } } = census;
  if (ids.length !== 2 || classes[0] !== ONE || classes.at(-1) !== ONE) return false;
  const { tiles, share } = census.inBorder(ZERO);
  if (tiles <= MOST_DOORS || share < LEAST_OPEN) return false;
  const ones = regionsWithin(census, ZERO);
  return joins(census, ones, [[0, 0], [width - 1, height - 1]]) && ones.largest >= LEAST_JOINED &&
    regionsWithin(census, ONE).largest < LEAST_JOINED;
}

/** The two commonest symbols that repeat, the likelier floor first. */
function mainSymbols(census: Census): number[] {
  return census.repeated.slice(0, 2).sort((a, b) => census.pointsOf(a) - census.pointsOf(b));
}

function marksIn({ singles, grid }: Census): Position[] {
  return singles.map((mark) => positionAt(grid, grid.classes.indexOf(mark)));
}

function hasMarkInCorner({ grid: { width, classes }, counts, symbols }: Census): boolean {
  return [0, width - 1, -width, -1].map((at) => classes.at(at)!)
    .some((id) => counts[id] === 1 || END_MARKS.has(symbols.textOf(id)));
}

function areApart([[x, y], [otherX, otherY]]: readonly Position[]): boolean {
  return Math.abs(x - otherX) + Math.abs(y - otherY) > 1;
}

function joins({ grid }: Census, { regionAt }: Regions, [from, to]: readonly Position[]): boolean {
  return regionAt !== undefined && regionAt(indexAt(grid, from)) === regionAt(indexAt(grid, to));
}

/** How the floor hangs together where one symbol is the only wall. */
function regionsWithin({ grid }: Census, wall: number): Regions {
  const meanings = new Uint8Array(CLASSES);
  meanings[wall] = BLOCKED;
  return regionsOf(grid, meanings);
}

/** How many sides of the grid a tile is on: 2 in a corner. */
function sidesAt({ grid: { width, height } }: Census, [x, y]: Position): number {
  return Number(x === 0 || x === width - 1) + Number(y === 0 || y === height - 1);
}

/** Whether a symbol is at each cell of a lattice, but for marks, and at none of its posts. */
function fillsCells({ grid: { width, height, classes }, counts }: Census, id: number): boolean {
  if (width % 2 === 0 || height % 2 === 0) return false;
  for (let y = 0; y < height; y++) {
    for (let at = y * width + y % 2; at < (y + 1) * width; at += 2) {
      if (counts[classes[at]] > 1 && (classes[at] === id) !== (y % 2 === 1)) return false;
    }
  }
  return true;
}

/** Whether a mark is where a line of a symbol ends. An end is seldom put just there beside a wall. */
function isAtTip(census: Census, mark: Position, id: number): boolean {
  const { grid, counts } = census;
  const along = (at: number): number[] =>
    census.neighboursOf(at).filter((at) => grid.classes[at] === id);
  const next = along(indexAt(grid, mark));
  // A line that touches the border is a barrier, unless it is long.
  const least = census.inBorder(id).tiles > 0 ? Math.max(grid.width, grid.height) : LEAST_LINE;
  return counts[id] >= least && next.length === 1 && along(next[0]).length === 1;
}

/**
 * Whether a customary wall is really the path: it is one network that joins two marks, and either
 * the marks are its mouths or tips, or nothing else joins them, or they are no usual marks.
 */
function leadsToMarks(
  census: Census,
  { id, floor }: { id: number; floor: number },
): boolean {
  const { grid } = census;
  const marks = marksIn(census);
  if (marks.length !== 2 || census.pointsOf(floor) <= SURE_FLOOR) return false;
  if (census.inBorder(id).share > MOST_IN_BORDER) return false;
  const inwards = (at: number, side: number): number => Math.min(Math.max(at, 1), side - 2);
  const isMouth = ([x, y]: Position): boolean =>
    sidesAt(census, [x, y]) === 1 &&
    grid.classes[indexAt(grid, [inwards(x, grid.width), inwards(y, grid.height)])] === id;
  const endsAtMarks = (line: number): boolean => marks.every((mark) => isAtTip(census, mark, line));
  const areTips = endsAtMarks(id) && !endsAtMarks(floor);
  const areMouths = (areTips || marks.every(isMouth)) && areApart(marks) && !fillsCells(census, id);
  if (!areMouths && census.pointsOf(id) < SURE_WALL) return false;
  const hasUsualEnds = census.singles.every((id) => END_MARKS.has(census.symbols.textOf(id)));
  const swapped = regionsWithin(census, floor);
  return swapped.largest >= LEAST_JOINED && joins(census, swapped, marks) &&
    (areMouths || !hasUsualEnds || !joins(census, regionsWithin(census, id), marks));
}
