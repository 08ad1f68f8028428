import { usageError } from "../../../formats/error.ts";
import type { SummaryRow } from "../../../formats/runs/rows.ts";
import { count } from "../../../formats/wording.ts";
import { EachFile } from "../../simulate/each_file.ts";
import type { ExperimentOptions } from "../../simulate/experiment.ts";
import { type Outline, planExperiment } from "../../simulate/plan.ts";
import type { AgentFile } from "../../simulate/pool/messages.ts";
import { runJob } from "../../simulate/run_job.ts";
import { Interrupt } from "../../system/interrupt.ts";
import { isStandardOutput } from "../../system/output.ts";
import { printNote } from "../../terminal/notes.ts";
import { raiseStatus } from "../exit.ts";
import { chooseSeed } from "../seed.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "./agent_flags.ts";
import { requireDistinctFiles } from "../../system/distinct_files.ts";
import { report } from "./report.ts";
import type { ReportFlags } from "./report_flags.ts";

interface ExperimentFlags extends ReportFlags, Partial<ExperimentOptions> {
  readonly jobs?: number;
  readonly timeout?: number;
}

/** An experiment without what the shared flags give it. */
type Sweeps<Whole> = Whole extends unknown ? Omit<Whole, keyof ExperimentOptions> : never;

async function openEach({ each, csv }: ExperimentFlags): Promise<EachFile | null> {
  if (each === undefined) return null;
  const isCsv = isStandardOutput(each) ? csv : /\.csv$/i.test(each);
  return await EachFile.at(each, isCsv ? "csv" : "jsonl");
}

function runsIn(rows: readonly SummaryRow[]): string {
  return count(rows.reduce((sum, row) => sum + row.runs, 0), "run");
}

/** Runs an experiment as its flags ask. `inputs` are the files that its boards came from. */
export async function runExperiment(
  sweeps: Sweeps<Outline<AgentFile>>,
  parsed: object,
  inputs: readonly string[] = [],
): Promise<void> {
  const flags = parsed as ExperimentFlags;
  const { runs, maxMoves, shard, jobs = navigator.hardwareConcurrency } = flags;
  if (shard && flags.seed === undefined) {
    throw usageError("--shard needs --seed", "give every shard the same seed");
  }
  const agentFiles = sweeps.agents?.flatMap((agent) => typeof agent === "string" ? [] : agent.name);
  requireDistinctFiles([...inputs, ...agentFiles ?? []], {
    "--each": flags.each,
    "--plot": flags.plot,
  });
  const outline = { ...sweeps, runs, maxMoves, shard, seed: chooseSeed(flags.seed) };
  const plan = planExperiment(outline);
  const job = { outline, plan, timeoutSeconds: flags.timeout ?? DEFAULT_TIMEOUT_SECONDS };
  if (plan.last < plan.first) printNote("this shard has no runs: there are more shards than runs");

  using each = await openEach(flags);
  using interrupt = new Interrupt();
  await report(flags, async () => {
    const rows = await runJob(job, { jobs, each, signal: interrupt.signal });
    if (interrupt.status !== null) {
      raiseStatus(interrupt.status);
      printNote(`interrupted after ${runsIn(rows)}`);
    }
    return rows;
  });
}
