import type { RunResult, SummaryRow, WorstBoard } from "../../formats/runs/rows.ts";
import { combinationOf } from "../../formats/runs/rows.ts";

const WORST_NAMED = 3;

interface RankedRun {
  readonly run: number;
  readonly result: RunResult;
  readonly badness: number;
}

/** Above 1 for a run that could have gone better. A board that nobody can win is nobody's fault. */
function badnessOf({ outcome, moves, optimum }: RunResult): number {
  if (outcome === "crashed") return Infinity;
  if (!optimum) return 0;
  return outcome === "won" ? moves! / optimum : Number.MAX_VALUE;
}

/** The few worst runs of a combination, whatever the order in which they come. */
export class WorstRuns {
  readonly runs: RankedRun[] = [];

  add(run: number, result: RunResult): void {
    const badness = badnessOf(result);
    if (badness <= 1) return;
    const { runs } = this;
    let at = runs.length;
    const beats = (other: RankedRun): boolean =>
      badness > other.badness || (badness === other.badness && run < other.run);
    while (at > 0 && beats(runs[at - 1])) at--;
    if (at === WORST_NAMED) return;
    runs.splice(at, 0, { run, result, badness });
    runs.length = Math.min(runs.length, WORST_NAMED);
  }
}

/** A combination's worst boards. A file's level is one board, however many runs it had. */
export function boardsOf(row: SummaryRow, { runs }: WorstRuns): WorstBoard[] {
  const combination = combinationOf(row);
  if (row.file === undefined) {
    return runs.map(({ run, result: { outcome }, badness }) => {
      const isWon = outcome === "won";
      return {
        combination,
        run,
        outcome,
        winRate: Number(isWon),
        overOptimum: isWon ? badness : null,
      };
    });
  }
  return runs.slice(0, 1).map(({ result: { outcome } }) => (
    { combination, run: null, outcome, winRate: row.winRate!, overOptimum: row.meanOverOptimum! }
  ));
}

/** The worst few of some boards. Of equals, the earlier comes first. */
export function worstOf(boards: readonly WorstBoard[]): WorstBoard[] {
  const crashes = (board: WorstBoard): number => Number(board.outcome === "crashed");
  return boards.toSorted((a, b) =>
    crashes(b) - crashes(a) || a.winRate - b.winRate || (b.overOptimum ?? 0) - (a.overOptimum ?? 0)
  ).slice(0, WORST_NAMED);
}
