import { type Knowledge, MINE, NONE, OUTSIDE, type StepLog, UNKNOWN } from "./knowledge.ts";
import type { Clue, Deduction } from "./reason.ts";

/**
 * Why each fact of a {@linkcode Knowledge} holds. A step is stored as two numbers, and is spelled
 * out only when asked for. Steps count from 1; the ends, which need no proof, have step 0.
 */
export class Proofs implements StepLog {
  /** The step that proved each cell. */
  readonly stepOf: Int32Array;
  /** The count of each visited cell. */
  readonly counts: Uint8Array;
  readonly #knowledge: Knowledge;
  /** For each step, the clue whose neighbours it proved to be mines, and the one for safe cells. */
  readonly #full: Int32Array;
  readonly #spent: Int32Array;
  readonly #searches = new Map<number, { cell: number; clues: readonly number[] }>();
  #steps = 0;

  constructor(knowledge: Knowledge) {
    const { length, width, height } = knowledge.grid;
    this.#knowledge = knowledge;
    this.stepOf = new Int32Array(length);
    this.counts = new Uint8Array(length);
    this.#full = new Int32Array(width * height);
    this.#spent = new Int32Array(width * height);
  }

  get steps(): number {
    return this.#steps;
  }

  /** Opens a step by one clue or two. The one that is absent is `NONE`. */
  begin(full: number, spent: number): void {
    this.#full[++this.#steps] = full;
    this.#spent[this.#steps] = spent;
  }

  /** Notes that the open step proves a cell. */
  add(cell: number): void {
    this.stepOf[cell] = this.#steps;
  }

  addSearched(cell: number, clues: readonly number[]): void {
    this.begin(NONE, NONE);
    this.add(cell);
    this.#searches.set(this.#steps, { cell, clues: clues.toSorted((a, b) => a - b) });
  }

  /** The cells that must be visited before a step. */
  cluesFor(step: number): readonly number[] {
    return this.#searches.get(step)?.clues ??
      [this.#full[step], this.#spent[step]].filter((clue) => clue !== NONE);
  }

  /** The cells that must be proved before a step. */
  factsFor(step: number): number[] {
    const { state } = this.#knowledge;
    const clues = this.#searches.get(step)?.clues;
    if (clues) {
      return clues.flatMap((clue) => this.#beside(clue, NONE))
        .filter((cell) => state[cell] !== UNKNOWN && this.stepOf[cell] < step);
    }
    const [full, spent] = [this.#full[step], this.#spent[step]];
    return [
      ...this.#beside(full, spent).filter((cell) => state[cell] !== MINE),
      ...this.#beside(spent, full).filter((cell) => state[cell] === MINE),
    ];
  }

  /** A step as plain data. */
  deduction(step: number): Deduction {
    const { state, grid } = this.#knowledge;
    const search = this.#searches.get(step);
    const [full, spent] = [this.#full[step], this.#spent[step]];
    const near = search
      ? [search.cell]
      : [...this.#beside(full, spent), ...this.#beside(spent, full)];
    const proved = near.filter((cell) => this.stepOf[cell] === step);
    return {
      safe: proved.filter((cell) => state[cell] !== MINE).map((cell) => grid.position(cell)),
      mines: proved.filter((cell) => state[cell] === MINE).map((cell) => grid.position(cell)),
      reason: search
        ? { kind: "search", clues: search.clues.map((clue) => this.#clue(clue)) }
        : this.#ruleReason(full, spent),
    };
  }

  #ruleReason(full: number, spent: number): Deduction["reason"] {
    if (spent === NONE) return { kind: "full", clue: this.#clue(full) };
    const { state, grid } = this.#knowledge;
    const clue = this.#clue(spent);
    const mines = this.#beside(spent, full).filter((cell) => state[cell] === MINE)
      .map((cell) => grid.position(cell));
    if (full !== NONE) {
      const shared = clue.count - mines.length;
      return { kind: "pair", clue, other: this.#clue(full), shared, mines };
    }
    return clue.count === 0 ? { kind: "zero", clue } : { kind: "satisfied", clue, mines };
  }

  #clue(cell: number): Clue {
    return { at: this.#knowledge.grid.position(cell), count: this.counts[cell] };
  }

  /** The neighbours of a clue that do not touch another. */
  #beside(clue: number, other: number): number[] {
    const { state, grid: { around } } = this.#knowledge;
    const cells: number[] = [];
    for (let bit = 0; bit < 8 && clue !== NONE; bit++) {
      const cell = clue + around[bit];
      const isShared = other !== NONE && (cell === other || around.includes(cell - other));
      if (state[cell] !== OUTSIDE && !isShared) cells.push(cell);
    }
    return cells;
  }
}
