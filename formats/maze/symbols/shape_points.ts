// How much like a maze a grid is where one symbol is its only wall. The points are logarithms of
// odds, found by reading generated mazes of many kinds both ways round, and then rounded.
import { borderIndexes, indexAt, positionAt } from "../../geometry.ts";
import { BLOCKED } from "../../lettered/alphabet.ts";
import { CLASSES, type ClassGrid, type Priors } from "../infer/evidence.ts";
import { ramp } from "../infer/likeness.ts";
import { regionsOf } from "../infer/regions.ts";
import type { Census } from "./census.ts";

const [WALLED_IN, NO_UNMARKED_DOOR, ALL_WALL] = [4.5, 8, -5.5];
const [ALL_IN_LARGEST, NEARLY_ONE_PIECE, ONE_PIECE, ON_LATTICE, NARROW] = [5, 3, 1, 3, 3];
const [ENDS_JOINED, END_IN_DEAD_END, END_SHUT_IN, END_ON_WALL] = [4, 1, -2, -8];
/** Little floor that still joins distant ends is a corridor, since obstacles seldom line up so. */
const CORRIDOR = 8;
/** Where nothing marks the ends, they are often the first tile and the last. */
const CORNERS_JOINED = 4.5;
const SAMPLE_TILES = 2 ** 16;

/** `wall` is -1 for a bare room. `stated` has the ends that the file gives as numbers. */
export function shapePoints(census: Census, wall: number, stated?: Priors["ends"]): number {
  const { grid, parts: { marks, route } } = census;
  const { width, height, classes } = grid;
  const [share, last] = [wall < 0 ? 0 : census.shareOf(wall), classes.length - 1];
  const meanings = new Uint8Array(CLASSES).fill(BLOCKED, wall, wall + 1);
  const { largest, regionAt } = regionsOf(grid, meanings);
  const isOpen = (at: number): boolean => at in classes && classes[at] !== wall;
  const joins = ([first, ...others]: number[]): boolean =>
    others.some((at) => regionAt && isOpen(at) && regionAt(at) === regionAt(first));

  const isWalledIn = census.goesAllRound(wall);
  const doors = isWalledIn ? [...borderIndexes(grid).filter(isOpen)] : [];
  const marked = stated?.map((end) => indexAt(grid, end)) ?? marks.map((id) => classes.indexOf(id));
  const ends = marked.length > 0 ? marked : doors;
  const isJoined = joins(ends);
  const [[x, y], [otherX, otherY]] = [ends[0], ends[1]].map((at) => positionAt(grid, at));
  const isFar = isJoined && route === undefined &&
    (marked.length > 0 || (1 - share) * Math.min(width, height) > 1.2) &&
    Math.abs(x - otherX) + Math.abs(y - otherY) >= Math.min(width, height) / 2;
  const ways = marked.slice(0, 2).map((at) => census.neighboursOf(at).filter(isOpen).length);
  // A few obstacles in a field are no corridors within a wall.
  const walledIn = !isWalledIn
    ? 0
    : isFar || census.pointsOf(wall) > 0
    ? 1
    : ramp(share, 0.85, 0.7);
  const side = Math.sqrt(classes.length);

  const traits: [number, number | boolean][] = [
    [WALLED_IN, walledIn],
    [
      NO_UNMARKED_DOOR,
      walledIn * (doors.every((at) => marked.includes(at)) ? 1 : ramp(side, 12, 20)),
    ],
    [ALL_WALL, share],
    [ALL_IN_LARGEST, largest],
    [ONE_PIECE, regionAt !== undefined && largest === 1],
    [NEARLY_ONE_PIECE, regionAt !== undefined && ramp(largest, 0.9, 1)],
    // The reverse of a lattice is one too, but its floor is seldom in one piece.
    [ON_LATTICE, isOnLattice(grid, wall) && (largest === 1 ? 2 : 1)],
    [NARROW, census.squaresOf(census.ids.filter((id) => id !== wall)) === 0],
    [ENDS_JOINED, isJoined],
    [END_IN_DEAD_END, ways.filter((count) => count === 1).length],
    [END_SHUT_IN, ways.filter((count) => count === 0).length],
    [
      CORRIDOR,
      isFar && census.inBorder(wall).share > 0.5 &&
      ramp(largest, 0.6, 0.85) * ramp(share, 0.5, 0.65) * ramp(side, 5, 9),
    ],
  ];
  const isCornered = marked.length === 2 ? largest === 1 : census.inBorder(wall).share > 0.2;
  const joinsCorners = isCornered && route === undefined && marked.every((at) => at % last === 0) &&
    joins([0, last]);
  // A few tiles can look like anything.
  return ramp(side, 3, 9) * traits.reduce((sum, [points, has]) => sum + points * Number(has), 0) +
    (joinsCorners ? CORNERS_JOINED * ramp(side, 2, 4) : 0) +
    (marked.every(isOpen) ? 0 : END_ON_WALL);
}

/** Whether every post of a lattice is wall and no cell is, with or without an outer wall. */
export function isOnLattice({ width, height, classes }: ClassGrid, wall: number): boolean {
  const postRow = classes[0] === wall ? 0 : 1;
  for (let y = 0; y < height && y * width < SAMPLE_TILES; y++) {
    for (let at = y * width + y % 2; at < (y + 1) * width; at += 2) {
      if ((classes[at] === wall) !== (y % 2 === postRow)) return false;
    }
  }
  return Math.min(width, height) >= 5;
}
