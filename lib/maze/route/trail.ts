import { type Position, samePosition } from "../../../formats/geometry.ts";
import { FLOOR, type PlayableMaze } from "../../../formats/maze/maze.ts";
import { type Direction, MOVES, STEP_X, STEP_Y } from "../../direction.ts";
import type { Notation } from "./notations.ts";

/** Where each step of a route lands, as x then y. The start is not among them. */
export type RouteTrail = readonly number[];

/** One way to understand the text of a route. */
export interface RouteReading {
  readonly notation: Notation | "drawing";
  readonly trail: RouteTrail;
  /** How it departs from the plain sense of its notation, to follow "read as". */
  readonly remark?: string;
}

/** What a reader makes of a text: its readings, why it has none, or null for another kind of text. */
export type Readings = readonly RouteReading[] | string | null;

/** What became of a trail in a maze. */
export interface Followed {
  readonly moves: number;
  /** The first step that meets a wall or the edge, or is not to a neighbour. It counts from 1. */
  readonly fault: { readonly kind: "wall" | "jump"; readonly step: number } | null;
  /** Whether the last step lands on a goal, by fair means or not. */
  readonly endsOnGoal: boolean;
}

export function trailOf([x, y]: Position, directions: Iterable<Direction>, stride = 1): RouteTrail {
  const trail: number[] = [];
  for (const direction of directions) {
    for (let left = stride; left > 0; left--) {
      trail.push(x += STEP_X[direction], y += STEP_Y[direction]);
    }
  }
  return trail;
}

/** Where the walker stands after some steps. */
export function positionAfter(start: Position, trail: RouteTrail, steps: number): Position {
  return steps === 0 ? start : [trail[2 * steps - 2], trail[2 * steps - 1]];
}

/** The first steps of a trail as WASD keys. None of them may be a jump. */
export function pathOf([x, y]: Position, trail: RouteTrail, steps: number): string {
  let path = "";
  for (let at = 0; at < 2 * steps; x = trail[at++], y = trail[at++]) {
    path += MOVES[trail[at] === x ? 1 + trail[at + 1] - y : 2 + x - trail[at]];
  }
  return path;
}

export function isGoal({ goals }: PlayableMaze, position: Position): boolean {
  return goals.some((goal) => samePosition(goal, position));
}

export function passesGoal(maze: PlayableMaze, trail: RouteTrail): boolean {
  return trail.some((x, at) => at % 2 === 0 && isGoal(maze, [x, trail[at + 1]]));
}

function firstFault(
  { width, height, tiles, start }: PlayableMaze,
  trail: RouteTrail,
): Followed["fault"] {
  let [x, y] = start;
  for (let at = 0; at < trail.length; at += 2) {
    const distance = Math.abs(trail[at] - x) + Math.abs(trail[at + 1] - y);
    if (distance !== 1) return { kind: "jump", step: at / 2 + 1 };
    x = trail[at];
    y = trail[at + 1];
    const isOpen = x >= 0 && y >= 0 && x < width && y < height && tiles[y * width + x] === FLOOR;
    if (!isOpen) return { kind: "wall", step: at / 2 + 1 };
  }
  return null;
}

export function followRoute(maze: PlayableMaze, trail: RouteTrail): Followed {
  const moves = trail.length / 2;
  const endsOnGoal = isGoal(maze, positionAfter(maze.start, trail, moves));
  return { moves, fault: firstFault(maze, trail), endsOnGoal };
}

export function isWayOut({ fault, endsOnGoal }: Followed): boolean {
  return endsOnGoal && fault === null;
}
