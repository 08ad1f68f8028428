import { TaulerError } from "../../../formats/error.ts";
import type { ExperimentPlan } from "../plan.ts";
import type { PlayedRun } from "../play_run.ts";
import { type Batch, resultAt, resultCount, type Task } from "./messages.ts";

/** Long enough to hide the cost of a message, short enough for Ctrl-C to lose little. */
const BATCH_MILLISECONDS = 30;
const MOST_RUNS_PER_BATCH = 2048;
const MOST_GROWTH = 4;
/** Bounds the results that wait in memory behind one slow run. */
const MOST_TASKS_AHEAD = 4096;

/**
 * Cuts a plan into tasks, and puts their results back in the plan's order. How it is cut depends on
 * the clock, but what comes out does not.
 */
export class Schedule {
  readonly #plan: ExperimentPlan;
  /** The tasks that were handed out and are not yet delivered, in order. */
  readonly #pending = new Map<Task, Batch | null>();
  #group = 0;
  #nextRun: number;
  #batchRuns = 1;
  /** The latest group that ended at a run without a board. */
  #abandoned = -1;

  constructor(plan: ExperimentPlan) {
    this.#plan = plan;
    this.#nextRun = plan.first;
    if (plan.last < plan.first) this.#group = plan.groups.length;
  }

  get hasTasks(): boolean {
    return this.#group < this.#plan.groups.length;
  }

  get isFinished(): boolean {
    return !this.hasTasks && this.#pending.size === 0;
  }

  /** The next task, or null if there is none for now. */
  take(): Task | null {
    if (!this.hasTasks || this.#pending.size >= MOST_TASKS_AHEAD) return null;
    const last = Math.min(this.#plan.last, this.#nextRun + this.#batchRuns - 1);
    const task = { group: this.#group, first: this.#nextRun, last };
    this.#pending.set(task, null);
    if (last < this.#plan.last) this.#nextRun = last + 1;
    else this.#nextGroup();
    return task;
  }

  #nextGroup(): void {
    this.#group++;
    this.#nextRun = this.#plan.first;
    this.#batchRuns = 1;
  }

  complete(task: Task, batch: Batch): void {
    this.#pending.set(task, batch);
    if (task.group !== this.#group) return;
    if (batch.boardError !== undefined || batch.failure) return this.#nextGroup();
    const runs = task.last - task.first + 1;
    const fitting = Math.ceil(runs * BATCH_MILLISECONDS / batch.milliseconds);
    this.#batchRuns = Math.min(fitting, runs * MOST_GROWTH, MOST_RUNS_PER_BATCH);
  }

  /** The runs whose turn has come. A failure is thrown in its turn too, so it is the earliest. */
  *deliver(): Generator<PlayedRun> {
    for (const [task, batch] of this.#pending) {
      if (!batch) return;
      this.#pending.delete(task);
      if (task.group === this.#abandoned) continue;
      const group = this.#plan.groups[task.group];
      const agents = group.combinations.length;
      for (let at = 0, run = task.first; at < resultCount(batch); at += agents, run++) {
        const results = group.combinations.map((_, agent) => resultAt(batch, at + agent));
        const replays = batch.replays?.size
          ? results.map((_, agent) => batch.replays!.get(at + agent))
          : undefined;
        yield { group, run, results, replays };
      }
      if (batch.failure) throw new TaulerError(batch.failure.message, batch.failure);
      if (batch.boardError !== undefined) this.#abandoned = task.group;
    }
  }
}
