import { PICTURE_FORMATS } from "../../../formats/drawing/table.ts";
import { usageError } from "../../../formats/error.ts";
import { chooseFormat } from "../../../formats/file_format.ts";
import { describe, varyingKeys } from "../../../formats/runs/labels.ts";
import type { SummaryRow } from "../../../formats/runs/rows.ts";
import { count } from "../../../formats/wording.ts";
import { writeContent } from "../../files/write_series.ts";
import { isStandardOutput, type Output, stdout } from "../../system/output.ts";
import { writeResults } from "../../system/replace_file.ts";
import { printError, printWarning } from "../../terminal/notes.ts";
import { lookOf } from "../../terminal/style.ts";
import { simulationLines } from "../../reports/simulation_summary.ts";
import { FAILED, raiseStatus } from "../exit.ts";
import type { ReportFlags } from "./report_flags.ts";

const PLOT_OUTPUT = { noun: "plot", usual: "svg", formats: PICTURE_FORMATS };

const isPrinted = (path: string | undefined): boolean =>
  path !== undefined && isStandardOutput(path);

async function printRows(rows: readonly SummaryRow[], { json, csv }: ReportFlags): Promise<void> {
  if (json) rows.forEach((row) => stdout.json(row));
  else if (csv) stdout.write((await import("../../../formats/runs/write.ts")).summaryCsv(rows));
  else simulationLines(rows, lookOf(Deno.stdout)).forEach((line) => stdout.line(line));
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

/** Leaves an old plot as it was, when there turn out to be no runs to report. */
class NoRuns extends Error {}

/** Gets a summary, prints it and draws it. The plot's file is opened first, to fail before the work. */
export async function report(
  flags: ReportFlags,
  summarize: () => Promise<readonly SummaryRow[]>,
): Promise<void> {
  const takers = [flags.each, flags.plot].filter(isPrinted).length;
  if (takers > 1) throw usageError("--each and --plot cannot both go to standard output");
  const work = async (plot?: Output): Promise<readonly SummaryRow[]> => {
    const rows = await summarize();
    if (rows.length === 0) throw new NoRuns();
    if (!plot) return rows;
    const { plotDrawing } = await import("../../../formats/runs/plot/plot.ts");
    const { render } = await chooseFormat(PLOT_OUTPUT, { output: flags.plot }).load();
    // The flags are named after the rows' keys, and stand in the order in which they were typed.
    await writeContent(plot, render(plotDrawing(rows, Object.keys(flags))));
    return rows;
  };
  try {
    const rows = await (flags.plot === undefined ? work() : writeResults(flags.plot, work));
    if (takers === 0) await printRows(rows, flags);
    // Now, while a second Ctrl-C still cannot end the process.
    stdout.flush();
    printCaveats(rows);
  } catch (error) {
    if (!(error instanceof NoRuns)) throw error;
  }
}
