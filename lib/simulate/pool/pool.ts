import type { PlayedRun } from "../play_run.ts";
import { agentFilesOf } from "./messages.ts";
import { Schedule } from "./schedule.ts";
import { type Job, Thread, type ThreadListener } from "./thread.ts";

export interface PoolOptions {
  /** The most workers. */
  readonly jobs: number;
  /** Ends the simulation early, without an error. */
  readonly signal: AbortSignal;
  /** Takes the next runs, which come in the plan's order whatever the number of workers. */
  onRuns(runs: Iterable<PlayedRun>): void;
  /** Takes a doubt about an agent's results. The same one may come many times. */
  onWarning(message: string): void;
}

const WATCH_MILLISECONDS = 10;
/** A longer gap between two looks means that the process was suspended, which is nobody's fault. */
const LONGEST_GAP_SECONDS = 0.25;
/** Each worker that comes up brings this many more, so a short job never pays for a hundred. */
const WORKERS_PER_WAVE = 2;

/** Looks in on the threads at short intervals. Gives the timer. */
function startWatch(threads: readonly Thread[]): ReturnType<typeof setInterval> {
  let latest = performance.now();
  return setInterval(() => {
    const now = performance.now();
    const seconds = Math.min(LONGEST_GAP_SECONDS, (now - latest) / 1000);
    latest = now;
    for (const thread of threads) thread.watch(seconds);
  }, WATCH_MILLISECONDS);
}

/** Plays a plan in worker threads. Even a single job gets one, so that this thread hears Ctrl-C. */
export async function playInWorkers(job: Job, options: PoolOptions): Promise<void> {
  const { jobs, signal, onRuns, onWarning } = options;
  const schedule = new Schedule(job.plan);
  const threads: Thread[] = [];
  const { promise: ended, resolve, reject } = Promise.withResolvers<void>();

  function handOut(): void {
    for (const thread of threads) {
      const task = thread.isIdle ? schedule.take() : null;
      if (task) thread.play(task);
    }
  }

  function addWorkers(): void {
    const wanted = Math.min(jobs, threads.length + WORKERS_PER_WAVE);
    while (schedule.hasTasks && threads.length < wanted) threads.push(new Thread(job, listener));
  }

  const listener: ThreadListener = {
    onReady(): void {
      handOut();
      addWorkers();
    },
    onBatch(task, batch): void {
      schedule.complete(task, batch);
      // First, so that the worker plays on while its results are written.
      handOut();
      try {
        onRuns(schedule.deliver());
      } catch (error) {
        return this.onFailure(error);
      }
      if (schedule.isFinished) resolve();
      else handOut();
    },
    onWarning,
    onFailure(error): void {
      for (const thread of threads) thread.stop();
      reject(error);
    },
  };

  if (schedule.isFinished || signal.aborted) return;
  signal.addEventListener("abort", () => resolve());
  const watch = agentFilesOf(job.outline).length > 0 ? startWatch(threads) : undefined;
  try {
    addWorkers();
    await ended;
  } finally {
    clearInterval(watch);
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}
