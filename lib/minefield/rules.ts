import { indexAt, type Position } from "../../formats/geometry.ts";
import {
  type FieldLayout,
  type Minefield,
  requireMinefield,
} from "../../formats/minefield/minefield.ts";
import { type Direction, STEP_X, STEP_Y } from "../direction.ts";

/** The count of a cell that has not been visited. */
export const UNSEEN = -1;

/** All that a walker has seen of a field. */
export interface SeenField extends FieldLayout {
  /** For each cell, row by row: how many of its neighbours are mines, or -1 until it is visited. */
  readonly counts: Int8Array;
  /** Where the walker stands. */
  readonly position: Position;
}

/** A walk that was put aside. */
export interface WalkProgress {
  /** The visited cells, as row-by-row indexes. None is a mine. */
  readonly visited: Iterable<number>;
  readonly position: Position;
  readonly moves: number;
}

/** How many of the eight neighbours of a clear cell are mines. */
export function minesAround({ width, height, mines }: Minefield, x: number, y: number): number {
  const left = Math.max(x - 1, 0);
  const right = Math.min(x + 1, width - 1);
  let total = 0;
  for (let row = Math.max(y - 1, 0); row <= y + 1 && row < height; row++) {
    for (let column = left; column <= right; column++) total += mines[row * width + column];
  }
  return total;
}

/**
 * The count that each cell would show, row by row; -1 for a mine.
 *
 * @example
 * ```ts
 * import { allCounts, generateMinefield } from "@tauler/tauler";
 *
 * console.log(allCounts(generateMinefield({ seed: "1" }))[0]); // 0
 * ```
 */
export function allCounts(field: Minefield): Int8Array {
  requireMinefield(field);
  const { width, height, mines } = field;
  const counts = new Int8Array(mines.length);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      counts[cell] = mines[cell] ? UNSEEN : minesAround(field, x, y);
    }
  }
  return counts;
}

/** One walk across a minefield: the rules that people, pipes and agents all play by. */
export class MineWalk {
  x: number;
  y: number;
  moves: number;
  outcome: "won" | "lost" | null = null;
  /** The count of each visited cell. The mine that ends a walk stays {@linkcode UNSEEN}. */
  readonly counts: Int8Array;

  constructor(readonly field: Minefield, progress?: WalkProgress) {
    const { width, height, entry } = field;
    this.counts = new Int8Array(width * height).fill(UNSEEN);
    for (const cell of [indexAt(field, entry), ...progress?.visited ?? []]) {
      this.counts[cell] = minesAround(field, cell % width, Math.floor(cell / width));
    }
    [this.x, this.y] = progress?.position ?? entry;
    this.moves = progress?.moves ?? 0;
    this.#arrive();
  }

  get position(): Position {
    return [this.x, this.y];
  }

  /** What the walker knows, without the mines. Its `counts` is this walk's own array. */
  get seen(): SeenField {
    const { width, height, entry, exit } = this.field;
    return { width, height, entry, exit, counts: this.counts, position: this.position };
  }

  /** Whether a step stays on the field. */
  isOpen(direction: Direction): boolean {
    const x = this.x + STEP_X[direction];
    const y = this.y + STEP_Y[direction];
    return x >= 0 && y >= 0 && x < this.field.width && y < this.field.height;
  }

  /** Makes a move, and says whether the walker advanced. A bump into the edge counts as a move. */
  move(direction: Direction): boolean {
    this.moves++;
    if (!this.isOpen(direction)) return false;
    this.x += STEP_X[direction];
    this.y += STEP_Y[direction];
    this.#arrive();
    return true;
  }

  #arrive(): void {
    const { field, x, y } = this;
    const cell = y * field.width + x;
    if (field.mines[cell]) {
      this.outcome = "lost";
      return;
    }
    if (this.counts[cell] === UNSEEN) this.counts[cell] = minesAround(field, x, y);
    if (x === field.exit[0] && y === field.exit[1]) this.outcome = "won";
  }
}
