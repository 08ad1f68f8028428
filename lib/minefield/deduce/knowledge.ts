import type { FieldLayout } from "../../../formats/minefield/minefield.ts";
import { AROUND, firstOf, Grid, SIZE_OF } from "../grid.ts";

/** What is known of a cell. From `SAFE` on, it is no mine. */
export const UNKNOWN = 0;
export const MINE = 1;
export const SAFE = 2;
/** Safe, and one step from a visited cell. */
export const REACHABLE = 3;
export const VISITED = 4;
export const OUTSIDE = 5;

/** No cell: number 0 is always in a grid's margin. */
export const NONE = 0;

/** The 24 places of a count that shares neighbours with another: `n` and `23 - n` are opposite. */
const PARTNERS = Array.from(
  { length: 25 },
  (_, at) => [at % 5 - 2, Math.floor(at / 5) - 2] as const,
)
  .filter(([x, y]) => x !== 0 || y !== 0);

/** For each partner, the set of a cell's neighbours that are the partner's too. */
const SHARED = Uint8Array.from(PARTNERS, ([px, py]) =>
  AROUND.reduce(
    (set, [x, y], bit) => Math.abs(x - px) <= 1 && Math.abs(y - py) <= 1 ? set | 1 << bit : set,
    0,
  ));

/** The lists that a changed count waits on, as bits. */
const [ALONE, IN_PAIRS, FOR_SEARCH] = [1, 2, 4];

/** Hears of each deduction: first the clues that it rests on, then each cell that it proves. */
export interface StepLog {
  begin(full: number, spent: number): void;
  add(cell: number): void;
}

/**
 * What follows from the counts seen so far by two rules: one count alone, and two counts that share
 * neighbours. It never sees a mine. A visited cell is called a clue.
 *
 * Whatever their order, the rules end at the same facts. Seeded fields depend on exactly those
 * facts, so this class may get faster but must never get cleverer: that is the search's job.
 */
export class Knowledge {
  readonly grid: Grid;
  readonly entry: number;
  readonly exit: number;
  readonly state: Uint8Array;
  /** For each clue, the set of its neighbours that are unknown. For other cells, none. */
  readonly unknown: Uint8Array;
  /** For each clue, the mines among those. */
  readonly missing: Int8Array;
  /** Cells that have become `REACHABLE`, for the walker to take. */
  readonly reachable: number[] = [];
  /** Where to note why each fact holds, if anyone will ask. */
  log: StepLog | null = null;
  readonly #blank: Uint8Array;
  readonly #partners: Int32Array;
  readonly #waiting: Uint8Array;
  readonly #alone: number[] = [];
  readonly #inPairs: number[] = [];
  readonly #forSearch: number[] = [];

  constructor(layout: FieldLayout) {
    const grid = this.grid = new Grid(layout);
    this.entry = grid.cell(...layout.entry);
    this.exit = grid.cell(...layout.exit);
    this.#blank = grid.filled(UNKNOWN, OUTSIDE);
    this.#blank[this.entry] = this.#blank[this.exit] = SAFE;
    this.state = this.#blank.slice();
    this.unknown = new Uint8Array(grid.length);
    this.missing = new Int8Array(grid.length);
    this.#waiting = new Uint8Array(grid.length);
    this.#partners = new Int32Array(PARTNERS.map((offset) => grid.offset(offset)));
  }

