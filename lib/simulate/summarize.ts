import {
  type Combination,
  COMBINATION_KEYS,
  type CombinationKey,
  combinationOf,
  type RunRow,
  type Summary,
} from "../../formats/runs/rows.ts";
import { type RunRange, RunSet } from "./run_set.ts";
import { RunTotals } from "./run_totals.ts";
import { SummaryBuilder } from "./totals.ts";

/** A combination whose runs are not all there exactly once. */
export interface RunsProblem {
  /** The combination. */
  readonly combination: Combination;
  /** The runs that are absent. */
  readonly missing: readonly RunRange[];
  /** The runs that came more than once. The first of each was counted. */
  readonly repeated: readonly RunRange[];
}

/** What {@linkcode summarizeRuns} finds. */
export interface RunsSummary extends Summary {
  /** Empty when the runs make up whole experiments. */
  readonly problems: readonly RunsProblem[];
}

interface Account {
  readonly totals: RunTotals;
  readonly seen: RunSet;
  readonly repeated: RunSet;
  /** The most runs that any row has promised. */
  runs: number;
}

function problemsOf({ totals, seen, repeated, runs }: Account): RunsProblem[] {
  // A combination stops at its first run without a board, so the later ones are not missed.
  const missing = seen.gaps(totals.failure?.run ?? runs);
  const problem = { combination: totals.combination, missing, repeated: repeated.ranges() };
  return missing.length + problem.repeated.length > 0 ? [problem] : [];
}

/**
 * Joins runs, such as those of several shards in any order, into the summary that one whole
 * simulation gives. It keeps no rows, so there may be any number of them. With `by`, such as
 * `["agent"]`, `pooled` has a row for each value of those keys.
 *
 * @example
 * ```ts
 * import { simulateRuns, summarizeRuns } from "@tauler/tauler";
 *
 * const half = simulateRuns({ game: "carambola", runs: 100, seed: "1", shard: [1, 2] });
 * const { rows, problems } = await summarizeRuns(half);
 * console.log(rows[0].runs, problems[0].missing); // 50 [[51, 100]]
 * ```
 */
export async function summarizeRuns(
  runs: Iterable<RunRow> | AsyncIterable<RunRow>,
  options: { readonly by?: readonly CombinationKey[] } = {},
): Promise<RunsSummary> {
  const accounts = new Map<string, Account>();
  for await (const row of runs) {
    const key = JSON.stringify(COMBINATION_KEYS.map((name) => row[name]));
    let account = accounts.get(key);
    if (!account) {
      const totals = new RunTotals(combinationOf(row));
      accounts.set(key, account = { totals, seen: new RunSet(), repeated: new RunSet(), runs: 0 });
    }
    account.runs = Math.max(account.runs, row.runs);
    if (account.seen.add(row.run)) account.totals.add(row.run, row);
    else account.repeated.add(row.run);
  }
  const all = [...accounts.values()];
  const builder = new SummaryBuilder(options.by);
  for (const { totals } of all) builder.add(totals);
  return { ...builder.summary(), problems: all.flatMap(problemsOf) };
}
