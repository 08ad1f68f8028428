import { MinHeap } from "../../min_heap.ts";
import type { TileNumber } from "./grid.ts";

/** The entries that wait to be expanded. Which comes out next is what sets the searches apart. */
export interface Frontier {
  readonly size: number;
  /** Whether a shorter way to a tile moves it forward, so that the shorter way must be kept. */
  readonly prefersShorter?: boolean;
  /** Adds an entry, which stands for a tile that is `moves` from the start. */
  add(entry: number, tile: TileNumber, moves: number): void;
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
  size: number = 0;
  /** A ring, whose length is a power of two. */
  #entries: number[] = [0, 0, 0, 0];
  #first = 0;

  add(entry: number): void {
    // Written out twice, a full ring holds its entries in one run from the first.
    if (this.size === this.#entries.length) this.#entries = this.#entries.concat(this.#entries);
    this.#entries[(this.#first + this.size++) & (this.#entries.length - 1)] = entry;
  }

  take(): number {
    const entry = this.#entries[this.#first];
    this.#first = (this.#first + 1) & (this.#entries.length - 1);
    this.size--;
    return entry;
  }
}

/** The lowest priority first. Equal priorities go first in, first out. */
export class PriorityQueue implements Frontier {
  size: number = 0;
  readonly prefersShorter: boolean;
  /** A queue for each priority that is waiting. Few differ, so this is quicker than one heap. */
  readonly #queues = new Map<number, Queue>();
  readonly #priorities = new MinHeap();
  /** The queue of the lowest priority. It may have just run empty, since it is often refilled. */
  #least = new Queue();
  #leastPriority = NaN;

  constructor(
    private readonly priorityOf: (tile: TileNumber, moves: number) => number,
    { prefersShorter = false }: { readonly prefersShorter?: boolean } = {},
  ) {
    this.prefersShorter = prefersShorter;
  }

  add(entry: number, tile: TileNumber, moves: number): void {
    this.size++;
    const priority = this.priorityOf(tile, moves);
    if (priority === this.#leastPriority) return this.#least.add(entry);
    let queue = this.#queues.get(priority);
    if (!queue) {
      this.#queues.set(priority, queue = new Queue());
      this.#priorities.push(entry, priority);
    }
    queue.add(entry);
  }

  take(): number {
    this.size--;
    for (;; this.#priorities.pop()) {
      const { leastPriority } = this.#priorities;
      if (leastPriority !== this.#leastPriority) {
        this.#leastPriority = leastPriority;
        this.#least = this.#queues.get(leastPriority)!;
      }
      if (this.#least.size > 0) return this.#least.take();
      this.#queues.delete(leastPriority);
    }
  }
}
