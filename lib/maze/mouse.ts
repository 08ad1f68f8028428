import type { Position } from "../../formats/geometry.ts";
import { FLOOR, type PlayableMaze } from "../../formats/maze/maze.ts";
import { MazeWalk } from "./rules.ts";

/** One of eight ways to face, in eighths of a turn clockwise from up. */
export type Heading = number;

const STEP_X: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];
const STEP_Y: readonly number[] = [-1, -1, 0, 1, 1, 1, 0, -1];

/**
 * A micromouse, by the rules of the mms simulator. It faces one of eight ways, and a step takes it
 * to the next tile that way, which is half a cell.
 */
export class Mouse {
  x: number;
  y: number;
  heading: Heading = 0;
  /** The steps that it has taken. */
  moves: number = 0;
  readonly #goals: Pick<MazeWalk, "isGoal">;

  constructor(readonly maze: PlayableMaze) {
    this.#goals = new MazeWalk(maze);
    [this.x, this.y] = maze.start;
  }

  get position(): Position {
    return [this.x, this.y];
  }

  /** Between two cells, a mouse counts as in the one above it or to its right. */
  isIn([x, y]: Position): boolean {
    return (this.x | 1) === x && (this.y - 1 | 1) === y;
  }

  get isInGoal(): boolean {
    return this.#goals.isGoal(this.x | 1, this.y - 1 | 1);
  }

  /** How many steps are free, up to `most`, at some eighths of a turn from its heading. */
  room(most: number, eighths: number = 0): number {
    const { width, height, tiles } = this.maze;
    const way = this.heading + eighths & 7;
    let { x, y } = this;
    for (let steps = 0; steps < most; steps++) {
      x += STEP_X[way];
      y += STEP_Y[way];
      if (x < 0 || y < 0 || x >= width || y >= height || tiles[y * width + x] !== FLOOR) {
        return steps;
      }
    }
    return most;
  }

  /** Goes forward until it has taken `most` steps or meets a wall. Gives the steps taken. */
  advance(most: number): number {
    const steps = this.room(most);
    this.x += steps * STEP_X[this.heading];
    this.y += steps * STEP_Y[this.heading];
    this.moves += steps;
    return steps;
  }

  /** Turns by some eighths, clockwise if they are positive. */
  turn(eighths: number): void {
    this.heading = this.heading + eighths & 7;
  }

  /** Is carried back to the start, facing up. */
  reset(): void {
    [this.x, this.y] = this.maze.start;
    this.heading = 0;
  }
}
