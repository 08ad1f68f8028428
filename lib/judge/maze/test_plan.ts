import type { Position, Size } from "../../../formats/geometry.ts";
import type { PlayableMaze } from "../../../formats/maze/maze.ts";
import { generateMaze } from "../../maze/generate.ts";
import { randomFor } from "../../random.ts";
import { isWallAt, mazeOf, randomTiny, scattered, sketched, startAndGoals } from "./shapes.ts";

/** How large a problem's tests grow. */
export interface TestScale {
  /** The side of the largest mazes. */
  readonly side: number;
  /** The side of the maze whose route covers half of it. */
  readonly windingSide: number;
  /** What no maze may exceed. */
  readonly maxSize?: Size;
}

// deno-fmt-ignore
const SKETCHES: readonly string[] = [
  // Each direction, open and then shut. The way round the edge is always tempting.
  "P@", "@P", "P @", "@ P", "P#@", "@#P", "P # @", "@ # P",
  // Corners that touch, and rows whose ends are neighbours in memory.
  "P. .@", "#P @#", "#@ P#",
  // Detours along each edge, and loops.
  "P#@ ...", "... @#P", "P. #. @.", ".@ .# .P", "... P.@ ...", ".@. .#. ..P",
  "##### #..P# #.#.# #@..# #####", "..... .###. .#@#P .#.#. .....",
];

const RANDOM_TINY = 5;

function corners({ width, height }: Size): Position[] {
  return [[0, 0], [width - 1, height - 1]];
}

function openRoom(size: Size): PlayableMaze {
  return mazeOf(size, corners(size), () => false);
}

/** One corridor that runs to and fro, so that the route is as long as it can be. */
function winding(size: Size): PlayableMaze {
  const gapIn = (y: number): number => y % 4 === 1 ? size.width - 1 : 0;
  return mazeOf(size, corners(size), (x, y) => y % 2 === 1 && x !== gapIn(y));
}

/** The same maze with its goal walled up, so that all the rest must be searched. */
function sealed(maze: PlayableMaze): PlayableMaze {
  const [[goalX, goalY]] = maze.goals;
  const isBesideGoal = (x: number, y: number): boolean =>
    Math.abs(x - goalX) + Math.abs(y - goalY) === 1;
  return mazeOf(maze, startAndGoals(maze), (x, y) => isWallAt(maze, x, y) || isBesideGoal(x, y));
}

function backwards(maze: PlayableMaze): PlayableMaze {
  return { ...maze, start: maze.goals[0], goals: [maze.start] };
}

/** The judge's mazes, from the smallest to the largest. */
export function testPlan(seed: string, { side, windingSide, maxSize }: TestScale): PlayableMaze[] {
  const random = randomFor(seed, 1, "maze tests");
  const size = (width: number, height: number): Size => ({
    width: Math.min(width, maxSize?.width ?? width),
    height: Math.min(height, maxSize?.height ?? height),
  });
  let index = 0;
  const carved = (size: Size, braid: number): PlayableMaze =>
    generateMaze({ seed, index: ++index, size, braid });
  return [
    ...SKETCHES.map(sketched),
    ...Array.from({ length: RANDOM_TINY }, () => randomTiny(random)),
    scattered(size(8, 7), 0.2, random),
    backwards(openRoom(size(9, 10))),
    carved(size(15, 11), 1),
    scattered(size(14, 17), 0.25, random),
    backwards(carved(size(21, 21), 0.5)),
    sealed(carved(size(25, 17), 0.5)),
    scattered(size(30, 30), 0.25, random),
    carved(size(59, 39), 0),
    scattered(size(60, 40), 0.2, random),
    backwards(openRoom(size(1000, 1))),
    winding(size(3, 1000)),
    carved(size(1000, 7), 0.5),
    backwards(carved(size(121, 151), 0.3)),
    winding(size(windingSide, windingSide)),
    sealed(carved(size(side - 1, side >> 1), 1)),
    openRoom(size(side, side)),
  ];
}
