import { usageError } from "../../../formats/error.ts";
import type { SummaryRow } from "../../../formats/runs/rows.ts";
import { count } from "../../../formats/wording.ts";
import { DEFAULT_MOST_REPLAYS, DEFAULT_TIMEOUT_SECONDS } from "../../simulate/defaults.ts";
import { EachFile } from "../../simulate/each_file.ts";
import type { ExperimentOptions } from "../../simulate/experiment.ts";
import { type ExperimentPlan, hasMouse, isProgram, planExperiment } from "../../simulate/plan.ts";
import { agentFilesOf, type JobOutline } from "../../simulate/pool/messages.ts";
import type { ReplayFolder } from "../../simulate/replay_folder.ts";
import { runJob } from "../../simulate/run_job.ts";
import { requireKeys } from "../../simulate/totals.ts";
import { Interrupt } from "../../system/interrupt.ts";
import { isStandardOutput } from "../../system/output.ts";
import { printNote } from "../../terminal/notes.ts";
import { raiseStatus, REFUSED } from "../exit.ts";
import { chooseSeed } from "../seed.ts";
import { requireDistinctFiles } from "../../system/distinct_files.ts";
import { report } from "./report.ts";
import type { ReportFlags } from "./report_flags.ts";

interface ExperimentFlags extends ReportFlags, Partial<ExperimentOptions> {
  readonly jobs?: number;
  readonly timeout?: number;
  readonly replays?: string;
  readonly maxReplays?: number;
}

/** An experiment without what the shared flags give it. */
type Sweeps<Whole> = Whole extends unknown ? Omit<Whole, keyof ExperimentOptions> : never;

async function openEach(
  { each, csv }: ExperimentFlags,
  outline: JobOutline,
): Promise<EachFile | null> {
  if (each === undefined) return null;
  const isCsv = isStandardOutput(each) ? csv : /\.csv$/i.test(each);
  const crashes = outline.keepGoing || outline.agents?.some(isProgram);
  return await EachFile.at(each, isCsv ? "csv" : "jsonl", { mouse: hasMouse(outline), crashes });
}

async function openReplays(
  flags: ExperimentFlags,
  plan: ExperimentPlan,
): Promise<ReplayFolder | null> {
  const { replays, maxReplays } = flags;
  if (replays === undefined) {
    if (maxReplays === undefined) return null;
    throw usageError("--max-replays needs --replays", "name their folder: --replays DIR");
  }
  const { ReplayFolder } = await import("../../simulate/replay_folder.ts");
  return new ReplayFolder(replays, maxReplays ?? DEFAULT_MOST_REPLAYS, plan);
}

function noteReplays({ written, most, path }: ReplayFolder): void {
  const limit = written < most ? "" : ", which is all that --max-replays allows";
  printNote(`wrote ${count(written, "replay")} to ${path}${limit}`);
}

function runsIn(rows: readonly SummaryRow[]): string {
  return count(rows.reduce((sum, row) => sum + row.runs, 0), "run");
}

/** Runs an experiment as its flags ask. `inputs` are the files that its boards came from. */
export async function runExperiment(
  sweeps: Sweeps<JobOutline>,
  parsed: object,
  inputs: readonly string[] = [],
): Promise<void> {
  const flags = parsed as ExperimentFlags;
  const { runs, maxMoves, shard, keepGoing, by, jobs = navigator.hardwareConcurrency } = flags;
  if (shard && flags.seed === undefined) {
    throw usageError("--shard needs --seed", "give every shard the same seed");
  }
  const agentFiles = agentFilesOf(sweeps).map(({ name }) => name);
  const programWords = sweeps.agents?.filter(isProgram).flatMap(({ command }) => command) ?? [];
  requireDistinctFiles([...inputs, ...agentFiles, ...programWords], {
    "--each": flags.each,
    "--plot": flags.plot,
  });
  const outline = { ...sweeps, runs, maxMoves, shard, keepGoing, seed: chooseSeed(flags.seed) };
  const plan = planExperiment(outline);
  if (by) requireKeys(by, plan.groups[0].combinations);
  const replays = await openReplays(flags, plan);
  const timeoutSeconds = flags.timeout ?? DEFAULT_TIMEOUT_SECONDS;
  const job = { outline, plan, timeoutSeconds, mostReplays: replays?.most ?? 0 };
  if (plan.last < plan.first) printNote("this shard has no runs: there are more shards than runs");

  using each = await openEach(flags, outline);
  using interrupt = new Interrupt();
  await report(flags, async () => {
    const summary = await runJob(job, { jobs, each, replays, by, signal: interrupt.signal });
    if (summary.rows.some((row) => row.crashed)) raiseStatus(REFUSED);
    if (replays) noteReplays(replays);
    if (interrupt.status !== null) {
      raiseStatus(interrupt.status);
      printNote(`interrupted after ${runsIn(summary.rows)}`);
    }
    return summary;
  });
}
