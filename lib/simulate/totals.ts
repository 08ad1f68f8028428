import { usageError } from "../../formats/error.ts";
import {
  type Combination,
  COMBINATION_KEYS,
  type CombinationKey,
  type Summary,
  type SummaryRow,
  type WorstBoard,
} from "../../formats/runs/rows.ts";
import type { Group } from "./plan.ts";
import type { PlayedRun } from "./play_run.ts";
import { RunTotals } from "./run_totals.ts";
import { boardsOf, worstOf } from "./worst.ts";

/** Refuses to pool by a key that none of the combinations has. */
export function requireKeys(by: readonly string[], combinations: readonly Combination[]): void {
  const present = COMBINATION_KEYS.filter((key) => combinations.some((one) => key in one));
  const absent = by.find((key) => !present.includes(key as CombinationKey));
  if (absent === undefined || combinations.length === 0) return;
  throw usageError(
    `these runs have no ${absent} to sum up by`,
    `choose from ${present.join(", ")}`,
  );
}

/** Makes a summary of combinations as they are finished. With `by`, it pools all other keys. */
export class SummaryBuilder {
  readonly #rows: SummaryRow[] = [];
  readonly #pools = new Map<string, RunTotals>();
  readonly #worst = new Map<string | undefined, WorstBoard[]>();

  constructor(private readonly by?: readonly CombinationKey[]) {}

  add(totals: RunTotals): void {
    const row = totals.summary();
    this.#rows.push(row);
    const boards = totals.failure ? [] : boardsOf(row, totals.worst);
    this.#worst.set(row.agent, worstOf([...this.#worst.get(row.agent) ?? [], ...boards]));
    if (!this.by) return;
    const name = JSON.stringify(this.by.map((key) => row[key]));
    if (!this.#pools.has(name)) this.#pools.set(name, new RunTotals(totals.combination));
    this.#pools.get(name)!.merge(totals);
  }

  summary(): Summary {
    const { by } = this;
    const rows = this.#rows;
    const worst = [...this.#worst.values()].flat();
    if (!by) return { rows, pooled: null, worst };
    requireKeys(by, rows);
    const isPooled = (key: CombinationKey): boolean =>
      !by.includes(key) && rows.some((row) => row[key] !== rows[0][key]);
    const dropped = COMBINATION_KEYS.filter(isPooled);
    const pooled = [...this.#pools.values()].map((pool) => {
      const row = pool.summary();
      for (const key of dropped) delete row[key];
      return row;
    });
    return { rows, pooled, worst };
  }
}

/** Sums up a simulation whose groups come one after another. Only the latest has histograms. */
export class ExperimentTotals {
  readonly #builder: SummaryBuilder;
  #group: Group | null = null;
  #current: RunTotals[] = [];

  constructor(by?: readonly CombinationKey[]) {
    this.#builder = new SummaryBuilder(by);
  }

  add({ group, run, results }: PlayedRun): void {
    if (group !== this.#group) {
      this.#finishGroup();
      this.#current = group.combinations.map((combination) => new RunTotals(combination));
      this.#group = group;
    }
    results.forEach((result, at) => this.#current[at].add(run, result));
  }

  #finishGroup(): void {
    for (const totals of this.#current.splice(0)) this.#builder.add(totals);
  }

  /** Ends the adding, and sums up each combination that has begun. */
  finish(): Summary {
    this.#finishGroup();
    return this.#builder.summary();
  }
}
