import type { Reporter } from "../diagnostic.ts";
import { checkEndCount, type MarkedEnds } from "../ends.ts";
import type { MazeLevel } from "./maze.ts";

type Locate = MazeLevel["locate"];

/** Reports a missing end. `why` is what was looked for, where the format has no fixed letters. */
export function reportNoStart(reporter: Reporter, locate: Locate, why?: string): void {
  reporter.error("no-start", () => ({
    ...locate(),
    message: `this maze has no start${why ? `: ${why}` : ""}`,
    mend: `mark one floor tile as the start${
      why ? "" : " (P in laberintos.txt)"
    }, or pass --start X,Y`,
  }));
}

export function reportNoGoal(reporter: Reporter, locate: Locate, why?: string): void {
  reporter.error("no-goal", () => ({
    ...locate(),
    message: `this maze has no goal${why ? `: ${why}` : ""}`,
    mend: `mark a floor tile as the goal${why ? "" : " (@ in laberintos.txt)"}, or pass --goal X,Y`,
  }));
}

/** Reports every start after the first, or that there are more ends than the limit. */
export function reportSurplusEnds(reporter: Reporter, locate: Locate, ends: MarkedEnds): void {
  if (!checkEndCount(reporter, locate, ends)) return;
  const { starts } = ends;
  for (const extra of starts.slice(1)) {
    reporter.error("many-starts", () => ({
      ...locate(extra),
      message: `expected one start, but there is another at ${starts[0].join(",")}`,
      mend: "turn all but one into floor, or choose with --start X,Y",
    }));
  }
}
