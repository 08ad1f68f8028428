import { PICTURE_FORMATS } from "../../../formats/drawing/table.ts";
import { usageError } from "../../../formats/error.ts";
import { chooseFormat } from "../../../formats/file_format.ts";
import { countLevels, describe, varyingKeys } from "../../../formats/runs/labels.ts";
import type { PooledRow, Summary, SummaryRow } from "../../../formats/runs/rows.ts";
import { count, grouped } from "../../../formats/wording.ts";
import { writeContent } from "../../files/write_series.ts";
import { isStandardOutput, type Output, stdout } from "../../system/output.ts";
import { writeResults } from "../../system/replace_file.ts";
import { printError, printNote, printWarning } from "../../terminal/notes.ts";
import { lookOf } from "../../terminal/style.ts";
import { simulationLines } from "../../reports/simulation_summary.ts";
import { FAILED, raiseStatus, REFUSED } from "../exit.ts";
import type { ReportFlags } from "./report_flags.ts";

const PLOT_OUTPUT = { noun: "plot", usual: "svg", formats: PICTURE_FORMATS };

/** A longer table of levels fills a screen. */
const MOST_LEVELS_UNPOOLED = 20;

const isPrinted = (path: string | undefined): boolean =>
  path !== undefined && isStandardOutput(path);

async function printRows(summary: Summary, { json, csv }: ReportFlags): Promise<void> {
  const rows = summary.pooled ?? summary.rows;
  if (json) rows.forEach((row) => stdout.json(row));
  else if (csv) stdout.write((await import("../../../formats/runs/write.ts")).summaryCsv(rows));
  else simulationLines(summary, lookOf(Deno.stdout)).forEach((line) => stdout.line(line));
}

function printCaveats(rows: readonly SummaryRow[]): void {
  const boardKeys = varyingKeys(rows).filter((key) => key !== "agent");
  const failed = rows.filter((row) => row.error !== undefined);
  const isTotal = failed.length === rows.length;
  const reasons = failed.map((row) =>
    [describe(row, boardKeys), row.error].filter(Boolean).join(": ")
  );
  for (const reason of new Set(reasons)) (isTotal ? printError : printWarning)(reason);
  if (isTotal) raiseStatus(FAILED);

  const capped = rows.reduce((sum, row) => sum + row.capped, 0);
  if (capped === 0) return;
  printWarning(
    `${count(capped, "run was", "runs were")} capped at --max-moves; they count as not won, ` +
      "so they bias the win rate and the mean moves downward",
  );
}

function total(rows: readonly PooledRow[], key: "runs" | "wins" | "crashed"): number {
  return rows.reduce((sum, row) => sum + (row[key] ?? 0), 0);
}

function printCrashes(rows: readonly SummaryRow[]): void {
  for (const [agent, own] of Map.groupBy(rows, (row) => row.agent)) {
    const crashed = total(own, "crashed");
    if (crashed === 0) continue;
    printWarning(
      `agent ${agent} crashed in ${grouped(crashed)} of ${count(total(own, "runs"), "run")}`,
    );
  }
}

/** One level gives no rate worth the name, so levels count together unless `--by` parts them. */
function checkWinRate({ rows, pooled }: Summary, least: number): void {
  const apart = varyingKeys(pooled ?? rows)
    .filter((key) => pooled || (key !== "file" && key !== "level"));
  for (const [name, own] of Map.groupBy(pooled ?? rows, (row) => describe(row, apart))) {
    const [wins, runs] = [total(own, "wins"), total(own, "runs")];
    if (runs === 0 || wins / runs >= least) continue;
    const who = name || (own[0].agent ?? "the simulation");
    printError(
      `${who} won ${grouped(wins)} of ${
        count(runs, "run")
      }, which is below --min-win-rate ${least}`,
    );
    raiseStatus(REFUSED);
  }
}

/** Leaves an old plot as it was, when there turn out to be no runs to report. */
class NoRuns extends Error {}

/** Gets a summary, prints it and draws it. The plot's file is opened first, to fail before the work. */
export async function report(
  flags: ReportFlags,
  summarize: () => Promise<Summary>,
): Promise<void> {
  const takers = [flags.each, flags.plot].filter(isPrinted).length;
  if (takers > 1) throw usageError("--each and --plot cannot both go to standard output");
  const work = async (plot?: Output): Promise<Summary> => {
    const summary = await summarize();
    if (summary.rows.length === 0) throw new NoRuns();
    if (!plot) return summary;
    const { plotDrawing, rowsToPlot } = await import("../../../formats/runs/plot/plot.ts");
    const { render } = await chooseFormat(PLOT_OUTPUT, { output: flags.plot }).load();
    // The flags are named after the rows' keys, and stand in the order in which they were typed.
    await writeContent(plot, render(plotDrawing(rowsToPlot(summary), Object.keys(flags))));
    return summary;
  };
  try {
    const summary = await (flags.plot === undefined ? work() : writeResults(flags.plot, work));
    if (takers === 0) await printRows(summary, flags);
    // Now, while a second Ctrl-C still cannot end the process.
    stdout.flush();
    const isTable = takers === 0 && !flags.json && !flags.csv;
    if (isTable && !flags.by && countLevels(summary.rows) > MOST_LEVELS_UNPOOLED) {
      printNote("--by agent gives one row for each agent, over all the mazes");
    }
    printCaveats(summary.rows);
    printCrashes(summary.rows);
    if (flags.minWinRate !== undefined) checkWinRate(summary, flags.minWinRate);
  } catch (error) {
    if (!(error instanceof NoRuns)) throw error;
  }
}
