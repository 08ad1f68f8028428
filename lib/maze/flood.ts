import { utf8 } from "../../formats/bytes.ts";
import { decodeText } from "../../formats/encoding.ts";
import type { Position } from "../../formats/geometry.ts";
import { FLOOR, type Maze, WALL } from "../../formats/maze/maze.ts";
import { MOVES } from "../direction.ts";

/** The bits of a mark that hold its state: floor, wall, or one of the next two. */
const STATE = 0b111;
const ORIGIN = 3;
/** A flooded tile holds this plus the direction from which it was entered. */
const ENTERED = 4;
const DIRECTION = 0b11;
/** The bit that makes a tile a target, whatever its state. */
const TARGET = 8;
const MOVE_BYTES = utf8(MOVES.join(""));

/**
 * Floods a tile if it is dry floor, and gives 1 if it was, else 0. It does not branch, since no
 * processor can predict a maze: that nearly halves the time of a search.
 */
function enter(marks: Uint8Array, tile: number, direction: number): number {
  const mark = marks[tile];
  const wasDry = ((mark & STATE) - 1) >>> 31;
  marks[tile] = mark | ((0 - wasDry) & (ENTERED + direction));
  return wasDry;
}

/** With the old ring in both halves, every entry is where the wider mask looks for it. */
export function doubledRing(ring: Int32Array): Int32Array {
  const doubled = new Int32Array(ring.length * 2);
  doubled.set(ring);
  doubled.set(ring, ring.length);
  return doubled;
}

/**
 * Breadth-first search over a copy of a maze's tiles. The copy has a wall all round, so a step needs
 * no bounds check, and each tile remembers its way back, so a search needs one byte a tile.
 */
export class Flood {
  /** How many tiles have been flooded, over all searches. */
  flooded: number = 0;
  readonly #pitch: number;
  readonly #marks: Uint8Array;
  /** A ring, since the frontier is tiny beside the maze. Its length is a power of two. */
  #queue: Int32Array = new Int32Array(16);

  constructor({ width, height, tiles }: Pick<Maze, "width" | "height" | "tiles">) {
    this.#pitch = width + 1;
    this.#marks = new Uint8Array(this.#pitch * (height + 2)).fill(WALL);
    for (let y = 0; y < height; y++) {
      this.#marks.set(tiles.subarray(y * width, (y + 1) * width), (y + 1) * this.#pitch);
    }
  }

  /** Floods from a tile until it meets one of the targets, and gives that one; else floods all. */
  spread(from: Position, targets: readonly Position[] = []): Position | null {
    for (const target of targets) this.#marks[this.#index(target)] |= TARGET;
    const origin = this.#index(from);
    this.#marks[origin] = (this.#marks[origin] & TARGET) | ORIGIN;
    const found = this.#search(origin);
    return found < 0 ? null : this.#position(found);
  }

  #search(origin: number): number {
    const marks = this.#marks;
    const pitch = this.#pitch;
    let queue = this.#queue;
    let mask = queue.length - 1;
    let head = 0;
    let tail = 1;
    queue[0] = origin;
    while (head < tail) {
      if (tail - head + 4 > mask) {
        queue = this.#queue = doubledRing(queue);
        mask = queue.length - 1;
      }
      const tile = queue[head & mask];
      if (marks[tile] & TARGET) break;
      head++;
      // Each neighbour is written to the queue, and stays there only if it was dry.
      queue[tail & mask] = tile - pitch;
      tail += enter(marks, tile - pitch, 0);
      queue[tail & mask] = tile + 1;
      tail += enter(marks, tile + 1, 1);
      queue[tail & mask] = tile + pitch;
      tail += enter(marks, tile + pitch, 2);
      queue[tail & mask] = tile - 1;
      tail += enter(marks, tile - 1, 3);
    }
    this.flooded += tail;
    return head < tail ? queue[head & mask] : -1;
  }

  isFlooded(position: Position): boolean {
    return (this.#marks[this.#index(position)] & STATE) >= ORIGIN;
  }

  /** The first floor tile not yet flooded, in reading order from a position. */
  nextDry(from: Position): Position | null {
    const index = this.#marks.indexOf(FLOOR, this.#index(from));
    return index < 0 ? null : this.#position(index);
  }

  /** The WASD keys that lead from the origin to a flooded tile. */
  pathTo(end: Position): string {
    const marks = this.#marks;
    const steps = [-this.#pitch, 1, this.#pitch, -1];
    // Filled from its end. The part that is never touched takes no memory.
    const path = new Uint8Array(this.flooded);
    let first = path.length;
    for (let at = this.#index(end); marks[at] & ENTERED; at -= steps[marks[at] & DIRECTION]) {
      path[--first] = MOVE_BYTES[marks[at] & DIRECTION];
    }
    return decodeText(path.subarray(first));
  }

  #index([x, y]: Position): number {
    return (y + 1) * this.#pitch + x;
  }

  #position(index: number): Position {
    return [index % this.#pitch, Math.floor(index / this.#pitch) - 1];
  }
}
