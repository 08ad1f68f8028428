// Deduction has three parts. `Knowledge` applies two cheap rules, which settle nearly every cell.
// When they stall, `Search` tries each doubtful cell both ways on an `Arrangement` of mines, one
// tangle of linked counts at a time. `Proofs` notes why each fact holds. This class drives them.
import { usageError } from "../../../formats/error.ts";
import type { Position } from "../../../formats/geometry.ts";
import { type FieldLayout, requireLayout } from "../../../formats/minefield/minefield.ts";
import { MinHeap } from "../../min_heap.ts";
import { type SeenField, UNSEEN } from "../rules.ts";
import { Knowledge, MINE, NONE, OUTSIDE, REACHABLE, SAFE, VISITED } from "./knowledge.ts";
import { Proofs } from "./proofs.ts";
import { Search } from "./search.ts";

/**
 * Proves cells safe from the counts that it is told, one at a time. It is given the size and the
 * ends, and never the field. Cheap rules come first, and the exact search only when they stall.
 */
export class Deducer {
  readonly knowledge: Knowledge;
  readonly proofs: Proofs | null;
  /** Reachable cells, the nearest to the exit first. Some have been visited since. */
  readonly #frontier = new MinHeap();
  #search: Search | undefined;

  /** With `explains`, `proofs` tells why each fact holds. */
  constructor(layout: FieldLayout, { explains = false }: { readonly explains?: boolean } = {}) {
    this.knowledge = new Knowledge(layout);
    this.knowledge.log = this.proofs = explains ? new Proofs(this.knowledge) : null;
  }

  /** Tells it the count of a visited cell, the entry included. Telling it again does nothing. */
  see(x: number, y: number, count: number): void {
    const { grid, state } = this.knowledge;
    const cell = grid.cell(x, y);
    if (state[cell] === VISITED) return;
    if (this.proofs) this.proofs.counts[cell] = count;
    this.knowledge.visit(cell, count);
  }

  /**
   * An unvisited cell that is proved safe and is one step from a visited one: of those proved so
   * far, the nearest to the exit. Null when the counts prove none.
   */
  nextSafe(): Position | null {
    const { knowledge } = this;
    knowledge.deduce();
    if (this.#best() === NONE) knowledge.deduceAll();
    if (this.#best() === NONE) this.#searchUntil(() => knowledge.reachable.length > 0);
    const cell = this.#best();
    return cell === NONE ? null : knowledge.grid.position(cell);
  }

  /** Proves all that follows from the counts, after which `isSafe` and `isMine` are complete. */
  deduceAll(): void {
    this.knowledge.deduceAll();
    this.#searchUntil(() => false);
  }

  /** Whether a cell has been proved safe so far. Visited cells are. */
  isSafe(x: number, y: number): boolean {
    const known = this.knowledge.state[this.knowledge.grid.cell(x, y)];
    return known >= SAFE && known !== OUTSIDE;
  }

  /** Whether a cell has been proved to be a mine so far. */
  isMine(x: number, y: number): boolean {
    return this.knowledge.state[this.knowledge.grid.cell(x, y)] === MINE;
  }

  /** Whether the search's bound on work may have hidden a proof. */
  get isUnsure(): boolean {
    return this.#search?.isUnsure ?? false;
  }

  #searchUntil(isEnough: () => boolean): void {
    (this.#search ??= new Search(this.knowledge, this.proofs)).run(isEnough);
  }

  #best(): number {
    const { reachable, grid, state, exit } = this.knowledge;
    const frontier = this.#frontier;
    while (reachable.length > 0) {
      const cell = reachable.pop()!;
      // Of cells that are equally near, the first in reading order is taken.
      frontier.push(cell, grid.distance(cell, exit) * grid.length + cell);
    }
    while (!frontier.isEmpty && state[frontier.first] !== REACHABLE) frontier.pop();
    return frontier.isEmpty ? NONE : frontier.first;
  }
}

/** A deducer that has been told all that a walker has seen. */
export function deducerFor(
  seen: Omit<SeenField, "position">,
  options?: { readonly explains?: boolean },
): Deducer {
  requireLayout(seen);
  const { width, height, counts } = seen;
  if (counts?.length !== width * height) {
    throw usageError(`counts must have ${width * height} numbers, one for each cell`);
  }
  const deducer = new Deducer(seen, options);
  for (let cell = 0; cell < counts.length; cell++) {
    const count = counts[cell];
    if (count === UNSEEN) continue;
    if (!(count >= 0 && count <= 8)) throw usageError(`a count is from -1 to 8, and not ${count}`);
    deducer.see(cell % width, Math.floor(cell / width), count);
  }
  return deducer;
}
