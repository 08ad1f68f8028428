import { FLOOR, hasEnds, type Maze } from "../../formats/maze/maze.ts";
import { requireMaze } from "../../formats/maze/well_formed.ts";
import { Flood } from "./flood.ts";
import { solveMaze } from "./solve.ts";

/** The figures that describe a maze. All are counted on tiles. */
export interface MazeMeasures {
  /** Floor tiles, the start and the goals among them. */
  readonly floor: number;
  /** Floor tiles that can be reached from the start; null without a start. */
  readonly reachable: number | null;
  /** Floor tiles with exactly one floor neighbour. */
  readonly deadEnds: number;
  /** Floor tiles with three or four floor neighbours. */
  readonly junctions: number;
  /** How many steps between tiles could be barred without cutting anything off. */
  readonly loops: number;
  /** The length of a shortest route; null without ends or a way out. */
  readonly moves: number | null;
  /** The moves plus the corridor tiles in which to get lost; null when the moves are. */
  readonly effort: number | null;
  /** The effort on a scale from 1 to 5; null when the moves are. */
  readonly difficulty: number | null;
}

/** The least effort of each difficulty. */
const LEAST_EFFORT: readonly number[] = [0, 200, 400, 700, 1100];

interface Census {
  /** How many floor tiles have 0, 1, 2, 3 and 4 floor neighbours. */
  readonly byNeighbours: Int32Array;
  /** Flooded tiles that are no part of a 2x2 square of floor. */
  readonly corridors: number;
}

/**
 * Measures a maze, as `tauler maze info` does. It needs neither ends nor a way out.
 *
 * @example
 * ```ts
 * import { generateMaze, measureMaze } from "@tauler/tauler";
 *
 * const { deadEnds, difficulty } = measureMaze(generateMaze({ seed: "1", algorithm: "prim" }));
 * ```
 */
export function measureMaze(maze: Maze): MazeMeasures {
  requireMaze(maze);
  const moves = hasEnds(maze) ? solveMaze(maze)?.moves ?? null : null;
  const flood = new Flood(maze);
  if (maze.start) flood.spread(maze.start);
  const reachable = maze.start ? flood.flooded : null;
  const { byNeighbours, corridors } = takeCensus(maze, flood);
  const floor = byNeighbours.reduce((sum, tiles) => sum + tiles, 0);
  const steps = byNeighbours.reduce((sum, tiles, neighbours) => sum + tiles * neighbours, 0) / 2;
  const regions = (maze.start ? 1 : 0) + countDryRegions(flood);
  // A goal that is near is soon found, however much maze lies beyond it.
  const effort = moves === null ? null : moves + Math.min(corridors, moves ** 2);
  return {
    floor,
    reachable,
    deadEnds: byNeighbours[1],
    junctions: byNeighbours[3] + byNeighbours[4],
    loops: steps - floor + regions,
    moves,
    effort,
    difficulty: effort === null ? null : LEAST_EFFORT.findLastIndex((least) => effort >= least) + 1,
  };
}

function takeCensus({ width, height, tiles }: Maze, flood: Flood): Census {
  const byNeighbours = new Int32Array(5);
  let corridors = 0;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (tiles[at] !== FLOOR) continue;
      const up = y > 0 && tiles[at - width] === FLOOR;
      const down = y + 1 < height && tiles[at + width] === FLOOR;
      const left = x > 0 && tiles[at - 1] === FLOOR;
      const right = x + 1 < width && tiles[at + 1] === FLOOR;
      byNeighbours[+up + +down + +left + +right]++;
      const isInRoom = (up && left && tiles[at - width - 1] === FLOOR) ||
        (up && right && tiles[at - width + 1] === FLOOR) ||
        (down && left && tiles[at + width - 1] === FLOOR) ||
        (down && right && tiles[at + width + 1] === FLOOR);
      if (!isInRoom && flood.isFlooded([x, y])) corridors++;
    }
  }
  return { byNeighbours, corridors };
}

function countDryRegions(flood: Flood): number {
  let regions = 0;
  for (let tile = flood.nextDry([0, 0]); tile; tile = flood.nextDry(tile)) {
    flood.spread(tile);
    regions++;
  }
  return regions;
}
