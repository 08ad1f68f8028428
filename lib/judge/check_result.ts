import type { Mistake } from "./mistake.ts";
import type { Verdict } from "./verdict.ts";

/** A verdict and its grounds. With AC, all but `verdict`, `seed` and `boards` are null. */
export interface SolutionCheck {
  /** The worst verdict of any run. */
  readonly verdict: Verdict;
  /** The smallest input found that gets that verdict. */
  readonly input: string | null;
  /** The judge's output for that input. */
  readonly expected: string | null;
  /** The solution's, cut short if it is far longer. */
  readonly got: string | null;
  /** The kind of mistake. */
  readonly mistake: Mistake | null;
  /** Whether every smaller input of as many boards was tried. */
  readonly smallest: boolean | null;
  /** The end of the solution's standard error, which is never judged. */
  readonly stderr: string | null;
  /** The signal that killed it, unless the judge stopped it. */
  readonly signal: string | null;
  /** Its exit status, if it exited. */
  readonly exitStatus: number | null;
  /** The seed of the random boards. */
  readonly seed: string;
  /** How many boards it was tested on, apart from the search for a smaller input. */
  readonly boards: number;
}
