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
const sharedMarks = new Uint8Array(SHARED_CELLS);
const sharedPath = new Uint8Array(2 * SHARED_CELLS);
const sharedRing: Int32Array = new Int32Array(1 << 12);

function isCell([x, y]: Position): boolean {
  return (x & y & 1) === 1;
}

/** Marks a row of cells, two at a time. Says whether they are floor, with posts and a border. */
function markRow(marks: Uint8Array, tiles: DataView, width: number, row: number): boolean {
  const columns = width >> 1;
  const firstCell = row * columns;
  const first = (2 * row + 1) * width + 1;
  let misfits = ~(tiles.getUint8(first - 1) & tiles.getUint8(first + width - 2) &
    tiles.getUint8(first + width - 1)) & 1;
  for (let next = 0; next < columns; next += 2) {
    const column = Math.min(next, columns - 2);
    const at = first + 2 * column | 0;
    // A word has a cell in its first and third bytes, and the tiles to their east in the others.
    const own = tiles.getInt32(at, true);
    const below = tiles.getInt32(at + width | 0, true);
    misfits |= own & 0x00010001 | ~below & 0x01000100;
    const walls = tiles.getInt32(at - width | 0, true) | own >> 7 | below << 2 |
      tiles.getInt32(at - 1, true) << 3;
    marks[firstCell + column | 0] = ~walls & 0xf;
    marks[firstCell + column + 1 | 0] = ~walls >> 16 & 0xf;
  }
  return misfits === 0;
}

/**
 * A mark for each cell of a maze, good until the next call. It is null unless the border and the
 * posts are wall, the cells are floor, and the ends are cells.
 */
export function markCells(maze: PlayableMaze): Uint8Array | null {
  const { width, height, tiles, start, goals } = maze;
  if (width < 5 || ![[width, height] as const, start, ...goals].every(isCell)) return null;
  if (tiles.subarray(0, width).includes(FLOOR) || tiles.includes(FLOOR, -width)) return null;
  const cells = (width >> 1) * (height >> 1);
  const marks = cells <= SHARED_CELLS ? sharedMarks : new Uint8Array(cells);
  const words = new DataView(tiles.buffer, tiles.byteOffset, tiles.length);
  for (let row = 0; row < height >> 1; row++) if (!markRow(marks, words, width, row)) return null;
  return marks;
}

/** The cells that wait to be entered. An entry is a cell and, in two bits, its direction. */
interface Queue {
  ring: Int32Array;
  head: number;
  tail: number;
}

/**
 * Enters cells until the queue is empty or full, and gives the goal that it reached, or -1. Its
 * caller grows the queue, since V8 would take three times as long to compile a loop that did.
 */
function advance(marks: Uint8Array, columns: number, queue: Queue): number {
  const { ring } = queue;
  const mask = ring.length - 1 | 0;
  let { head, tail } = queue;
  for (; head < tail && (tail - head + 4 | 0) < mask; head++) {
    const cell = ring[head & mask] >> 2;
    const direction = ring[head & mask] & DIRECTION;
    const mark = marks[cell];
    if (mark & REACHED) continue;
    marks[cell] = REACHED | direction;
    if (mark & GOAL) return cell;
    const onward = mark & ~(1 << (direction ^ 2));
    // No processor can predict a maze, so each neighbour is written, and stays if the way is open.
    ring[tail & mask] = cell - columns << 2;
    tail = tail + (onward & 1) | 0;
    ring[tail & mask] = cell + 1 << 2 | 1;
    tail = tail + (onward >> 1 & 1) | 0;
    ring[tail & mask] = cell + columns << 2 | 2;
    tail = tail + (onward >> 2 & 1) | 0;
    ring[tail & mask] = cell - 1 << 2 | 3;
    tail = tail + (onward >> 3) | 0;
  }
  queue.head = head;
  queue.tail = tail;
  return -1;
}

/** The first goal that is reached, or -1. */
function spread(marks: Uint8Array, steps: readonly number[], origin: number): number {
  if (marks[origin] & GOAL) return origin;
  const queue = { ring: sharedRing, head: 0, tail: 0 };
  steps.forEach((step, direction) => {
    if (marks[origin] >> direction & 1) queue.ring[queue.tail++] = origin + step << 2 | direction;
  });
  marks[origin] = REACHED;
  for (;; queue.ring = doubledRing(queue.ring)) {
    const found = advance(marks, steps[2], queue);
    if (found >= 0 || queue.head === queue.tail) return found;
  }
}

function pathBetween(
  marks: Uint8Array,
  steps: readonly number[],
  origin: number,
  end: number,
): string {
  // Filled from its end. The part that is never touched takes no memory.
  const path = marks === sharedMarks ? sharedPath : new Uint8Array(2 * marks.length);
  let first = path.length;
  for (let cell = end; cell !== origin; first -= 2) {
    const direction = marks[cell] & DIRECTION;
    path[first - 1] = path[first - 2] = MOVE_BYTES[direction];
    cell -= steps[direction];
  }
  return decodeText(path.subarray(first));
}

/** Solves a maze by the marks that `markCells` has just made of it. */
export function solveByCells(
  { width, start, goals }: PlayableMaze,
  marks: Uint8Array,
): Route | null {
  const columns = width >> 1;
  const cellAt = ([x, y]: Position): number => (y >> 1) * columns + (x >> 1);
  for (const goal of goals) marks[cellAt(goal)] |= GOAL;
  const steps = [-columns, 1, columns, -1];
  const found = spread(marks, steps, cellAt(start));
  if (found < 0) return null;
  const goal: Position = [2 * (found % columns) + 1, 2 * Math.floor(found / columns) + 1];
  const path = pathBetween(marks, steps, cellAt(start), found);
  return { goal, moves: path.length, path };
}
