// Breadth-first search of a thin-wall maze from cell to cell, in a quarter of the memory of a
// `Flood` and half its steps. It tries the directions in the same order, so it finds the same path.
import { utf8 } from "../../formats/bytes.ts";
import { decodeText } from "../../formats/encoding.ts";
import type { Position } from "../../formats/geometry.ts";
import { FLOOR, type PlayableMaze } from "../../formats/maze/maze.ts";
import { MOVES } from "../direction.ts";
import { doubledRing } from "./flood.ts";
import type { Route } from "./solve.ts";

/** A cell's mark begins with a bit for each direction that is open. */
const GOAL = 0x10;
/** The mark of a cell that has been reached is this plus the direction in which it was entered. */
const REACHED = 0x20;
const DIRECTION = 0b11;
const MOVE_BYTES = utf8(MOVES.join(""));

/** Small mazes share their working memory, since allocating it takes longer than their search. */
const SHARED_CELLS = 1 << 13;
const sharedMarks = new DataView(new ArrayBuffer(SHARED_CELLS));
const sharedPath = new Uint8Array(2 * SHARED_CELLS);
const sharedQueue: Int32Array = new Int32Array(256);

function isCell([x, y]: Position): boolean {
  return (x & y & 1) === 1;
}

/** Marks a row of cells, two at a time. Says whether they are floor, with posts and a border. */
function markRow(marks: DataView, tiles: DataView, width: number, row: number): boolean {
  const columns = width >> 1;
  const first = (2 * row + 1) * width + 1;
  let misfits = ~(tiles.getUint8(first - 1) & tiles.getUint8(first + width - 2) &
    tiles.getUint8(first + width - 1)) & 1;
  for (let next = 0; next < columns; next += 2) {
    const column = Math.min(next, columns - 2);
    const at = first + 2 * column;
    // A word has a cell in its first and third bytes, and the tiles to their east in the others.
    const own = tiles.getInt32(at, true);
    const below = tiles.getInt32(at + width, true);
    misfits |= own & 0x00010001 | ~below & 0x01000100;
    const walls = tiles.getInt32(at - width, true) | own >> 7 | below << 2 |
      tiles.getInt32(at - 1, true) << 3;
    const open = ~walls & 0x000f000f;
    marks.setUint16(row * columns + column, open | open >> 8, true);
  }
  return misfits === 0;
}

/**
 * A mark for each cell of a maze, good until the next call. It is null unless the border and the
 * posts are wall, the cells are floor, and the ends are cells.
 */
export function markCells(maze: PlayableMaze): DataView | null {
  const { width, height, tiles, start, goals } = maze;
  if (width < 5 || ![[width, height] as const, start, ...goals].every(isCell)) return null;
  if (tiles.subarray(0, width).includes(FLOOR) || tiles.includes(FLOOR, -width)) return null;
  const cells = (width >> 1) * (height >> 1);
  const marks = cells <= SHARED_CELLS ? sharedMarks : new DataView(new ArrayBuffer(cells));
  const words = new DataView(tiles.buffer, tiles.byteOffset, tiles.length);
  for (let row = 0; row < height >> 1; row++) if (!markRow(marks, words, width, row)) return null;
  return marks;
}

/** The first goal that is reached, or -1. */
function spread(marks: DataView, columns: number, origin: number): number {
  let queue = sharedQueue;
  let mask = queue.length - 1;
  // An entry is a cell and, in two bits, the direction in which it is entered.
  queue[0] = origin << 2;
  for (let head = 0, tail = 1; head < tail; head++) {
    if (tail - head + 4 > mask) {
      queue = doubledRing(queue);
      mask = queue.length - 1;
    }
    const entry = queue[head & mask];
    const cell = entry >> 2;
    const mark = marks.getUint8(cell);
    if (mark & REACHED) continue;
    marks.setUint8(cell, REACHED | entry & DIRECTION);
    if (mark & GOAL) return cell;
    const onward = head === 0 ? mark : mark & ~(1 << (entry & DIRECTION ^ 2));
    // No processor can predict a maze, so each neighbour is written, and stays if the way is open.
    queue[tail & mask] = cell - columns << 2;
    tail += onward & 1;
    queue[tail & mask] = cell + 1 << 2 | 1;
    tail += onward >> 1 & 1;
    queue[tail & mask] = cell + columns << 2 | 2;
    tail += onward >> 2 & 1;
    queue[tail & mask] = cell - 1 << 2 | 3;
    tail += onward >> 3;
  }
  return -1;
}

function pathBetween(marks: DataView, columns: number, origin: number, end: number): string {
  const steps = [-columns, 1, columns, -1];
  // Filled from its end. The part that is never touched takes no memory.
  const path = marks === sharedMarks ? sharedPath : new Uint8Array(2 * marks.byteLength);
  let first = path.length;
  for (let cell = end; cell !== origin; first -= 2) {
    const direction = marks.getUint8(cell) & DIRECTION;
    path[first - 1] = path[first - 2] = MOVE_BYTES[direction];
    cell -= steps[direction];
  }
  return decodeText(path.subarray(first));
}

/** Solves a maze by the marks that `markCells` has just made of it. */
export function solveByCells({ width, start, goals }: PlayableMaze, marks: DataView): Route | null {
  const columns = width >> 1;
  const cellAt = ([x, y]: Position): number => (y >> 1) * columns + (x >> 1);
  for (const goal of goals) marks.setUint8(cellAt(goal), marks.getUint8(cellAt(goal)) | GOAL);
  const found = spread(marks, columns, cellAt(start));
  if (found < 0) return null;
  const goal: Position = [2 * (found % columns) + 1, 2 * Math.floor(found / columns) + 1];
  const path = pathBetween(marks, columns, cellAt(start), found);
  return { goal, moves: path.length, path };
}
