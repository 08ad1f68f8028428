// The judge runs a `Problem`'s tests in a `JudgeSession` and keeps the worst run. The problem then
// shrinks that run's input, and names the mistake.
import { usageError } from "../../formats/error.ts";
import { count } from "../../formats/wording.ts";
import { DEFAULT_TIMEOUT, LONGEST_TIMEOUT } from "./bounds.ts";
import type { SolutionCheck } from "./check_result.ts";
import { ProcessRunner, type Runner } from "../system/run_process.ts";
import { requireRunnable, runnerElsewhere } from "./command.ts";
import { type Mistake, mistake } from "./mistake.ts";
import type { JudgedRun, Problem } from "./problem.ts";
import { isAsBad, JudgeSession } from "./session.ts";
import { executionMistake, SURPLUS_KEPT } from "./judged_run.ts";

/** How a solution is judged. */
export interface CheckSolutionOptions {
  /** Chooses the random boards or mazes. The default is `"1"`. */
  readonly seed?: string;
  /** The seconds allowed for each run, up to a day. The default is 5. */
  readonly timeout?: number;
  /** Called after each run, with the runs so far and, until a search starts, those planned. */
  readonly onRun?: (done: number, planned?: number) => void;
}

type Grounds = Omit<SolutionCheck, "seed" | "boards">;

const ACCEPTED: Grounds = {
  verdict: "AC",
  input: null,
  expected: null,
  got: null,
  mistake: null,
  smallest: null,
  stderr: null,
  signal: null,
  exitStatus: null,
};

async function diagnose<Test>(
  session: JudgeSession<Test>,
  failure: JudgedRun<Test>,
): Promise<Mistake> {
  const { problem } = session;
  if (session.isTooSlow(failure)) {
    const stop = `It timed out after ${failure.limit} s on ${
      count(problem.boardsIn(failure.test), problem.noun)
    }`;
    const pace = "It finishes smaller inputs, so it is slow rather than stuck";
    return mistake("too-slow", `${stop}. ${pace}: speed it up, or raise --timeout.`);
  }
  const seen = failure.verdict === "EE"
    ? executionMistake(problem, failure)
    : problem.mistakeIn(failure);
  return await problem.causeOf?.(failure, seen, session.probe) ?? seen;
}

async function groundsFor<Test>(
  session: JudgeSession<Test>,
  worst: JudgedRun<Test>,
): Promise<Grounds> {
  const { failure, smallest } = await session.shrink(worst);
  const { verdict, input, expected, got, stderr, stopped, status } = failure;
  return {
    verdict,
    input,
    expected,
    got: got.slice(0, expected.length + SURPLUS_KEPT),
    mistake: await diagnose(session, failure),
    smallest,
    stderr,
    signal: stopped ? null : status.signal,
    exitStatus: stopped || status.signal ? null : status.code,
  };
}

export function requireTimeout(timeout: number = DEFAULT_TIMEOUT): void {
  if (timeout > 0 && timeout <= LONGEST_TIMEOUT) return;
  throw usageError(`the time-out must be above 0 and up to ${LONGEST_TIMEOUT} s, not ${timeout}`);
}

/** Judges what a runner runs, and shrinks any failure to the smallest input that it can find. */
export async function judgeRuns<Test>(
  problem: Problem<Test>,
  runner: Runner,
  { seed = "1", timeout = DEFAULT_TIMEOUT, onRun }: CheckSolutionOptions,
): Promise<SolutionCheck> {
  const tests = problem.tests(seed);
  let planned: number | undefined = tests.length;
  const session: JudgeSession<Test> = new JudgeSession(
    problem,
    runner,
    timeout,
    () => onRun?.(session.runs, planned),
  );

  let worst = await session.run(tests[0]);
  let boards = problem.boardsIn(worst.test);
  for (const test of tests.slice(1)) {
    if (worst.verdict === "EE") break;
    if (worst.verdict !== "AC" && problem.skips?.(test, worst)) continue;
    const run = await session.run(test);
    boards += problem.boardsIn(test);
    if (run.verdict !== worst.verdict && isAsBad(run, worst)) worst = run;
  }
  planned = undefined;
  const grounds = worst.verdict === "AC" ? ACCEPTED : await groundsFor(session, worst);
  return { ...grounds, seed, boards };
}

/** Judges a command that the user gave. */
export async function checkSolution<Test>(
  problem: Problem<Test>,
  command: readonly string[],
  options: CheckSolutionOptions = {},
): Promise<SolutionCheck> {
  requireTimeout(options.timeout);
  requireRunnable(command, problem.checkCommand);
  const { inputFile } = problem;
  if (inputFile) return await judgeRuns(problem, runnerElsewhere(command, inputFile), options);
  using runner = new ProcessRunner(command);
  return await judgeRuns(problem, runner, options);
}
