import { FLOOR } from "../../../formats/maze/maze.ts";
import type { TileGrid } from "../generators/stretch.ts";

const UNSEEN = -1;

/** Counts the moves from a tile to others, in a maze whose border is wall. */
export class Distances {
  /** By tile. */
  readonly moves: Int32Array;
  readonly #grid: TileGrid;
  readonly #queue: Int32Array;

  constructor(grid: TileGrid) {
    this.#grid = grid;
    this.moves = new Int32Array(grid.tiles.length).fill(UNSEEN);
    this.#queue = new Int32Array(grid.tiles.length);
  }

  forget(): void {
    this.moves.fill(UNSEEN);
  }

  isUnseenFloor(tile: number): boolean {
    return this.#grid.tiles[tile] === FLOOR && this.moves[tile] === UNSEEN;
  }

  /** Counts outward from a tile over the floor not yet seen, and gives the greatest count. */
  spread(from: number): number {
    const { moves } = this;
    const queue = this.#queue;
    const steps = Int32Array.of(-this.#grid.width, 1, this.#grid.width, -1);
    let tail = 0;
    queue[tail++] = from;
    moves[from] = 0;
    for (let head = 0; head < tail; head++) {
      const tile = queue[head];
      for (let side = 0; side < 4; side++) {
        const next = tile + steps[side];
        if (!this.isUnseenFloor(next)) continue;
        moves[next] = moves[tile] + 1;
        queue[tail++] = next;
      }
    }
    return moves[queue[tail - 1]];
  }
}
