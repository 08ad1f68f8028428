import { usageError } from "../../formats/error.ts";
import type { RunResult, RunRow, SummaryRow } from "../../formats/runs/rows.ts";
import type { Experiment, MazeExperiment, MinesExperiment } from "./experiment.ts";
import type { Player } from "./games/game.ts";
import { type ExperimentPlan, isProgram, planExperiment } from "./plan.ts";
import { type PlayedRun, prepareRun, rowsOf, type TurnExtras } from "./play_run.ts";
import { ExperimentTotals } from "./totals.ts";

export function playerOf(choice: (MazeExperiment | MinesExperiment)["agents"][number]): Player {
  if (typeof choice !== "object") return choice;
  if (typeof choice.agent === "function") return choice.agent;
  throw usageError(
    `the agent of "${choice.name}" must be a function`,
    isProgram(choice) ? "give a program to simulatePrograms" : undefined,
  );
}

function playersOf(experiment: Experiment): Player[] {
  return experiment.game === "carambola" ? [] : experiment.agents.map(playerOf);
}

/** A script's own functions have no time limit. */
export function untimed({ keepGoing }: ExperimentPlan): TurnExtras {
  const supervisor = (step: () => boolean): void => {
    while (step());
  };
  return keepGoing ? { supervisor } : {};
}

/** Plays a plan in this thread. A group ends at its first run without a board. */
function* playPlan(plan: ExperimentPlan, players: readonly Player[]): Generator<PlayedRun> {
  const extras = untimed(plan);
  for (const group of plan.groups) {
    for (let run = plan.first; run <= plan.last; run++) {
      const play = prepareRun(group, run);
      const results = group.combinations.map((_, at) => play(at, players[at], extras) as RunResult);
      yield { group, run, results };
      if (results[0].outcome === "error") break;
    }
  }
}

/**
 * Runs an experiment in this thread, and gives the rows that `tauler simulate --json` prints. It
 * throws if an agent does, or makes an illegal move, unless the experiment has `keepGoing`.
 *
 * @example
 * ```ts
 * import { type Agent, simulate } from "@tauler/tauler";
 *
 * const stroller: Agent = ({ random }) => ({ open }) => open[random.below(open.length)];
 * const sizes = [{ width: 11, height: 11 }];
 * const rows = simulate({ game: "maze", agents: ["tremaux", stroller], sizes, runs: 50, seed: "1" });
 * for (const { agent, meanMoves } of rows) console.log(agent, meanMoves);
 * ```
 */
export function simulate(experiment: Experiment): SummaryRow[] {
  const plan = planExperiment(experiment);
  const totals = new ExperimentTotals();
  for (const played of playPlan(plan, playersOf(experiment))) totals.add(played);
  return [...totals.finish().rows];
}

/**
 * Runs an experiment in this thread, a run at a time, and gives the rows that `--each` writes.
 *
 * @example
 * ```ts
 * import { simulateRuns } from "@tauler/tauler";
 *
 * const runs = simulateRuns({ game: "mines", agents: ["gambler"], runs: 20, seed: "1" });
 * for (const { run, outcome } of runs) if (outcome === "lost") console.log(`lost run ${run}`);
 * ```
 */
export function simulateRuns(experiment: Experiment): Generator<RunRow> {
  const plan = planExperiment(experiment);
  const players = playersOf(experiment);
  return (function* (): Generator<RunRow> {
    for (const played of playPlan(plan, players)) yield* rowsOf(played, plan);
  })();
}
