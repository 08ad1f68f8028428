import { Option } from "../parser.ts";
import { usageError } from "../../../formats/error.ts";
import type { SummaryRow } from "../../../formats/runs/rows.ts";
import { count, grouped } from "../../../formats/wording.ts";
import { EachFile } from "../../simulate/each_file.ts";
import type { ExperimentOptions } from "../../simulate/experiment.ts";
import { DEFAULT_RUNS, type Outline, planExperiment } from "../../simulate/plan.ts";
import type { AgentFile } from "../../simulate/pool/messages.ts";
import { runJob } from "../../simulate/run_job.ts";
import { Interrupt } from "../../system/interrupt.ts";
import { isStandardOutput } from "../../system/output.ts";
import { printNote } from "../../terminal/notes.ts";
import { raiseStatus } from "../exit.ts";
import { expected, parseCount, wholeNumber } from "../flags.ts";
import { chooseSeed, seedOption } from "../seed.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "./agent_flags.ts";
import { requireDistinctFiles } from "../../system/distinct_files.ts";
import { report, type ReportFlags, reportOptions } from "./report.ts";

interface ExperimentFlags extends ReportFlags, Partial<ExperimentOptions> {
  readonly jobs?: number;
  readonly timeout?: number;
}

/** An experiment without what the shared flags give it. */
type Sweeps<Whole> = Whole extends unknown ? Omit<Whole, keyof ExperimentOptions> : never;

const MOST_JOBS = 1024;

export const SWEEP_HELP =
  "\nA list with commas, or FROM..TO:STEP, is a sweep: each combination gets a row.";

function parseShard(text: string): readonly [number, number] {
  const [share, shares] = /^(\d{1,15})\/(\d{1,15})$/.exec(text)?.slice(1).map(Number) ?? [];
  return share >= 1 && share <= shares
    ? [share, shares]
    : expected("I/N with I from 1 to N, such as 2/8");
}

/** Adds the flags that every simulation takes. */
export function withExperimentFlags<Cmd extends { addOption(option: Option): unknown }>(
  command: Cmd,
): Cmd {
  const options = [
    new Option("--runs <n>", `the runs of each combination (default: ${grouped(DEFAULT_RUNS)})`)
      .argParser(parseCount),
    seedOption(),
    new Option("--max-moves <n>", "cap each run (default: a million, more on a huge board)")
      .argParser(parseCount),
    new Option("--jobs <n>", "how many threads (default: one for each core)")
      .argParser(wholeNumber(1, MOST_JOBS)),
    new Option("--shard <i/n>", "do only the i-th of n shares of the runs; needs --seed")
      .argParser(parseShard),
    new Option("--each <file>", "write a row for each run: CSV for a .csv, else JSON Lines"),
    ...reportOptions(),
  ] as Option[];
  for (const option of options) command.addOption(option);
  return command;
}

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
