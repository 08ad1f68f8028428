// What mazes are like, in points.
import { indexAt } from "../../geometry.ts";
import type { EndClasses } from "./end_classes.ts";
import type { ClassGrid, Priors, Tally } from "./evidence.ts";
import { type Regions, regionsOf } from "./regions.ts";

const WALL_ALL_ROUND = 8;
const WALLS_INSIDE = 4;
const MOSTLY_WALL = -8;
/** Floor all round a crowd of walls is what a maze looks like with the two swapped. */
const INSIDE_OUT = -5;
const ONE_REGION = 8;
const ENDS_JOINED = 5;
const END_ON_WALL = -8;
/** Where nothing marks the ends, they are often the first tile and the last. */
const CORNERS_JOINED = 4;

/** The most that {@linkcode floorPoints} gives. */
export const MOST_FLOOR_POINTS: number = ONE_REGION + ENDS_JOINED;

/** The least that it gives. */
export function leastFloorPoints({ ends }: Priors): number {
  return ends ? END_ON_WALL : 0;
}

/** From 0 where a value is at `from`, to 1 where it reaches `to`. */
export function ramp(value: number, from: number, to: number): number {
  return Math.min(1, Math.max(0, (value - from) / (to - from)));
}

/** A few tiles can look like anything, so their shape counts for less. */
export function weightOfShape({ classes }: ClassGrid): number {
  return ramp(Math.sqrt(classes.length), 1, 7);
}

/** The shares of the border, and of the tiles within it, that some classes cover. */
export function coverOf(
  some: readonly Tally[],
  all: readonly Tally[],
): { border: number; inside: number } {
  const share = (tiles: (tally: Tally) => number): number => {
    const sum = (tallies: readonly Tally[]): number => tallies.reduce((n, t) => n + tiles(t), 0);
    return sum(some) / Math.max(1, sum(all));
  };
  return {
    border: share(({ inBorder }) => inBorder),
    inside: share(({ count, inBorder }) => count - inBorder),
  };
}

/** Points for a wall all round, and for walls inside it that are no thicker than the corridors. */
export function wallPoints({ border, inside }: { border: number; inside: number }): number {
  return WALL_ALL_ROUND * ramp(border, 0.7, 0.95) + WALLS_INSIDE * ramp(inside, 0, 0.25) +
    MOSTLY_WALL * ramp(inside, 0.55, 0.9) +
    INSIDE_OUT * ramp(inside, 0.3, 0.45) * ramp(border, 0.15, 0.05);
}

/** One way to read a grid. */
export interface Candidate {
  readonly meanings: Uint8Array;
  readonly ends: EndClasses;
  /** The share of the border that is wall. */
  readonly border: number;
  /** Whether floor lies round its outer wall. */
  readonly hasMargin: boolean;
}

/** Points for one large region of floor that joins the ends. A route taken for wall would cut it. */
export function floorPoints(grid: ClassGrid, candidate: Candidate, priors: Priors): number {
  const regions = regionsOf(grid, candidate.meanings, candidate.hasMargin);
  return ONE_REGION * ramp(regions.largest, 0.4, 1) + endPoints(grid, candidate, priors, regions);
}

function endPoints(
  grid: ClassGrid,
  { ends: { start, goal }, border }: Candidate,
  { ends }: Priors,
  { regionAt }: Regions,
): number {
  if (!regionAt) return 0;
  const { classes } = grid;
  if (start && goal) {
    const region = regionAt(classes.indexOf(start.id));
    return classes.some((id, at) => id === goal.id && regionAt(at) === region) ? ENDS_JOINED : 0;
  }
  const [from, to] = (ends?.map((end) => indexAt(grid, end)) ?? [0, classes.length - 1])
    .map(regionAt);
  if (ends) return from === 0 || to === 0 ? END_ON_WALL : from === to ? ENDS_JOINED : 0;
  // Floor all round joins the corners of any grid.
  return from !== 0 && from === to && border > 0.15 ? CORNERS_JOINED : 0;
}
