import type { Action } from "../parser.ts";
import { usageError } from "../../../formats/error.ts";
import { count, grouped } from "../../../formats/wording.ts";
import { mergeStats } from "../../files/stats/merge_stats.ts";
import { prepareFolder } from "../../files/stats/stats_target.ts";
import type { MergeReport } from "../../stats/merge_report.ts";
import { defaultHistory } from "../../system/data_folder.ts";
import { stdout } from "../../system/output.ts";
import { Progress } from "../../terminal/progress.ts";
import { printDiagnostics, printNote } from "../../terminal/notes.ts";
import { lookOf, visible } from "../../terminal/style.ts";
import type { command } from "./merge_flags.ts";

async function printReport(report: MergeReport, into: string, dryRun: boolean): Promise<void> {
  const { added, duplicates, skipped, total, conflicts, sources } = report;
  const look = lookOf(Deno.stdout);
  if (sources.length > 1 || sources[0]?.player) {
    const { sourceLines } = await import("../../reports/stats_merge.ts");
    for (const line of [...sourceLines(sources, look), ""]) stdout.line(line);
  }
  const counts = [
    `${grouped(added)} added`,
    count(duplicates, "duplicate"),
    `${grouped(skipped)} skipped`,
  ];
  if (conflicts.length > 0) counts.push(count(conflicts.length, "conflict"));
  const holds = `${visible(into)} ${dryRun ? "would hold" : "holds"} ${count(total, "game")}`;
  stdout.line(`${look.paint("bold", holds)}: ${counts.join(", ")}`);
}

export const run: Action<typeof command> = async (
  sources,
  { into, player, playerFolder, skipBad, dryRun = false, json },
) => {
  // A merge cannot be undone, so its target is never assumed.
  if (into === undefined) {
    throw usageError(
      "a merge needs --into TARGET",
      `your own history is ${await defaultHistory()}`,
    );
  }
  await prepareFolder(into, { dryRun });
  using progress = new Progress("Reading lines");
  const report = await mergeStats(sources, into, {
    ...{ player, playerFolder, skipBad, dryRun },
    onProgress: (lines) => progress.update(lines),
    onWait: () => printNote(`waiting for another tauler to finish with ${into}`),
  });
  progress.clear();
  const { diagnostics, ...facts } = report;
  printDiagnostics(diagnostics);
  if (json) stdout.json(facts);
  else await printReport(report, into, dryRun);
  report.notes.forEach(printNote);
};
