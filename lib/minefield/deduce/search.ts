import { Arrangement, type Feasibility } from "./arrangement.ts";
import { type Knowledge, MINE, SAFE, UNKNOWN } from "./knowledge.ts";
import type { Proofs } from "./proofs.ts";
import { tangleOf } from "./tangle.ts";

/** Work is counted in clues looked at, so that an answer is the same on every machine. */
const WORK_FOR_ONE_ATTEMPT = 2_000_000;
const WORK_TO_BEGIN_WITH = 20_000_000;
const WORK_FOR_EACH_CLUE = 2_000;

/**
 * Finds all that follows from the counts, however many of them it takes. A cell is proved when no
 * arrangement of mines fits the counts with that cell the other way round.
 */
export class Search {
  readonly #knowledge: Knowledge;
  readonly #arrangement: Arrangement;
  /** Clues that have changed, the newest last. */
  readonly #agenda: number[] = [];
  /** 1 for those of them whose tangles have not been searched since. */
  readonly #isDue: Uint8Array;
  /** The cells that the bound on work left without an answer. */
  readonly #abandoned = new Set<number>();
  #fitsEveryClue = true;
  #work = WORK_TO_BEGIN_WITH;

  constructor(knowledge: Knowledge, private readonly proofs: Proofs | null) {
    this.#knowledge = knowledge;
    this.#arrangement = new Arrangement(knowledge);
    this.#isDue = new Uint8Array(knowledge.grid.length);
  }

  /** Whether the bound on work may have hidden a proof. */
  get isUnsure(): boolean {
    const { state } = this.#knowledge;
    return !this.#fitsEveryClue || [...this.#abandoned].some((cell) => state[cell] === UNKNOWN);
  }

  /** Proves cells until `isEnough` or nothing more follows. The rules must have stalled. */
  run(isEnough: () => boolean): void {
    const knowledge = this.#knowledge;
    this.#takeInChanges();
    while (this.#agenda.length > 0 && !isEnough()) {
      const first = this.#agenda.pop()!;
      if (!this.#isDue[first]) continue;
      const { clues, cells } = tangleOf(knowledge, first, new Set());
      for (const clue of clues) this.#isDue[clue] = 0;
      this.#work -= clues.length;
      this.#searchCells(cells);
    }
    // What was proved just now followed from the counts, so it upsets no arrangement or answer.
    knowledge.takeChanged();
  }

  #takeInChanges(): void {
    const changed = this.#knowledge.takeChanged().filter((clue) => this.#knowledge.unknown[clue]);
    this.#work += changed.length * WORK_FOR_EACH_CLUE;
    for (const clue of changed) {
      this.#agenda.push(clue);
      this.#isDue[clue] = this.#arrangement.excused[clue] = 1;
    }
    for (const clue of changed) {
      if (this.#attempt("fit", clue) !== "possible") this.#fitsEveryClue = false;
    }
  }

  #searchCells(cells: readonly number[]): void {
    const knowledge = this.#knowledge;
    const arrangement = this.#arrangement;
    const seenBothWays = new Set<number>();
    for (const cell of cells) {
      this.#abandoned.delete(cell);
      if (knowledge.state[cell] !== UNKNOWN || seenBothWays.has(cell)) continue;
      const answer = this.#work > 0 ? this.#attempt("flip", cell) : "unsettled";
      if (answer === "unsettled") this.#abandoned.add(cell);
      else if (answer === "possible") {
        arrangement.moved.forEach((moved) => seenBothWays.add(moved));
      } else {
        this.proofs?.addSearched(cell, [...arrangement.objectors]);
        knowledge.settle(cell, arrangement.mines[cell] ? MINE : SAFE);
        knowledge.deduceAll();
      }
    }
  }

  #attempt(action: "fit" | "flip", cell: number): Feasibility {
    const allowance = Math.min(this.#work, WORK_FOR_ONE_ATTEMPT);
    this.#arrangement.allowance = allowance;
    const answer = this.#arrangement[action](cell);
    this.#work -= allowance - this.#arrangement.allowance;
    return answer;
  }
}