  /** Goes back to before the first count. */
  forget(): void {
    this.state.set(this.#blank);
    this.unknown.fill(0);
    this.#waiting.fill(0);
    this.reachable.length =
      this.#alone.length =
      this.#inPairs.length =
      this.#forSearch.length =
        0;
  }

  /** Takes in the count of a cell that was not yet visited. */
  visit(cell: number, count: number): void {
    const { state, grid: { around, steps } } = this;
    if (state[cell] === UNKNOWN) this.settle(cell, SAFE);
    state[cell] = VISITED;
    let unknown = 0;
    for (let bit = 0; bit < 8; bit++) {
      const known = state[cell + around[bit]];
      if (known === UNKNOWN) unknown |= 1 << bit;
      else if (known === MINE) count--;
    }
    this.unknown[cell] = unknown;
    this.missing[cell] = count;
    if (unknown !== 0) this.#changed(cell);
    for (let direction = 0; direction < 4; direction++) {
      if (state[cell + steps[direction]] === SAFE) this.#reach(cell + steps[direction]);
    }
  }

  /** Takes in that an unknown cell is a `MINE` or `SAFE`. */
  settle(cell: number, fact: number): void {
    const { state, unknown, grid: { around, steps } } = this;
    state[cell] = fact;
    for (let bit = 0; bit < 8; bit++) {
      const clue = cell - around[bit];
      if (unknown[clue] === 0) continue;
      if (fact === MINE) this.missing[clue]--;
      if ((unknown[clue] ^= 1 << bit) !== 0) this.#changed(clue);
    }
    if (fact === MINE) return;
    for (let direction = 0; direction < 4; direction++) {
      if (state[cell + steps[direction]] === VISITED) return this.#reach(cell);
    }
  }

  /**
   * Corrects the counts around an unknown cell that has gained (1) or lost (-1) a mine. Every fact
   * still follows: a rule that left this cell unknown either did not involve it, or took the
   * difference of two counts that both include it.
   */
  amend(cell: number, change: number): void {
    for (let bit = 0; bit < 8; bit++) {
      const clue = cell - this.grid.around[bit];
      if (this.unknown[clue] === 0) continue;
      this.missing[clue] += change;
      this.#changed(clue);
    }
  }

  /** Applies the rules, the simpler first, until a cell is reachable or nothing more follows. */
  deduce(): void {
    do this.#deduceAlone(); while (this.reachable.length === 0 && this.#deduceFromNextPair());
  }

  /** Applies the rules until nothing more follows. */
  deduceAll(): void {
    do this.#deduceAlone(); while (this.#deduceFromNextPair());
  }

  /** The clues that are new or changed since this was last called. */
  takeChanged(): number[] {
    for (const clue of this.#forSearch) this.#waiting[clue] &= ~FOR_SEARCH;
    return this.#forSearch.splice(0);
  }

  #deduceAlone(): void {
    while (this.#alone.length > 0) {
      const clue = this.#alone.pop()!;
      const unknown = this.unknown[clue];
      const missing = this.missing[clue];
      // A clue with nothing unknown never changes again, so its waiting bits can stay as they are.
      if (unknown === 0) continue;
      if (missing === 0 || missing === SIZE_OF[unknown]) {
        if (missing === 0) this.#conclude(NONE, 0, clue, unknown);
        else this.#conclude(clue, unknown, NONE, 0);
        continue;
      }
      const waiting = this.#waiting[clue];
      if (!(waiting & IN_PAIRS)) this.#inPairs.push(clue);
      if (!(waiting & FOR_SEARCH)) this.#forSearch.push(clue);
      this.#waiting[clue] = IN_PAIRS | FOR_SEARCH;
    }
  }

  /** Tries one changed clue with its partners. Says whether there was one to try. */
  #deduceFromNextPair(): boolean {
    if (this.#inPairs.length === 0) return false;
    const { unknown, missing } = this;
    const clue = this.#inPairs[this.#inPairs.length - 1];
    for (let at = 0; at < PARTNERS.length && unknown[clue] !== 0; at++) {
      const partner = clue + this.#partners[at];
      if (unknown[partner] === 0 || (unknown[clue] & SHARED[at]) === 0) continue;
      const own = unknown[clue] & ~SHARED[at];
      const theirs = unknown[partner] & ~SHARED[PARTNERS.length - 1 - at];
      if ((own | theirs) === 0) continue;
      // Shared mines are in both counts, so only the cells outside can make the difference.
      const surplus = missing[clue] - missing[partner];
      if (surplus === SIZE_OF[own]) this.#conclude(clue, own, partner, theirs);
      else if (-surplus === SIZE_OF[theirs]) this.#conclude(partner, theirs, clue, own);
      else continue;
      // The simpler rule gets its turn before this clue goes on.
      return true;
    }
    this.#inPairs.pop();
    this.#waiting[clue] &= ~IN_PAIRS;
    return true;
  }

  /** One deduction: some neighbours of the `full` clue are mines, and some of `spent` are safe. */
  #conclude(full: number, mines: number, spent: number, safe: number): void {
    const { around } = this.grid;
    this.log?.begin(full, spent);
    for (; mines !== 0; mines &= mines - 1) this.#prove(full + around[firstOf(mines)], MINE);
    for (; safe !== 0; safe &= safe - 1) this.#prove(spent + around[firstOf(safe)], SAFE);
  }

  #prove(cell: number, fact: number): void {
    this.log?.add(cell);
    this.settle(cell, fact);
  }

  #changed(clue: number): void {
    if (this.#waiting[clue] & ALONE) return;
    this.#waiting[clue] |= ALONE;
    this.#alone.push(clue);
  }

  #reach(cell: number): void {
    this.state[cell] = REACHABLE;
    this.reachable.push(cell);
  }
}
