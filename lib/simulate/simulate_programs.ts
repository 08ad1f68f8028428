import { usageError } from "../../formats/error.ts";
import type { RunResult, RunRow } from "../../formats/runs/rows.ts";
import type { ProgramExperiment } from "./experiment.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "./defaults.ts";
import { isProgram, planExperiment } from "./plan.ts";
import { prepareRun, rowsOf } from "./play_run.ts";
import { playerOf, untimed } from "./simulate.ts";

/** How {@linkcode simulatePrograms} treats its programs. */
export interface SimulateProgramsOptions {
  /** How long a program may go without a move. The default is 5. */
  readonly timeoutSeconds?: number;
}

/**
 * Runs an experiment in which programs play, a run at a time, and gives the rows that `--each`
 * writes. A program that fails loses its run as `crashed`; one that cannot start makes this throw.
 * It needs `--allow-run` and `--allow-env`.
 *
 * @example
 * ```ts ignore
 * import { simulatePrograms, summarizeRuns } from "@tauler/tauler";
 *
 * const mouse = { name: "mine", command: ["python3", "Main.py"], protocol: "mms" } as const;
 * const runs = simulatePrograms({ game: "maze", agents: [mouse, "flood-fill"], runs: 20, seed: "1" });
 * for (const row of (await summarizeRuns(runs)).rows) console.log(row.agent, row.meanMoves);
 * ```
 */
export async function* simulatePrograms(
  experiment: ProgramExperiment,
  { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS }: SimulateProgramsOptions = {},
): AsyncGenerator<RunRow> {
  if (!(timeoutSeconds > 0)) throw usageError(`timeoutSeconds is above 0, not ${timeoutSeconds}`);
  const plan = planExperiment(experiment);
  const until = experiment.game === "maze" ? experiment.until : undefined;
  const { Launcher } = await import("./programs/launcher.ts");
  await using launcher = new Launcher({ timeoutSeconds, until });
  const players = experiment.agents.map((agent) =>
    isProgram(agent) ? launcher.program(agent) : playerOf(agent)
  );
  for (const player of players) if (typeof player === "object") await player.warmUp();
  const extras = untimed(plan);
  for (const group of plan.groups) {
    for (let run = plan.first; run <= plan.last; run++) {
      const play = prepareRun(group, run);
      const results: RunResult[] = [];
      for (const [at, player] of players.entries()) results.push(await play(at, player, extras));
      yield* rowsOf({ group, run, results }, plan);
      if (results[0].outcome === "error") break;
    }
  }
}
