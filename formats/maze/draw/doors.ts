import type { Point } from "../../drawing/drawing.ts";
import { indexAt, isInside, type Position } from "../../geometry.ts";
import { FLOOR, type Maze, WALL } from "../maze.ts";
import type { Outline } from "./outline.ts";

/** An end that is a gap in the outer wall. */
export interface Door {
  readonly tile: Position;
  /** The step from it into the maze. */
  readonly inward: Position;
  readonly isEntrance: boolean;
}

const STEPS: readonly Position[] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/** The ends that have wall on both sides, floor ahead, and nothing behind for two tiles. */
export function doorsOf(maze: Maze, outline: Outline | null): Door[] {
  const holds = (tile: Position, value: number): boolean =>
    isInside(maze, tile) && maze.tiles[indexAt(maze, tile)] === value;
  const isBlank = (tile: Position): boolean =>
    !isInside(maze, tile) || outline?.outside[indexAt(maze, tile)] === 1;
  return [...maze.goals, ...maze.start ? [maze.start] : []].flatMap((tile, at): Door[] => {
    const [x, y] = tile;
    const inward = STEPS.find(([dx, dy]) =>
      isBlank([x - dx, y - dy]) && isBlank([x - 2 * dx, y - 2 * dy]) &&
      holds([x + dx, y + dy], FLOOR) && holds([x + dy, y + dx], WALL) &&
      holds([x - dy, y - dx], WALL)
    );
    return inward ? [{ tile, inward, isEntrance: at === maze.goals.length }] : [];
  });
}

/** An arrow's measures, in tiles. It reaches `inside` and `outside` from the middle of its door. */
export interface ArrowSize {
  readonly inside: number;
  readonly outside: number;
  readonly width: number;
}

/** The corners of the arrow that leads in through an entrance, or out through an exit. */
export function arrowThrough(door: Door, { inside, outside, width }: ArrowSize): Point[] {
  const { tile: [x, y], inward: [dx, dy], isEntrance } = door;
  const [tail, tip] = isEntrance ? [-outside, inside] : [inside, -outside];
  const neck = tip + Math.sign(tail) * Math.min(0.85 * width, 0.6 * (inside + outside));
  const side: Point[] = [[tail, width / 6], [neck, width / 6], [neck, width / 2]];
  const corners: Point[] = [...side, [tip, 0], ...side.reverse().map(([a, b]): Point => [a, -b])];
  return corners.map(([along, across]) => [
    x + along * dx + across * dy,
    y + along * dy + across * dx,
  ]);
}
