import { firstOf, SIZE_OF } from "../grid.ts";
import { type Knowledge, NONE } from "./knowledge.ts";

/** How an attempt to rearrange the mines ended. */
export type Feasibility = "possible" | "impossible" | "unsettled";

/** What a cell is supposed to be during an attempt. The last two are 1 more than its mines. */
const [OPEN, CLEAR, MINED] = [0, 1, 2];

/** A branch ends in one of these, or in a contradiction: a bit for each choice that led to it. */
const [FITS, GAVE_UP] = [-1, -2];
/** Choices from this depth on share a bit. */
const LAST_BIT = 29;
const DEEPEST = 1000;

/**
 * One way to lay mines on the unknown cells that fits the counts. It is made up from the counts, and
 * need not be the true one. It is changed by backtracking outwards from one spot until all fits
 * again, so the cost follows the size of the change and not the size of the field.
 */
export class Arrangement {
  /** 1 where this arrangement has a mine. */
  readonly mines: Uint8Array;
  /** 1 for a clue that it is not yet required to fit. */
  readonly excused: Uint8Array;
  /** The clues that the next attempts may look at. They count it down. */
  allowance: number = 0;
  /** After "possible", the cells that changed. */
  moved: number[] = [];
  /** After "impossible", the clues that show it. */
  readonly objectors: Set<number> = new Set();
  readonly #knowledge: Knowledge;
  readonly #supposed: Uint8Array;
  /** The supposed cells, in order. */
  readonly #trail: number[] = [];
  /** For each of those, the clue that forced it, or minus the bit of the choice that it was. */
  readonly #causes: number[] = [];

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
    this.mines = new Uint8Array(knowledge.grid.length);
    this.excused = new Uint8Array(knowledge.grid.length);
    this.#supposed = new Uint8Array(knowledge.grid.length);
  }

  /** Tries to fit an excused clue too. */
  fit(clue: number): Feasibility {
    this.excused[clue] = 0;
    if (this.#excess(clue) === 0) return "possible";
    const answer = this.#conclude(this.#branch(clue, 0, 0));
    if (answer !== "possible") this.excused[clue] = 1;
    return answer;
  }

  /** Tries to make a cell the opposite of what it is here. */
  flip(cell: number): Feasibility {
    this.objectors.clear();
    const outcome = this.#suppose(cell, this.mines[cell] ? CLEAR : MINED, 0);
    return this.#conclude(outcome === FITS ? this.#branch(NONE, 0, 0) : outcome);
  }

  #conclude(outcome: number): Feasibility {
    if (outcome === FITS) {
      this.moved = this.#trail.filter((cell) => this.#supposed[cell] - CLEAR !== this.mines[cell]);
      for (const cell of this.moved) this.mines[cell] ^= 1;
    }
    this.#retreat(0);
    return outcome === FITS ? "possible" : outcome === GAVE_UP ? "unsettled" : "impossible";
  }

  /** Mends `first`, and the clues around the trail from `checked` on, by trying a cell both ways. */
  #branch(first: number, checked: number, depth: number): number {
    const trail = this.#trail;
    let clue = first !== NONE && this.#excess(first) !== 0 ? first : NONE;
    while (clue === NONE && checked < trail.length) {
      clue = this.#misfitAround(trail[checked]);
      if (clue === NONE) checked++;
    }
    if (clue === NONE) return FITS;
    if (this.allowance < 0 || depth > DEEPEST) return GAVE_UP;
    const cell = this.#cellToChange(clue);
    const bit = 1 << Math.min(depth, LAST_BIT);
    const length = trail.length;
    let blamed = 0;
    for (const value of this.mines[cell] ? [CLEAR, MINED] : [MINED, CLEAR]) {
      let outcome = this.#suppose(cell, value, bit);
      if (outcome === FITS) outcome = this.#branch(first, checked, depth + 1);
      if (outcome < 0) return outcome;
      this.#retreat(length);
      // A contradiction that owes nothing to this choice would only come again.
      if (!(outcome & bit)) return outcome;
      blamed |= outcome;
    }
    return depth <= LAST_BIT ? blamed & ~bit : blamed;
  }

  /** Supposes a cell, and all that single counts then force. */
  #suppose(cell: number, value: number, choice: number): number {
    const { unknown, grid: { around } } = this.#knowledge;
    const trail = this.#trail;
    this.#extend(cell, value, -choice);
    for (let at = trail.length - 1; at < trail.length; at++) {
      for (let bit = 0; bit < 8; bit++) {
        const clue = trail[at] + around[bit];
        if (unknown[clue] !== 0 && !this.#enforce(clue)) return this.#blame(clue);
      }
    }
    return FITS;
  }

  /** Supposes what a clue forces. Says whether the clue can still be met. */
  #enforce(clue: number): boolean {
    const { around } = this.#knowledge.grid;
    let missing = this.#knowledge.missing[clue];
    let open = 0;
    this.allowance--;
    for (let rest = this.#knowledge.unknown[clue]; rest !== 0; rest &= rest - 1) {
      const value = this.#supposed[clue + around[firstOf(rest)]];
      if (value === OPEN) open |= rest & -rest;
      else if (value === MINED) missing--;
    }
    if (missing !== 0 && missing !== SIZE_OF[open]) return missing > 0 && missing < SIZE_OF[open];
    for (; open !== 0; open &= open - 1) {
      this.#extend(clue + around[firstOf(open)], missing === 0 ? CLEAR : MINED, clue);
    }
    return true;
  }

  /** Traces a contradiction back to the choices that caused it, noting the clues on the way. */
  #blame(contradicted: number): number {
    const { around } = this.#knowledge.grid;
    const involved = new Set<number>();
    const involve = (clue: number): void => {
      this.objectors.add(clue);
      for (let rest = this.#knowledge.unknown[clue]; rest !== 0; rest &= rest - 1) {
        involved.add(clue + around[firstOf(rest)]);
      }
    };
    involve(contradicted);
    this.allowance -= this.#trail.length;
    let choices = 0;
    for (let at = this.#trail.length - 1; at >= 0; at--) {
      if (!involved.has(this.#trail[at])) continue;
      if (this.#causes[at] > 0) involve(this.#causes[at]);
      else choices |= -this.#causes[at];
    }
    return choices;
  }

  /** The mines too many around a clue, with the suppositions laid over the arrangement. */
  #excess(clue: number): number {
    const { unknown, missing, grid: { around } } = this.#knowledge;
    if (unknown[clue] === 0) return 0;
    let excess = -missing[clue];
    for (let rest = unknown[clue]; rest !== 0; rest &= rest - 1) {
      const cell = clue + around[firstOf(rest)];
      excess += this.#supposed[cell] === OPEN ? this.mines[cell] : this.#supposed[cell] - CLEAR;
    }
    return excess;
  }

  #misfitAround(cell: number): number {
    for (let bit = 0; bit < 8; bit++) {
      const clue = cell + this.#knowledge.grid.around[bit];
      if (!this.excused[clue] && this.#excess(clue) !== 0) return clue;
    }
    return NONE;
  }

  /** An open neighbour of a misfit clue, if possible one whose change brings the clue closer. */
  #cellToChange(clue: number): number {
    const wanted = this.#excess(clue) > 0 ? 1 : 0;
    let found = NONE;
    for (let rest = this.#knowledge.unknown[clue]; rest !== 0; rest &= rest - 1) {
      const cell = clue + this.#knowledge.grid.around[firstOf(rest)];
      if (this.#supposed[cell] !== OPEN) continue;
      found = cell;
      if (this.mines[cell] === wanted) break;
    }
    return found;
  }

  #extend(cell: number, value: number, cause: number): void {
    this.#supposed[cell] = value;
    this.#trail.push(cell);
    this.#causes.push(cause);
  }

  #retreat(length: number): void {
    while (this.#trail.length > length) {
      this.#supposed[this.#trail.pop()!] = OPEN;
      this.#causes.pop();
    }
  }
}
