// A maze that was carved inside an outline is an ordinary grid, with solid wall round the outline.
// Pictures tell that from the tiles alone, so an outline survives any format.
import { indexAt, type Size } from "../../geometry.ts";
import { FLOOR, type Maze, WALL } from "../maze.ts";

/** A rectangle of tiles. */
export interface Bounds extends Size {
  readonly x: number;
  readonly y: number;
}

export interface Outline {
  /** 1 for each tile that is neither a cell of the maze nor a wall of one. */
  readonly outside: Uint8Array;
  /** The rectangle round the rest. */
  readonly bounds: Bounds;
}

/** Fewer solid cells than this are an obstacle in a maze, and no outline. */
const LEAST_SOLID_CELLS = 4;

function hasEveryPost({ width, height, tiles }: Maze): boolean {
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2) if (tiles[y * width + x] !== WALL) return false;
  }
  return true;
}

function countSolidCells({ width, height, tiles }: Maze): number {
  let solid = 0;
  for (let y = 1; y < height - 1; y += 2) {
    for (let x = 1; x < width - 1; x += 2) solid += tiles[y * width + x];
  }
  return solid;
}

/** Null unless the maze is one of cells and thin walls, with some of its cells filled in. */
export function outlineOf(maze: Maze): Outline | null {
  if (!hasEveryPost(maze) || countSolidCells(maze) < LEAST_SOLID_CELLS) return null;
  const { width, height, tiles, start, goals } = maze;
  const outside = new Uint8Array(tiles.length).fill(1);
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 1; y < height - 1; y += 2) {
    for (let x = 1; x < width - 1; x += 2) {
      const at = y * width + x;
      if (tiles[at] !== FLOOR) continue;
      for (let row = at - width; row <= at + width; row += width) outside.fill(0, row - 1, row + 2);
      left = Math.min(left, x - 1);
      top = Math.min(top, y - 1);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  // Floor that leads into solid wall would be drawn as a gap, and only a door may look like one.
  const ends = new Set([...start ? [start] : [], ...goals].map((end) => indexAt(maze, end)));
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (tiles[at] !== FLOOR) continue;
      if (outside[at]) return null;
      const step = x % 2 === 0 ? 1 : width;
      const leadsOut = (x > 0 && outside[at - step]) || (x + 1 < width && outside[at + step]);
      if (leadsOut && !ends.has(at)) return null;
    }
  }
  if (right < 0) return null;
  return {
    outside,
    bounds: { x: left, y: top, width: right - left + 1, height: bottom - top + 1 },
  };
}
