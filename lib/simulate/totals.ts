import type { Combination, RunResult, SummaryRow } from "../../formats/runs/rows.ts";
import { meanInterval, rateInterval } from "./intervals.ts";
import type { Group } from "./plan.ts";
import type { PlayedRun } from "./play_run.ts";

type MoveFigures = Pick<SummaryRow, "meanMoves" | "meanMovesLow" | "meanMovesHigh" | "medianMoves">;

/** How many wins took each number of moves. */
type Histogram = Map<number, number>;

/** Sums are taken in order of moves, so that the order of the runs cannot touch their rounding. */
function moveFigures(histogram: Histogram, wins: number): MoveFigures {
  if (wins === 0) {
    return { meanMoves: null, meanMovesLow: null, meanMovesHigh: null, medianMoves: null };
  }
  const sorted = Float64Array.from(histogram.keys()).sort();
  const sum = (term: (moves: number) => number): number =>
    sorted.reduce((total, moves) => total + term(moves) * histogram.get(moves)!, 0);
  const ranked = (rank: number): number =>
    sorted.find((moves) => (rank -= histogram.get(moves)!) <= 0)!;

  const meanMoves = sum((moves) => moves) / wins;
  const squares = sum((moves) => (moves - meanMoves) * (moves - meanMoves));
  const [meanMovesLow, meanMovesHigh] = wins > 1
    ? meanInterval(meanMoves, squares / (wins - 1), wins)
    : [null, null];
  const medianMoves = (ranked(Math.ceil(wins / 2)) + ranked(Math.floor(wins / 2) + 1)) / 2;
  return { meanMoves, meanMovesLow, meanMovesHigh, medianMoves };
}

/** Sums up one combination's runs, in any order, without keeping them. */
export class RunTotals {
  /** The first run that had no board. */
  failure: { readonly run: number; readonly error: string } | null = null;
  #runs = 0;
  readonly #outcomes = { "won": 0, "lost": 0, "gave-up": 0, "capped": 0 };
  readonly #endings = { red: 0, corner: 0, cushions: 0 };
  readonly #histogram: Histogram = new Map();

  constructor(readonly combination: Combination) {}

  add(run: number, { outcome, moves, ending, error = "" }: RunResult): void {
    if (outcome === "error") {
      if (!this.failure || run < this.failure.run) this.failure = { run, error };
      return;
    }
    this.#runs++;
    this.#outcomes[outcome]++;
    if (ending) this.#endings[ending]++;
    if (outcome === "won") this.#histogram.set(moves!, (this.#histogram.get(moves!) ?? 0) + 1);
  }

  summary(): SummaryRow {
    // The boards that could be made before one failed are the easy ones, so none of them count.
    if (!this.failure) return this.#figures();
    return { ...new RunTotals(this.combination).#figures(), error: this.failure.error };
  }

  #figures(): SummaryRow {
    const runs = this.#runs;
    const { won: wins, lost, "gave-up": gaveUp, capped } = this.#outcomes;
    const [winRateLow, winRateHigh] = runs > 0 ? rateInterval(wins, runs) : [null, null];
    return {
      ...this.combination,
      runs,
      wins,
      winRate: runs > 0 ? wins / runs : null,
      winRateLow,
      winRateHigh,
      ...moveFigures(this.#histogram, wins),
      capped,
      lost,
      gaveUp,
      ...(this.combination.game === "carambola" && { endings: { ...this.#endings } }),
    };
  }
}

/** Sums up a simulation whose groups come one after another. Only the latest has histograms. */
export class ExperimentTotals {
  readonly #finished: SummaryRow[] = [];
  #group: Group | null = null;
  #current: RunTotals[] = [];

  add({ group, run, results }: PlayedRun): void {
    if (group !== this.#group) {
      this.#finished.push(...this.#current.map((totals) => totals.summary()));
      this.#current = group.combinations.map((combination) => new RunTotals(combination));
      this.#group = group;
    }
    results.forEach((result, at) => this.#current[at].add(run, result));
  }

  /** A row for each combination that has begun. */
  summary(): SummaryRow[] {
    return [...this.#finished, ...this.#current.map((totals) => totals.summary())];
  }
}
