import type { CombinationKey, Summary } from "../../formats/runs/rows.ts";
import { Progress } from "../terminal/progress.ts";
import { printWarning } from "../terminal/notes.ts";
import { CrashNotices } from "./crash_notices.ts";
import type { EachFile } from "./each_file.ts";
import type { ExperimentPlan, Group } from "./plan.ts";
import { type PlayedRun, rowsOf } from "./play_run.ts";
import { playInWorkers } from "./pool/pool.ts";
import type { Job } from "./pool/thread.ts";
import type { ReplayFolder } from "./replay_folder.ts";
import { ExperimentTotals } from "./totals.ts";

export interface JobOptions {
  readonly jobs: number;
  readonly signal: AbortSignal;
  readonly each: EachFile | null;
  readonly replays: ReplayFolder | null;
  readonly by?: readonly CombinationKey[];
}

const PROGRESS_MILLISECONDS = 200;

/** Gives the share of a plan that is done at a run. Larger boards weigh more, as they take longer. */
function shareDone({ groups, first, last }: ExperimentPlan): (played: PlayedRun) => number {
  const before = new Map<Group, number>();
  let total = 0;
  for (const group of groups) {
    before.set(group, total);
    total += group.setting.extent;
  }
  return ({ group, run }) =>
    (before.get(group)! + group.setting.extent * (run - first + 1) / (last - first + 1)) / total;
}

/** Runs a simulation on all its workers, with progress. After an abort it gives the rows so far. */
export async function runJob(job: Job, options: JobOptions): Promise<Summary> {
  const { jobs, signal, each, replays, by } = options;
  const totals = new ExperimentTotals(by);
  const shareAt = shareDone(job.plan);
  let latest: PlayedRun | null = null;
  const warnings = new Set<string>();
  using progress = new Progress("simulating");
  const crashes = new CrashNotices(() => progress.clear());
  const showProgress = (): void => progress.update(latest ? shareAt(latest) : 0, 1);
  const timer = setInterval(showProgress, PROGRESS_MILLISECONDS);
  try {
    await playInWorkers(job, {
      jobs,
      signal,
      onRuns(runs): void {
        if (each?.isOnTerminal) progress.clear();
        try {
          for (const played of runs) {
            totals.add(latest = played);
            crashes.add(played);
            replays?.add(played);
            if (each) { for (const row of rowsOf(played, job.plan)) each.write(row); }
          }
        } finally {
          each?.flush();
        }
      },
      onWarning(message): void {
        progress.clear();
        if (!warnings.has(message)) printWarning(message);
        warnings.add(message);
      },
    });
  } finally {
    clearInterval(timer);
    await replays?.finish();
  }
  if (!signal.aborted) each?.finish();
  return totals.finish();
}
