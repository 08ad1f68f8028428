import type { FieldDraft } from "./draft.ts";
import { Knowledge, UNKNOWN, VISITED } from "../deduce/knowledge.ts";

/** Redraws in a row that may prove nothing before a repair is given up. */
const PATIENCE = 2000;

/**
 * Walks a draft as a careful player would, and can mend it where that player is stuck.
 *
 * It draws random numbers only once the rules have stalled, when what is known does not depend on the
 * order in which it was found. So a seed's field does not depend on that order either.
 */
export class CarefulWalk {
  /** The redraws that repairs have made. */
  work: number = 0;
  readonly #draft: FieldDraft;
  readonly #knowledge: Knowledge;
  /** For each cell of the route that a repair follows, its place on it from 1; else 0. */
  #places: Int32Array | null = null;
  /** The place of the furthest visited cell of that route. */
  #furthest = 0;

  constructor(draft: FieldDraft) {
    this.#draft = draft;
    this.#knowledge = new Knowledge(draft.layout);
  }

  /** Whether the rules lead across the draft as it stands. */
  crosses(): boolean {
    this.#knowledge.forget();
    this.#knowledge.reachable.push(this.#draft.entry);
    return this.#advance();
  }

  /**
   * Makes the rules lead across a draft that has a safe route. Where they stall furthest along it,
   * an unknown cell trades its content with a random unknown cell, until something follows. That is
   * a redraw on a small scale: it adds mines as well as taking them, and keeps their total.
   */
  repair(route: readonly number[]): boolean {
    const places = this.#places = new Int32Array(this.#draft.grid.length);
    route.forEach((cell, at) => places[cell] = at + 1);
    this.#furthest = 0;
    if (this.crosses()) return true;
    const pool = Array.from(this.#draft.sites);
    for (let tries = 0; tries < PATIENCE; tries++) {
      const stuckAt = this.#furthest;
      this.work++;
      if (!this.#trade(this.#cellToRedraw(route[stuckAt]), this.#drawFrom(pool))) continue;
      if (this.#advance()) return true;
      if (this.#furthest > stuckAt) tries = 0;
    }
    return false;
  }

  /** Visits every cell that the rules prove, until it meets the exit. */
  #advance(): boolean {
    const knowledge = this.#knowledge;
    const { reachable, exit } = knowledge;
    const places = this.#places;
    for (knowledge.deduce(); reachable.length > 0; knowledge.deduce()) {
      const cell = reachable.pop()!;
      if (cell === exit) return true;
      knowledge.visit(cell, this.#draft.countAt(cell));
      if (places && places[cell] > this.#furthest) this.#furthest = places[cell];
    }
    return false;
  }

  #isLoose(cell: number): boolean {
    return this.#knowledge.state[cell] === UNKNOWN && this.#places![cell] === 0;
  }

  /** A loose neighbour of one of the clues beside the route's next cell. */
  #cellToRedraw(next: number): number {
    const { grid: { around }, random } = this.#draft;
    for (;;) {
      const clue = next + around[random.below(8)];
      if (this.#knowledge.state[clue] !== VISITED) continue;
      const cell = clue + around[random.below(8)];
      if (this.#isLoose(cell)) return cell;
    }
  }

  /** A random loose cell. The pool sheds the others as it meets them. */
  #drawFrom(pool: number[]): number {
    for (;;) {
      const at = this.#draft.random.below(pool.length);
      if (this.#isLoose(pool[at])) return pool[at];
      pool[at] = pool[pool.length - 1];
      pool.pop();
    }
  }

  #trade(cell: number, other: number): boolean {
    const { mines } = this.#draft;
    const gain = mines[other] - mines[cell];
    if (gain === 0) return false;
    mines[cell] += gain;
    mines[other] -= gain;
    this.#knowledge.amend(cell, gain);
    this.#knowledge.amend(other, -gain);
    return true;
  }
}
