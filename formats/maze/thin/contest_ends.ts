import { borderIndexes, type Position, samePosition, type Size } from "../../geometry.ts";
import { type Assumptions, type Maze, WALL } from "../maze.ts";
import { cellSize, EAST, SOUTH, tileOf, wallsAt, WEST } from "./lattice.ts";

/** The ends of a micromouse contest: the bottom left cell, and the central one, two or four. */
export function contestEnds(tiles: Size): { start: Position; goals: Position[] } {
  const { width, height } = cellSize(tiles);
  const middles = (cells: number): number[] => [...new Set([(cells - 1) >> 1, cells >> 1])];
  return {
    start: tileOf([0, height - 1]),
    goals: middles(height).flatMap((y) => middles(width).map((x) => tileOf([x, y]))),
  };
}

/** The cells along a side, in the classic contest and in the half-size one. */
export const CONTEST_SIDES = [16, 32];
/** With a shorter side, a practice maze has no space for a room at its centre. */
const LEAST_SIDE_WITH_ROOM = 4;

/**
 * Whether a maze may be for a contest. It is closed, and it has either a contest's size, or a
 * contest's stall to start in and an open room at its centre.
 */
export function mayBeContest(maze: Maze): boolean {
  if (borderIndexes(maze).some((at) => maze.tiles[at] !== WALL)) return false;
  const { width, height } = cellSize(maze);
  if (width === height && CONTEST_SIDES.includes(width)) return true;
  const [left, top] = [(width - 1) >> 1, (height - 1) >> 1];
  const hasRoom = Math.min(width, height) < LEAST_SIDE_WITH_ROOM ||
    [0, 1].every((step) =>
      !(wallsAt(maze, left, top + step) & EAST) && !(wallsAt(maze, left + step, top) & SOUTH)
    );
  // In so few cells, the centre would take in the start.
  if (Math.max(width, height) <= 2) return false;
  // A single row is a test track, which has no north to leave by.
  return height === 1 || (hasRoom && wallsAt(maze, 0, height - 1) === (WEST | SOUTH | EAST));
}

export const CONTEST_ASSUMPTIONS = {
  start: "the start is the bottom left cell",
  goals: "the goal is the centre",
} as const satisfies Assumptions;

/** Warns when a format that stores no ends would give a maze other ones than it has. */
export function warnOfLostEnds(maze: Maze, format: string, warn: (message: string) => void): void {
  const { start, goals } = contestEnds(maze);
  const keepsStart = !maze.start || samePosition(maze.start, start);
  const keepsGoals = maze.goals.length === 0 || (maze.goals.length === goals.length &&
    goals.every((goal) => maze.goals.some((own) => samePosition(own, goal))));
  if (!keepsStart) warn(`${format} cannot hold the start, which becomes the bottom left cell`);
  if (!keepsGoals) warn(`${format} cannot hold the goals, which become the centre`);
}
