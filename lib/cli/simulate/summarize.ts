import type { Action } from "../parser.ts";
import { inputError } from "../../../formats/error.ts";
import { describe, varyingKeys } from "../../../formats/runs/labels.ts";
import { readRuns } from "../../../formats/runs/read.ts";
import type { RunRow } from "../../../formats/runs/rows.ts";
import { count, grouped } from "../../../formats/wording.ts";
import type { RunRange } from "../../simulate/run_set.ts";
import { type RunsSummary, summarizeRuns } from "../../simulate/summarize.ts";
import { sizeOf } from "../../system/file_part.ts";
import { streamInput } from "../../system/input.ts";
import { Progress } from "../../terminal/progress.ts";
import { printDiagnostics, printError } from "../../terminal/notes.ts";
import { raiseStatus, REFUSED } from "../exit.ts";
import { requireDistinctFiles } from "../../system/distinct_files.ts";
import { report } from "./report.ts";
import type { ReportFlags } from "./report_flags.ts";
import type { command } from "./summarize_flags.ts";

const MOST_RANGES_SHOWN = 8;
const MENDS = {
  missing: "add the files of the other shards, or run those shards again; the summary lacks them",
  repeated: "give each shard's file once; the summary counts the first of each run",
} as const;

async function* runsIn(files: readonly string[]): AsyncGenerator<RunRow> {
  using progress = new Progress("reading");
  const total = files.reduce((sum, file) => sum + sizeOf(file), 0);
  let done = 0;
  async function* chunksOf(file: string): AsyncGenerator<Uint8Array> {
    for await (const chunk of streamInput(file)) {
      progress.update(done += chunk.length, total);
      yield chunk;
    }
  }
  for (const file of files) {
    yield* readRuns(chunksOf(file), {
      file,
      onSkipped(diagnostics): void {
        progress.clear();
        printDiagnostics(diagnostics);
        raiseStatus(REFUSED);
      },
    });
  }
}

function rangesInWords(ranges: readonly RunRange[], kind: keyof typeof MENDS): string {
  const total = ranges.reduce((sum, [first, last]) => sum + last - first + 1, 0);
  const shown = ranges.slice(0, MOST_RANGES_SHOWN)
    .map(([first, last]) => first === last ? `${first}` : `${first}-${last}`);
  if (ranges.length > shown.length) shown.push("...");
  return `${count(total, "run is", "runs are")} ${kind} (${shown.join(", ")})`;
}

/** A lost shard leaves the same gap in every combination, so equal problems are told once. */
function printProblems({ rows, problems }: RunsSummary): void {
  const keys = varyingKeys(rows);
  for (const kind of ["missing", "repeated"] as const) {
    const present = problems.filter((problem) => problem[kind].length > 0);
    for (const [words, alike] of Map.groupBy(present, (one) => rangesInWords(one[kind], kind))) {
      const first = describe(alike[0].combination, keys);
      const others = alike.length > 1 ? ` and ${count(alike.length - 1, "other combination")}` : "";
      const isEverywhere = alike.length === rows.length;
      const where = isEverywhere
        ? rows.length > 1 ? ` in each of the ${grouped(rows.length)} combinations` : ""
        : ` in ${first}${others}`;
      printError(words + where, MENDS[kind]);
      raiseStatus(REFUSED);
    }
  }
}

export const run: Action<typeof command> = async (files, flags: ReportFlags) => {
  requireDistinctFiles(files, { "--plot": flags.plot });
  let summary: RunsSummary | undefined;
  await report(flags, async (): Promise<RunsSummary> => {
    summary = await summarizeRuns(runsIn(files), { by: flags.by });
    if (summary.rows.length === 0) throw inputError(`there are no runs in ${files.join(", ")}`);
    return summary;
  });
  printProblems(summary!);
};
