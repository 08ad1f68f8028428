import { ENDINGS } from "../../formats/carambola/shot.ts";
import { caption, describe, keyLabel, sharedRuns, varyingKeys } from "../../formats/runs/labels.ts";
import type { CombinationKey, PooledRow, Summary, WorstBoard } from "../../formats/runs/rows.ts";
import { grouped } from "../../formats/wording.ts";
import { type Look, visible } from "../terminal/style.ts";
import { type Column, tableLines } from "../terminal/table.ts";

const NO_FIGURE = "-";

function fixed(value: number, decimals: number): string {
  const [whole, fraction] = value.toFixed(decimals).split(".");
  return grouped(Number(whole)) + (fraction ? `.${fraction}` : "");
}

/** About the decimals that the runs can vouch for: one more for each hundred times as many. */
function rateDecimals(rows: readonly PooledRow[]): number {
  const runs = rows.reduce((most, row) => Math.max(most, row.runs), 1);
  return Math.max(1, Math.ceil(String(runs - 1).length / 2) - 1);
}

/** A rate gets more decimals where it needs them not to pass for none or all. */
function percentage(rate: number, decimals: number): string {
  const text = fixed(rate * 100, decimals);
  const misleads = Number(text) % 100 === 0 && rate > 0 && rate < 1;
  return misleads ? percentage(rate, decimals + 1) : text;
}

/** The agent comes last, since the agents that meet the same boards are next to each other. */
function keyColumns(rows: readonly PooledRow[]): Column<PooledRow>[] {
  const keys = varyingKeys(rows).toSorted((a, b) => Number(a === "agent") - Number(b === "agent"));
  return keys.map((key: CombinationKey) => ({
    heading: keyLabel(key),
    cell: (row) => visible(String(row[key] ?? NO_FIGURE)),
  }));
}

function figureColumns(
  rows: readonly PooledRow[],
  { paint, unicode }: Look,
): Column<PooledRow>[] {
  const decimals = rateDecimals(rows);
  const [dash, plusMinus] = unicode ? ["–", "±"] : ["-", "+/-"];
  const percent = (rate: number): string => percentage(rate, decimals);
  const median = (value: number): string => fixed(value, Number.isInteger(value) ? 0 : 1);
  return [{
    heading: "win rate",
    align: "right",
    cell: ({ winRate }) => winRate === null ? paint("red", "error") : `${percent(winRate)}%`,
  }, {
    heading: "95% CI",
    cell: ({ winRateLow: low, winRateHigh: high }) =>
      low === null || high === null ? "" : paint("dim", percent(low) + dash + percent(high)),
  }, {
    heading: "mean moves",
    align: "right",
    cell: ({ meanMoves }) => meanMoves === null ? NO_FIGURE : fixed(meanMoves, 1),
  }, {
    heading: "95% CI",
    cell: ({ meanMoves, meanMovesHigh: high }) =>
      high === null ? "" : paint("dim", plusMinus + fixed(high - meanMoves!, 1)),
  }, {
    heading: "median",
    align: "right",
    cell: ({ medianMoves }) => medianMoves === null ? NO_FIGURE : median(medianMoves),
  }];
}

function countColumn(
  heading: string,
  read: (row: PooledRow) => number | undefined,
): Column<PooledRow> {
  const cell = (row: PooledRow): string => {
    const amount = row.error === undefined ? read(row) : undefined;
    return amount === undefined ? NO_FIGURE : grouped(amount);
  };
  return { heading, align: "right", cell };
}

/** The counts that the win rate does not already tell. */
function countColumns(rows: readonly PooledRow[]): Column<PooledRow>[] {
  const endings = rows.some((row) => row.endings) ? ENDINGS : [];
  const isSplit = rows.some((row) => row.lost > 0) && rows.some((row) => row.gaveUp > 0);
  return [
    ...endings.map((ending) => countColumn(ending, (row) => row.endings?.[ending])),
    ...(isSplit ? [countColumn("lost", (row) => row.lost)] : []),
    ...(rows.some((row) => row.capped > 0) ? [countColumn("capped", (row) => row.capped)] : []),
    ...(rows.some((row) => row.crashed) ? [countColumn("crashed", (row) => row.crashed)] : []),
  ];
}

function meanColumn(
  heading: string,
  read: (row: PooledRow) => number | null | undefined,
  shown: (mean: number) => string = (mean) => fixed(mean, 1),
): Column<PooledRow> {
  const cell = (row: PooledRow): string => {
    const mean = read(row);
    return typeof mean === "number" ? shown(mean) : NO_FIGURE;
  };
  return { heading, align: "right", cell };
}

const times = (ratio: number): string => `${fixed(ratio, 2)}x`;

/** The means of mms bots get a table of their own, since one line has no room for them. */
function mouseLines(rows: readonly PooledRow[], look: Look): string[] {
  const mice = rows.filter((row) => row.meanScore !== undefined);
  const columns = [
    ...keyColumns(rows),
    meanColumn("mean score", (row) => row.meanScore, (score) => fixed(score, 2)),
    meanColumn("turns", (row) => row.meanTurns),
    meanColumn("crashes", (row) => row.meanCrashes),
    meanColumn("best distance", (row) => row.meanBestDistance),
    meanColumn("best turns", (row) => row.meanBestTurns),
  ];
  return mice.length > 0 ? ["", ...tableLines(mice, columns, look)] : [];
}

function resultInWords({ outcome, winRate, overOptimum }: WorstBoard): string {
  if (outcome === "won") return `${times(overOptimum!)} the optimum`;
  const failure = outcome.replace("-", " ");
  return winRate === 0 ? failure : `${failure}; won ${percentage(winRate, 0)}% of its runs`;
}

function worstLines({ rows, worst }: Summary, look: Look): string[] {
  const varying = varyingKeys(rows);
  const keys = varying.filter((key) => key !== "agent");
  const firsts = new Set(
    [...Map.groupBy(worst, (board) => board.combination.agent).values()].map(([first]) => first),
  );
  const agent: Column<WorstBoard> = {
    heading: "agent",
    cell: (board) => firsts.has(board) ? visible(board.combination.agent!) : "",
  };
  const columns: Column<WorstBoard>[] = [...varying.includes("agent") ? [agent] : [], {
    heading: "worst boards",
    cell: ({ combination, run }) =>
      visible(
        [describe(combination, keys), run && `run ${run}`].filter(Boolean).join(", ") ||
          combination.file!,
      ),
  }, { heading: "result", cell: resultInWords }];
  return worst.length > 0 ? ["", ...tableLines(worst, columns, look)] : [];
}

/**
 * A summary for people: what all the rows share in a title, and the rest in columns. Where rows are
 * pooled, or are those of a contest, it also weighs the boards against each other.
 */
export function simulationLines(summary: Summary, look: Look): string[] {
  const rows = summary.pooled ?? summary.rows;
  const compares = summary.pooled !== null || rows.some((row) => row.contest);
  const overOptimum = meanColumn("over optimum", (row) => row.meanOverOptimum, times);
  const columns = [
    ...keyColumns(rows),
    ...(sharedRuns(rows) === null ? [countColumn("runs", (row) => row.runs)] : []),
    ...figureColumns(rows, look),
    ...(compares && rows.some((row) => row.meanOverOptimum) ? [overOptimum] : []),
    ...countColumns(rows),
  ];
  return [
    look.paint("bold", visible(caption(rows))),
    "",
    ...tableLines(rows, columns, look),
    ...mouseLines(rows, look),
    ...compares ? worstLines(summary, look) : [],
  ];
}
