import {
  type Combination,
  MOUSE_KEYS,
  MOUSE_MEANS,
  type RunResult,
  type SummaryFigures,
} from "../../formats/runs/rows.ts";
import { meanInterval, rateInterval } from "./intervals.ts";
import { WorstRuns } from "./worst.ts";

type MoveFigures = Pick<
  SummaryFigures,
  "meanMoves" | "meanMovesLow" | "meanMovesHigh" | "medianMoves"
>;

/** A whole number for each of some keys. Being whole, they add up alike in any order. */
class Sums<Key> extends Map<Key, number> {
  of(key: Key): number {
    return this.get(key) ?? 0;
  }

  add(key: Key, amount: number = 1): void {
    this.set(key, this.of(key) + amount);
  }

  addAll(others: Sums<Key>): void {
    for (const [key, amount] of others) this.add(key, amount);
  }
}

/** Scores are summed in hundredths, which mms never goes below. */
const PARTS = 100;

/** Sums are taken in order of moves, so that the order of the runs cannot touch their rounding. */
function moveFigures(histogram: Sums<number>, wins: number): MoveFigures {
  if (wins === 0) {
    return { meanMoves: null, meanMovesLow: null, meanMovesHigh: null, medianMoves: null };
  }
  const sorted = Float64Array.from(histogram.keys()).sort();
  const sum = (term: (moves: number) => number): number =>
    sorted.reduce((total, moves) => total + term(moves) * histogram.of(moves), 0);
  const ranked = (rank: number): number =>
    sorted.find((moves) => (rank -= histogram.of(moves)) <= 0)!;

  const meanMoves = sum((moves) => moves) / wins;
  const squares = sum((moves) => (moves - meanMoves) * (moves - meanMoves));
  const [meanMovesLow, meanMovesHigh] = wins > 1
    ? meanInterval(meanMoves, squares / (wins - 1), wins)
    : [null, null];
  const medianMoves = (ranked(Math.ceil(wins / 2)) + ranked(Math.floor(wins / 2) + 1)) / 2;
  return { meanMoves, meanMovesLow, meanMovesHigh, medianMoves };
}

/** Sums up the runs of one combination or of several, in any order, without keeping them. */
export class RunTotals<Keys extends Partial<Combination> = Combination> {
  /** The first run that had no board. */
  failure: { readonly run: number; readonly error: string } | null = null;
  readonly worst: WorstRuns = new WorstRuns();
  /** The runs, and those of each outcome and ending. */
  readonly #counts = new Sums<string>();
  /** How many wins took each number of moves. */
  readonly #histogram = new Sums<number>();
  /** The moves of all the wins on boards of each optimum. */
  readonly #movesByOptimum = new Sums<number>();
  /** Each of a mouse's figures, and the runs that have it. */
  readonly #mouseSums = new Sums<string>();
  readonly #mouseRuns = new Sums<string>();

  constructor(readonly combination: Keys) {}

  add(run: number, result: RunResult): void {
    const { outcome, moves, optimum, ending, error = "" } = result;
    if (outcome === "error") return this.#fail({ run, error });
    this.#counts.add("runs");
    this.#counts.add(outcome);
    if (ending) this.#counts.add(ending);
    if (outcome === "won") this.#histogram.add(moves!);
    if (outcome === "won" && optimum) {
      this.#counts.add("measured");
      this.#movesByOptimum.add(optimum, moves!);
    }
    this.worst.add(run, result);
    if (result.score === undefined) return;
    for (const key of MOUSE_KEYS) {
      if (typeof result[key] !== "number") continue;
      this.#mouseSums.add(key, Math.round(result[key] * PARTS));
      this.#mouseRuns.add(key);
    }
  }

  #fail(failure: NonNullable<RunTotals["failure"]>): void {
    if (!this.failure || failure.run < this.failure.run) this.failure = failure;
  }

  /** Takes in another's runs. The pool has an error only while none of its members has a run. */
  merge(other: RunTotals): void {
    if (other.failure) return this.#counts.size === 0 ? this.#fail(other.failure) : undefined;
    this.failure = null;
    this.#counts.addAll(other.#counts);
    this.#histogram.addAll(other.#histogram);
    this.#movesByOptimum.addAll(other.#movesByOptimum);
    this.#mouseSums.addAll(other.#mouseSums);
    this.#mouseRuns.addAll(other.#mouseRuns);
  }

  summary(): Keys & SummaryFigures {
    // The boards that could be made before one failed are the easy ones, so none of them count.
    if (!this.failure) return this.#figures();
    return { ...new RunTotals(this.combination).#figures(), error: this.failure.error };
  }

  #figures(): Keys & SummaryFigures {
    const count = (key: string): number => this.#counts.of(key);
    const [runs, wins] = [count("runs"), count("won")];
    const [winRateLow, winRateHigh] = runs > 0 ? rateInterval(wins, runs) : [null, null];
    return {
      ...this.combination,
      runs,
      wins,
      winRate: runs > 0 ? wins / runs : null,
      winRateLow,
      winRateHigh,
      ...moveFigures(this.#histogram, wins),
      capped: count("capped"),
      lost: count("lost"),
      gaveUp: count("gave-up"),
      ...this.combination.game === "carambola"
        ? { endings: { red: count("red"), corner: count("corner"), cushions: count("cushions") } }
        : { crashed: count("crashed"), meanOverOptimum: this.#meanOverOptimum() },
      ...this.#mouseRuns.size > 0 && this.#mouseMeans(),
    };
  }

  #meanOverOptimum(): number | null {
    const sums = [...this.#movesByOptimum].sort(([a], [b]) => a - b);
    const total = sums.reduce((sum, [optimum, moves]) => sum + moves / optimum, 0);
    return sums.length > 0 ? total / this.#counts.of("measured") : null;
  }

  #mouseMeans(): Partial<SummaryFigures> {
    return Object.fromEntries(MOUSE_KEYS.map((key) => {
      const runs = this.#mouseRuns.of(key);
      return [MOUSE_MEANS[key], runs > 0 ? this.#mouseSums.of(key) / (PARTS * runs) : null];
    }));
  }
}
