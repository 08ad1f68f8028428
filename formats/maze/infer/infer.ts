// The one scorer. It weighs the ways to call a grid's classes wall, floor and ends.
import { BLOCKED, GOAL, OPEN, START } from "../../lettered/alphabet.ts";
import { endClasses } from "./end_classes.ts";
import {
  classCounts,
  CLASSES,
  type ClassGrid,
  type Priors,
  talliesOf,
  type Tally,
} from "./evidence.ts";
import {
  type Candidate,
  coverOf,
  floorPoints,
  leastFloorPoints,
  MOST_FLOOR_POINTS,
  wallPoints,
  weightOfShape,
} from "./likeness.ts";
import { wallWithinMargin } from "./margin.ts";

export type { ClassGrid, Prior, Priors } from "./evidence.ts";

/** A meaning for each class of a grid. */
export interface Reading {
  /** `OPEN`, `BLOCKED`, `START` or `GOAL`, by class. */
  readonly meanings: Uint8Array;
  /** Its points in all. */
  readonly score: number;
  /** The part of them that is for looking like a maze, whatever the priors say: up to 25. */
  readonly likeness: number;
  /** Whether nothing but reading order tells the start from the goal. */
  readonly isOrderGuessed: boolean;
}

export interface Inference {
  readonly kind: "clear" | "close" | "no-maze";
  /** The best reading, which is there even for no maze, and then those too close to rule out. */
  readonly readings: readonly Reading[];
}

/** The lead that makes a winner clear. */
const CLEAR_LEAD = 2;
/** With fewer points, the best reading is no maze. */
const LEAST_SCORE = 14;
/** Classes past this many are wall only if custom is sure of it. */
const MOST_WEIGHED = 7;
/** Most mazes have one kind of wall, and what is rare in them lies on the floor. */
const [FURTHER_WALL, RARE_FURTHER_WALL] = [-3, -7];
const RARE_SHARE = 0.06;
const NO_WALL = -14;

/**
 * Infers what the classes of a grid stand for. A caller that has counted the classes passes the
 * `counts`, which saves a pass over the tiles.
 */
export function inferLegend(
  grid: ClassGrid,
  priors: Priors,
  counts: Uint32Array = classCounts(grid.classes),
): Inference {
  const tallies = talliesOf(grid, priors, counts);
  const weight = weightOfShape(grid);
  const readingOf = ({ walls, custom, shape, ...outline }: Hope): Reading => {
    const ends = endClasses(grid, tallies.filter((tally) => !walls.includes(tally)), priors);
    const meanings = meaningsOf(tallies, walls, ends);
    let floor: number | undefined;
    return {
      meanings,
      isOrderGuessed: ends.isOrderGuessed ?? false,
      get likeness(): number {
        floor ??= floorPoints(grid, { meanings, ends, ...outline }, priors);
        return shape + weight * floor;
      },
      get score(): number {
        return custom + this.likeness;
      },
    };
  };
  // Following the floor is the costly part, so it waits until it could change something.
  const hopes = hopesOf(grid, tallies);
  const [first, ...others] = hopes;
  const least = first.custom + first.shape + weight * leastFloorPoints(priors);
  let readings = [readingOf(first)];
  for (const hope of others) {
    const most = hope.custom + hope.shape + weight * MOST_FLOOR_POINTS;
    if (most <= least - CLEAR_LEAD || most <= readings[0].score - CLEAR_LEAD) break;
    readings = [...readings, readingOf(hope)].sort((a, b) => b.score - a.score)
      .filter(({ score }, _, [best]) => score > best.score - CLEAR_LEAD);
  }
  const contender = hopes.find(({ walls }) => walls.length === 1 && walls[0].isContender);
  if (contender && readings.every(({ meanings }) => meanings[contender.walls[0].id] !== BLOCKED)) {
    readings.push(readingOf(contender));
  }
  return {
    readings,
    get kind(): Inference["kind"] {
      return readings[0].score < LEAST_SCORE ? "no-maze" : readings.length > 1 ? "close" : "clear";
    },
  };
}

/** The classes that are likeliest to be wall, told at a glance: the floor is not followed. */
export function likeliestWalls(grid: ClassGrid, priors: Priors, counts: Uint32Array): number[] {
  return hopesOf(grid, talliesOf(grid, priors, counts))[0].walls.map(({ id }) => id);
}

/** A set of walls, with the points that it has before the floor is followed. */
interface Hope extends Pick<Candidate, "border" | "hasMargin"> {
  readonly walls: readonly Tally[];
  readonly custom: number;
  readonly shape: number;
}

function hopesOf(grid: ClassGrid, tallies: readonly Tally[]): Hope[] {
  const weight = weightOfShape(grid);
  const inner = tallies.some((tally) => isFrame(tally, grid)) ? undefined : wallWithinMargin(grid);
  return wallSets(tallies).map((walls) => {
    const cover = coverOf(walls, tallies);
    const hasMargin = cover.border === 0 && walls.some(({ id }) => id === inner);
    if (hasMargin) cover.border = 1;
    const custom = walls.length > 0 ? customPoints(walls, grid) : bareFloorPoints(tallies, grid);
    return { walls, border: cover.border, hasMargin, custom, shape: weight * wallPoints(cover) };
  }).sort((a, b) => b.custom + b.shape - a.custom - a.shape);
}

/** A class that only frames the maze is neither a margin of floor nor a second kind of wall. */
function isFrame({ count, inBorder }: Tally, { width, height }: ClassGrid): boolean {
  return inBorder === count && count >= width + height;
}

function isRare({ count }: Tally, { classes }: ClassGrid): boolean {
  return count < RARE_SHARE * classes.length;
}

/** Of two classes, one is nearly always wall if both are common, or if custom leans that way. */
function bareFloorPoints([first, second]: readonly Tally[], grid: ClassGrid): number {
  if (!(second?.count > 1)) return 0;
  return !isRare(second, grid) || first.wall! > 0 || second.wall! > 0 ? NO_WALL : 0;
}

/** Every set of classes that could be the walls. */
function wallSets(tallies: readonly Tally[]): Tally[][] {
  const doubtful = tallies.filter(({ given, count, wall = 0 }) =>
    given === undefined && (count > 1 || wall > 0) && wall > -Infinity
  );
  const sure = [
    ...tallies.filter(({ given }) => given === BLOCKED),
    ...doubtful.slice(MOST_WEIGHED).filter(({ wall = 0 }) => wall + RARE_FURTHER_WALL > 0),
  ];
  return doubtful.slice(0, MOST_WEIGHED).reduce(
    (sets, tally) => [...sets, ...sets.map((set) => [...set, tally])],
    [sure],
  );
}

function customPoints(walls: readonly Tally[], grid: ClassGrid): number {
  const further = walls.filter((tally) => !isFrame(tally, grid)).slice(1);
  return walls.filter(({ given }) => given === undefined).reduce((points, tally) => {
    const { wall = 0, secondWall } = tally;
    if (!further.includes(tally)) return points + wall;
    return points + (secondWall ?? wall + (isRare(tally, grid) ? RARE_FURTHER_WALL : FURTHER_WALL));
  }, 0);
}

function meaningsOf(
  tallies: readonly Tally[],
  walls: readonly Tally[],
  { start, goal }: Candidate["ends"],
): Uint8Array {
  const meanings = new Uint8Array(CLASSES).fill(OPEN);
  for (const { id, given } of tallies) if (given !== undefined) meanings[id] = given;
  for (const { id } of walls) meanings[id] = BLOCKED;
  if (start) meanings[start.id] = START;
  if (goal) meanings[goal.id] = GOAL;
  return meanings;
}
