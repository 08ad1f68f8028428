import { MinHeap } from "../../min_heap.ts";
import type { Tile } from "./grid.ts";

/** The entries that wait to be expanded. Which comes out next is what sets the searches apart. */
export interface Frontier {
  readonly size: number;
  /** Whether a shorter way to a tile moves it forward, so that the shorter way must be kept. */
  readonly prefersShorter?: boolean;
  /** Adds an entry, which stands for a tile that is `moves` from the start. */
  add(entry: number, tile: Tile, moves: number): void;
  take(): number;
}

/** Last in, first out. */
export class Stack implements Frontier {
  readonly #entries: number[] = [];

  get size(): number {
    return this.#entries.length;
  }

  add(entry: number): void {
    this.#entries.push(entry);
  }

  take(): number {
    return this.#entries.pop()!;
  }
}

/** First in, first out. */
export class Queue implements Frontier {
  #newer: number[] = [];
  /** The entries that leave first, with the very first at the end. */
  #older: number[] = [];

  get size(): number {
    return this.#newer.length + this.#older.length;
  }

  add(entry: number): void {
    this.#newer.push(entry);
  }

  take(): number {
    if (this.#older.length === 0) [this.#older, this.#newer] = [this.#newer.reverse(), this.#older];
    return this.#older.pop()!;
  }
}

/** The lowest priority first. Equal priorities go first in, first out. */
export class PriorityQueue implements Frontier {
  size: number = 0;
  readonly prefersShorter: boolean;
  readonly #heap = new MinHeap();
  #added = 0;

  constructor(
    private readonly priorityOf: (tile: Tile, moves: number) => number,
    { prefersShorter = false }: { readonly prefersShorter?: boolean } = {},
  ) {
    this.prefersShorter = prefersShorter;
  }

  add(entry: number, tile: Tile, moves: number): void {
    this.size++;
    this.#heap.push(entry, this.priorityOf(tile, moves), this.#added++);
  }

  take(): number {
    this.size--;
    return this.#heap.pop();
  }
}
