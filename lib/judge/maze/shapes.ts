// Makes and reshapes the mazes of the tests. Each has one goal.
import { indexAt, type Position, positionAt, type Size } from "../../../formats/geometry.ts";
import { FLOOR, type PlayableMaze, WALL } from "../../../formats/maze/maze.ts";
import type { Random } from "../../random.ts";

/** A maze whose walls a function gives. Its ends are floor whatever that says. */
export function mazeOf(
  { width, height }: Size,
  [start, goal]: readonly Position[],
  isWall: (x: number, y: number) => boolean,
): PlayableMaze {
  const tiles = new Uint8Array(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) tiles[at++] = isWall(x, y) ? WALL : FLOOR;
  }
  const maze = { width, height, tiles, start, goals: [goal] };
  for (const end of [start, goal]) tiles[indexAt(maze, end)] = FLOOR;
  return maze;
}

export function startAndGoals({ start, goals }: PlayableMaze): Position[] {
  return [start, goals[0]];
}

/** Outside the maze, all is wall. */
export function isWallAt({ width, height, tiles }: PlayableMaze, x: number, y: number): boolean {
  return x < 0 || y < 0 || x >= width || y >= height || tiles[y * width + x] === WALL;
}

/** A maze from rows of `#`, `.`, `P` and `@`, with spaces between them. */
export function sketched(sketch: string): PlayableMaze {
  const rows = sketch.split(" ");
  const size = { width: rows[0].length, height: rows.length };
  const ends = [..."P@"].map((mark) => positionAt(size, rows.join("").indexOf(mark)));
  return mazeOf(size, ends, (x, y) => rows[y][x] === "#");
}

/** Walls at random over a share of the tiles, and the ends anywhere. */
export function scattered(size: Size, share: number, random: Random): PlayableMaze {
  const tiles = size.width * size.height;
  const start = random.below(tiles);
  const ends = [start, (start + 1 + random.below(tiles - 1)) % tiles];
  return mazeOf(size, ends.map((at) => positionAt(size, at)), () => random.fraction() < share);
}

const WALL_THICKNESS = 2;

/** The same maze inside a thick wall, which may be thicker on the left and above. */
export function walledIn(
  maze: PlayableMaze,
  [moreLeft, moreAbove]: Position = [0, 0],
): PlayableMaze {
  const [left, top] = [WALL_THICKNESS + moreLeft, WALL_THICKNESS + moreAbove];
  return mazeOf(
    { width: left + maze.width + WALL_THICKNESS, height: top + maze.height + WALL_THICKNESS },
    startAndGoals(maze).map(([x, y]) => [x + left, y + top]),
    (x, y) => isWallAt(maze, x - left, y - top),
  );
}

const TINY_SIDE = 5;
export const TINY_TILES = TINY_SIDE ** 2;

/** Whether a person can follow a program through it by hand. */
export function isTiny({ width, height }: Size): boolean {
  return width <= TINY_SIDE && height <= TINY_SIDE;
}

export function randomTiny(random: Random): PlayableMaze {
  const side = (): number => TINY_SIDE - random.below(random.below(TINY_SIDE - 1) + 1);
  return scattered({ width: side(), height: side() }, 0.4 * random.fraction(), random);
}
