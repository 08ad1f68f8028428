import { ENDINGS } from "../../formats/carambola/shot.ts";
import { caption, keyLabel, sharedRuns, varyingKeys } from "../../formats/runs/labels.ts";
import type { CombinationKey, SummaryRow } from "../../formats/runs/rows.ts";
import { grouped } from "../../formats/wording.ts";
import { type Look, visible } from "../terminal/style.ts";
import { type Column, tableLines } from "../terminal/table.ts";

const NO_FIGURE = "-";

function fixed(value: number, decimals: number): string {
  const [whole, fraction] = value.toFixed(decimals).split(".");
  return grouped(Number(whole)) + (fraction ? `.${fraction}` : "");
}

/** About the decimals that the runs can vouch for: one more for each hundred times as many. */
function rateDecimals(rows: readonly SummaryRow[]): number {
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
function keyColumns(rows: readonly SummaryRow[]): Column<SummaryRow>[] {
  const keys = varyingKeys(rows).toSorted((a, b) => Number(a === "agent") - Number(b === "agent"));
  return keys.map((key: CombinationKey) => ({
    heading: keyLabel(key),
    cell: (row) => visible(String(row[key] ?? NO_FIGURE)),
  }));
}

function figureColumns(
  rows: readonly SummaryRow[],
  { paint, unicode }: Look,
): Column<SummaryRow>[] {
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
  read: (row: SummaryRow) => number | undefined,
): Column<SummaryRow> {
  const cell = (row: SummaryRow): string => {
    const amount = row.error === undefined ? read(row) : undefined;
    return amount === undefined ? NO_FIGURE : grouped(amount);
  };
  return { heading, align: "right", cell };
}

/** The counts that the win rate does not already tell. */
function countColumns(rows: readonly SummaryRow[]): Column<SummaryRow>[] {
  const endings = rows.some((row) => row.endings) ? ENDINGS : [];
  const isSplit = rows.some((row) => row.lost > 0) && rows.some((row) => row.gaveUp > 0);
  return [
    ...endings.map((ending) => countColumn(ending, (row) => row.endings?.[ending])),
    ...(isSplit ? [countColumn("lost", (row) => row.lost)] : []),
    ...(rows.some((row) => row.capped > 0) ? [countColumn("capped", (row) => row.capped)] : []),
  ];
}

/** A summary for people: what all the rows share in a title, and the rest in columns. */
export function simulationLines(rows: readonly SummaryRow[], look: Look): string[] {
  const columns = [
    ...keyColumns(rows),
    ...(sharedRuns(rows) === null ? [countColumn("runs", (row) => row.runs)] : []),
    ...figureColumns(rows, look),
    ...countColumns(rows),
  ];
  return [look.paint("bold", visible(caption(rows))), "", ...tableLines(rows, columns, look)];
}
