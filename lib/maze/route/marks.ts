// Puts the marked tiles of a drawing in the order of a walk.
import { indexAt, positionAt } from "../../../formats/geometry.ts";
import { type PlayableMaze, WALL } from "../../../formats/maze/maze.ts";
import type { RouteTrail } from "./trail.ts";

/** A route that runs beside itself can be ordered in many ways. This bounds the search. */
const SPARE_STEPS = 200_000;

class Tracer {
  /** 1 for each marked tile that the walk has not been on. */
  readonly #waiting: Uint8Array;
  readonly #goals: ReadonlySet<number>;

  constructor(readonly maze: PlayableMaze, readonly marks: readonly number[]) {
    this.#waiting = new Uint8Array(maze.tiles.length);
    for (const tile of marks) this.#waiting[tile] = 1;
    this.#goals = new Set(maze.goals.map((goal) => indexAt(maze, goal)));
  }

  #around(tile: number): number[] {
    const { width, tiles } = this.maze;
    const x = tile % width;
    return [tile - width, x + 1 < width ? tile + 1 : -1, tile + width, x > 0 ? tile - 1 : -1]
      .filter((next) => next >= 0 && next < tiles.length);
  }

  #waitingAround(tile: number): number[] {
    return this.#around(tile).filter((next) => this.#waiting[next]);
  }

  goalBeside(tile: number): number | undefined {
    return this.#around(tile).find((next) => this.#goals.has(next));
  }

  /** The tile to try first comes last: floor before wall, then the one with the fewest ways on. */
  #choices(tile: number): number[] {
    const cost = (next: number): number =>
      4 * Number(this.maze.tiles[next] === WALL) + this.#waitingAround(next).length;
    return this.#waitingAround(tile).sort((a, b) => cost(b) - cost(a));
  }

  /** The longest walk over the marks from the start. Of two as long, one beside a goal is better. */
  longestWalk(): number[] {
    const walk = [indexAt(this.maze, this.maze.start)];
    const choices = [this.#choices(walk[0])];
    let best = [...walk];
    let bestScore = 0;
    for (let left = this.marks.length + SPARE_STEPS; left > 0 && walk.length > 0; left--) {
      const next = choices.at(-1)!.pop();
      if (next !== undefined) {
        this.#waiting[next] = 0;
        walk.push(next);
        choices.push(this.#choices(next));
        continue;
      }
      const score = 2 * walk.length + Number(this.goalBeside(walk.at(-1)!) !== undefined);
      if (score > bestScore) [best, bestScore] = [[...walk], score];
      if (score > 2 * (this.marks.length + 1)) break;
      this.#waiting[walk.pop()!] = 1;
      choices.pop();
    }
    return best;
  }
}

/** The marks as a trail, or why they are not one route. Past a gap, they are in no order. */
export function traceMarks(maze: PlayableMaze, marks: readonly number[]): RouteTrail | string {
  const tracer = new Tracer(maze, marks);
  const walk = tracer.longestWalk();
  const walked = new Set(walk);
  const rest = marks.filter((tile) => !walked.has(tile));
  const apart = (a: number, b: number): number =>
    Math.abs(a % maze.width - b % maze.width) +
    Math.abs(Math.floor(a / maze.width) - Math.floor(b / maze.width));
  const branch = rest.find((tile) =>
    [-maze.width, 1, maze.width, -1]
      .some((step) => walked.has(tile + step) && apart(tile, tile + step) === 1)
  );
  if (branch !== undefined) {
    return `the marks fork at ${positionAt(maze, branch)}, so they are not one route`;
  }
  const last = walk.at(-1)!;
  const next = rest.length === 0
    ? tracer.goalBeside(last)
    : rest.reduce((a, b) => apart(b, last) < apart(a, last) ? b : a);
  const tiles = next === undefined
    ? walk.slice(1)
    : [...walk.slice(1), next, ...rest.filter((tile) => tile !== next)];
  return tiles.flatMap((tile) => positionAt(maze, tile));
}
