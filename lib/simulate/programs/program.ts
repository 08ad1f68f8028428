import type { RunResult } from "../../../formats/runs/rows.ts";
import type { WalkRun } from "../games/walk.ts";

/** An agent that plays in a process of its own. */
export interface Program {
  /** Starts a process for the next run, unless one is ready. Throws if the command cannot start. */
  warmUp(): Promise<unknown>;
  /** Plays one run. A program that fails only loses it. */
  play(run: WalkRun): Promise<RunResult>;
  /** Lets a process that waits for more runs end by itself. */
  close?(): Promise<void>;
}
