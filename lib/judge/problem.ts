import type { Mistake } from "./mistake.ts";
import type { ProcessResult } from "../system/run_process.ts";
import type { Verdict } from "./verdict.ts";

/** One run of a solution, judged. */
export interface JudgedRun<Test> extends Omit<ProcessResult, "stdout" | "stderr"> {
  readonly test: Test;
  readonly verdict: Verdict;
  readonly input: string;
  readonly expected: string;
  readonly got: string;
  readonly stderr: string;
  /** The seconds that it was allowed. */
  readonly limit: number;
}

/** The solution under test, as the search for a smaller failure sees it. */
export interface Subject<Test, Failure> {
  /** Runs a test, and gives the failure if it is as bad as `known`. */
  retry(test: Test, known: Failure): Promise<Failure | null>;
  /** Whether the search must make do with what it has. */
  isSpent(): boolean;
}

export interface Shrunk<Failure> {
  readonly failure: Failure;
  /** Whether every smaller input of its kind was tried. */
  readonly smallest: boolean;
}

/** Runs one more test. A `hasty` run, of a program that may hang, gets little time or none. */
export type Probe<Test> = (
  test: Test,
  options?: { readonly hasty?: boolean },
) => Promise<JudgedRun<Test> | null>;

export function isAccepted(run: JudgedRun<unknown> | null): boolean {
  return run?.verdict === "AC";
}

/** All that the judge needs to know of a problem. A `Test` is what one run is given. */
export interface Problem<Test> {
  /** The command that judges it, up to the solution's own, for the hints. */
  readonly checkCommand: string;
  /** What its tests are made of. */
  readonly noun: "board" | "maze";
  /** The file that holds the input, in a scratch working folder. Without one, it is piped. */
  readonly inputFile?: string;
  /** An example of a loop that never ends, to follow "such as". */
  readonly endlessLoop: string;
  /** The runs, the smallest first. */
  tests(seed: string): readonly Test[];
  /** Whether a test is left out, once an earlier one has failed. */
  skips?(test: Test, failed: JudgedRun<Test>): boolean;
  boardsIn(test: Test): number;
  /** A rough measure of the time that a test takes. */
  workIn(test: Test): number;
  input(test: Test): string;
  /** A right output. */
  expected(test: Test): string;
  /** The verdict on the output of a run that ended well. */
  check(run: Pick<JudgedRun<Test>, "test" | "expected" | "got">): Verdict;
  /** Looks for the smallest test that fails as badly as one that is known to. */
  shrink(
    known: JudgedRun<Test>,
    subject: Subject<Test, JudgedRun<Test>>,
  ): Promise<Shrunk<JudgedRun<Test>>>;
  /** What is wrong with an output that `check` did not accept. */
  mistakeIn(run: JudgedRun<Test>): Mistake;
  /** The cause behind the mistake that was `seen`, where further runs can show one. */
  causeOf?(run: JudgedRun<Test>, seen: Mistake, probe: Probe<Test>): Promise<Mistake>;
}
