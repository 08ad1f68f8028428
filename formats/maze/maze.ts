import type { Diagnostic, Place } from "../diagnostic.ts";
import { borderIndexes, type Position, positionAt, type Size } from "../geometry.ts";

/** The value of a tile that can be walked on. */
export const FLOOR = 0;
/** The value of a tile that cannot. */
export const WALL = 1;

/** A maze as a file holds it: its ends may be absent. */
export interface Maze extends Size {
  /** {@linkcode FLOOR} or {@linkcode WALL} for each tile, row by row. */
  readonly tiles: Uint8Array;
  /** Where the walker begins. It is a floor tile. */
  readonly start: Position | null;
  /** The floor tiles on which the walker wins. */
  readonly goals: readonly Position[];
}

/** A maze that has its start and at least one goal. */
export interface PlayableMaze extends Maze {
  /** Where the walker begins. */
  readonly start: Position;
}

/** What a reader took for granted, and its caller may overrule. */
export interface Assumptions {
  /** How the start was chosen, in words. */
  readonly start?: string;
  /** How the goals were chosen, in words. */
  readonly goals?: string;
  /** The legend that would swap wall and floor, where files are written both ways. */
  readonly reverseLegend?: string;
}

/** One maze of a file, with what its reader found. */
export interface MazeLevel {
  /** Its number in the file, from 1. */
  readonly level: number;
  /** Its title, if the file gives one. */
  readonly name: string | null;
  /** Null when it is too damaged to have a shape. With any error, it is only a best guess. */
  readonly maze: Maze | null;
  /** What is wrong with it. */
  readonly diagnostics: readonly Diagnostic[];
  /** What was inferred rather than read, in words. */
  readonly notes: readonly string[];
  /** What was read in spite of a doubt, in words. */
  readonly warnings?: readonly string[];
  /** Why the file gave no start or no goal, in the terms of its format. */
  readonly whyNoEnds?: string;
  /** What was taken for granted. `supplyEnds` turns what still stands into notes. */
  readonly assumed?: Assumptions;
  /** The place of a tile in the file; without a tile, the place where the maze begins. */
  locate(tile?: Position): Place;
  /** For a maze that was read from a picture: that picture as a PNG, with ends and a route on it. */
  drawOver?(maze: Maze, route: readonly Position[]): Promise<Uint8Array>;
}

/** All that a maze file holds. */
export interface MazeFile {
  /** The file's name, as given. */
  readonly file: string;
  /** The name of its format; null if it has none that tauler knows. */
  readonly format: string | null;
  /** Its mazes. There is at least one, unless `diagnostics` has an error. */
  readonly levels: readonly MazeLevel[];
  /** What is wrong with the file as a whole. */
  readonly diagnostics: readonly Diagnostic[];
}

export function hasEnds(maze: Maze): maze is PlayableMaze {
  return maze.start !== null && maze.goals.length > 0;
}

/** An opening wider than this share of the shorter side is an open edge, not a way in. */
const WIDEST_GAP = 1 / 4;
/** A low maze in characters may still have corridors this wide, since they are narrow. */
const WIDEST_CORRIDOR = 3;

/** The gaps in the border, each as the indexes of its tiles; null if an edge is open instead. */
export function borderGaps(maze: Maze): number[][] | null {
  const shorter = Math.min(maze.width, maze.height);
  const widest = Math.max(
    1,
    shorter * WIDEST_GAP,
    Math.min(WIDEST_CORRIDOR, maze.width * WIDEST_GAP),
  );
  const runs: number[][] = [[]];
  for (const index of borderIndexes(maze)) {
    const run = runs[runs.length - 1];
    if (maze.tiles[index] === FLOOR) {
      if (run.push(index) >= 2 * widest) return null;
    } else if (run.length > 0 || runs.length === 1) runs.push([]);
  }
  // The walk ends where it began, so its last run and its first are one.
  if (runs.length > 1) runs[0] = [...runs.pop()!, ...runs[0]];
  // A gap that goes round a corner is as wide as its longer arm.
  const isWide = (run: number[]): boolean =>
    [0, 1].some((axis) => new Set(run.map((at) => positionAt(maze, at)[axis])).size > widest);
  return runs.some(isWide) ? null : runs.filter((run) => run.length > 0);
}

export function middleOf(gap: readonly number[]): number {
  return gap[(gap.length - 1) >> 1];
}

/** In fewer tiles, a corner may be open by chance. */
const LEAST_ROUNDED = 32;

/** The middles of the gaps in the border, in reading order, if there are exactly two. */
export function twoGaps(maze: Maze): [Position, Position] | null {
  const all = borderGaps(maze) ?? [];
  const { width, tiles: { length } } = maze;
  // A rounded corner leads nowhere.
  const isCorner = ([at, next]: number[]): boolean =>
    next === undefined && [0, width - 1, length - width, length - 1].includes(at);
  const gaps = all.length > 2 && length >= LEAST_ROUNDED
    ? all.filter((gap) => !isCorner(gap))
    : all;
  if (gaps.length !== 2) return null;
  const [a, b] = gaps.map(middleOf);
  return [positionAt(maze, Math.min(a, b)), positionAt(maze, Math.max(a, b))];
}
