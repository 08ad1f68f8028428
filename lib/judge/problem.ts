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

/** Runs a test, and says whether it is accepted. A `hasty` run gets little time, if it may hang. */
export type Passes<Test> = (test: Test, options?: { readonly hasty?: boolean }) => Promise<boolean>;

/** All that the judge needs to know of a problem. A `Test` is what one run is given. */
export interface Problem<Test> {
  /** The command that judges it, up to the solution's own, for the hints. */
  readonly checkCommand: string;
  /** An example of a loop that never ends, to follow "such as". */
  readonly endlessLoop: string;
  /** The runs, the smallest first. */
  tests(seed: string): readonly Test[];
  /** Whether a test is left out, once an earlier one has failed. */
  skips?(test: Test, failed: Test): boolean;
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
  causeOf?(run: JudgedRun<Test>, seen: Mistake, passes: Passes<Test>): Promise<Mistake>;
}
