// What a source hands to the scorer: its tiles sorted into classes, and what custom says of each.
import { borderIndexes, type Position, type Size } from "../../geometry.ts";

/** How many classes a grid can have. */
export const CLASSES = 256;

/** Tiles that look alike share a class, be they characters, numbers or colours. */
export interface ClassGrid extends Size {
  /** The class of each tile, row by row. */
  readonly classes: Uint8Array;
}

/**
 * What is believed of a class before its tiles are seen, in points. A lead of 2 points settles a
 * reading. A wall all round is worth 8, and the whole shape of a maze about 25.
 */
export interface Prior {
  /** The meaning that the user gave it: `OPEN`, `BLOCKED`, `START` or `GOAL`. */
  readonly given?: number;
  /** Points for calling it wall. They are negative if it is more often floor, down to -Infinity. */
  readonly wall?: number;
  /** Points for calling it wall beside a commoner wall, in place of `wall` less the usual cost. */
  readonly secondWall?: number;
  /** Whether the reading with just this wall is too plausible to rule out, even where it loses. */
  readonly isContender?: boolean;
  /** How well it suits the start where it has no usual partner; the highest above 0 is taken. */
  readonly start?: number;
  /** The same for the goal. */
  readonly goal?: number;
  /** Whether it is no end even when it is alone, as the usual floor is not. */
  readonly isNeverEnd?: boolean;
}

export interface Priors {
  /** Asked once for each class that occurs. */
  of(id: number): Prior;
  /** The classes that usually mark a start and a goal together, the likeliest first. */
  readonly pairs?: readonly (readonly [start: number, goal: number])[];
  /** The start and a goal, where the source gives them apart from its tiles. */
  readonly ends?: readonly [start: Position, goal: Position];
}

/** One class of a grid, counted. */
export interface Tally extends Prior {
  readonly id: number;
  readonly count: number;
  /** How many of its tiles are in the border. */
  readonly inBorder: number;
}

export function classCounts(classes: Uint8Array): Uint32Array {
  const counts = new Uint32Array(CLASSES);
  for (let at = 0; at < classes.length; at++) counts[classes[at]]++;
  return counts;
}

/** The classes that occur, the commonest first. */
export function talliesOf(grid: ClassGrid, priors: Priors, counts: Uint32Array): Tally[] {
  const inBorder = new Uint32Array(CLASSES);
  for (const at of borderIndexes(grid)) inBorder[grid.classes[at]]++;
  const tallies: Tally[] = [];
  counts.forEach((count, id) => {
    if (count > 0) tallies.push({ ...priors.of(id), id, count, inBorder: inBorder[id] });
  });
  return tallies.sort((a, b) => b.count - a.count);
}
