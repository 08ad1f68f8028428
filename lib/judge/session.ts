import type { Runner } from "../system/run_process.ts";
import { judgeRun } from "./judged_run.ts";
import type { JudgedRun, Probe, Problem, Shrunk, Subject } from "./problem.ts";
import { gravity } from "./verdict.ts";

const SEARCH_SECONDS = 60;
const MOST_SEARCH_RUNS = 1000;

/** In the search for a hang, a run gets this many times what it should need, within bounds. */
const PATIENCE = 4;
const LEAST_SECONDS = 0.5;

/** The part of the time limit from which a run's length is work, not noise. */
const TELLING_SHARE = 0.2;
const TELLING_RUNS = 2;

/**
 * Whether a run's verdict counts against an earlier one. The output limit is not the judge's: a
 * program that prints its working passes it on large tables, and its real fault is the wrong output.
 */
export function isAsBad(run: JudgedRun<unknown>, known: JudgedRun<unknown>): boolean {
  if (run.stopped === "output" && ["WA", "IC"].includes(known.verdict)) return false;
  return gravity(run.verdict) >= gravity(known.verdict);
}

/** The runs of one solution, and what they have shown of its speed. */
export class JudgeSession<Test> {
  runs = 0;
  readonly #runner: Runner;
  readonly #timeout: number;
  readonly #onRun: () => void;
  readonly #finished: { work: number; seconds: number }[] = [];

  constructor(
    readonly problem: Problem<Test>,
    runner: Runner,
    timeout: number,
    onRun: () => void,
  ) {
    this.#runner = runner;
    this.#timeout = timeout;
    this.#onRun = onRun;
  }

  async run(test: Test, limit: number = this.#timeout): Promise<JudgedRun<Test>> {
    const run = await judgeRun(this.problem, test, { runner: this.#runner, limit });
    if (run.verdict !== "EE") {
      this.#finished.push({ work: this.problem.workIn(test), seconds: run.seconds });
    }
    this.runs++;
    this.#onRun();
    return run;
  }

  /** Whether a time-out is no hang: at the pace of the runs that ended, it was bound to come. */
  isTooSlow({ stopped, test }: JudgedRun<Test>): boolean {
    if (stopped !== "time") return false;
    const startUp = Math.min(...this.#finished.map(({ seconds }) => seconds));
    const telling = this.#finished.filter(({ work, seconds }) => {
      const working = seconds - startUp;
      return working > this.#timeout * TELLING_SHARE &&
        startUp + working * this.problem.workIn(test) / work > this.#timeout;
    });
    return telling.length >= TELLING_RUNS;
  }

  /** A time limit that a test should be well within, so that a hang costs little to see. */
  #shortLimit(test: Test): number {
    const needed = this.problem.workIn(test);
    const bounds = this.#finished.map(({ work, seconds }) => seconds * Math.max(1, needed / work));
    return Math.min(this.#timeout, Math.max(LEAST_SECONDS, PATIENCE * Math.min(...bounds)));
  }

  #subject(isHasty: boolean): Subject<Test, JudgedRun<Test>> {
    const deadline = performance.now() + SEARCH_SECONDS * 1000;
    const lastRun = this.runs + MOST_SEARCH_RUNS;
    let isSlow = false;
    return {
      isSpent: () => isSlow || this.runs >= lastRun || performance.now() > deadline,
      retry: async (test, known) => {
        const limit = isHasty && known.stopped === "time" ? this.#shortLimit(test) : undefined;
        const run = await this.run(test, limit);
        isSlow = this.isTooSlow(known);
        return isAsBad(run, known) ? run : null;
      },
    };
  }

  /** The smallest failure that can be found. A time-out is always one at the full limit. */
  async shrink(known: JudgedRun<Test>): Promise<Shrunk<JudgedRun<Test>>> {
    const { failure, smallest } = await this.problem.shrink(known, this.#subject(true));
    if (failure.stopped !== "time" || failure.limit === this.#timeout) return { failure, smallest };
    const confirmed = await this.run(failure.test);
    if (isAsBad(confirmed, known)) return { failure: confirmed, smallest };
    return await this.problem.shrink(known, this.#subject(false));
  }

  readonly probe: Probe<Test> = async (test, { hasty } = {}) => {
    // A program that has never finished is not worth a second wait.
    if (hasty && this.#finished.length === 0) return null;
    return await this.run(test, hasty ? this.#shortLimit(test) : undefined);
  };
}
