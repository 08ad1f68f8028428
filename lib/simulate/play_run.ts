import { inputError, TaulerError } from "../../formats/error.ts";
import { describe } from "../../formats/runs/labels.ts";
import {
  type Combination,
  COMBINATION_KEYS,
  type RunResult,
  type RunRow,
  RUNS_VERSION,
} from "../../formats/runs/rows.ts";
import { type Random, randomFor } from "../random.ts";
import { AgentFault } from "./agents/own.ts";
import type { Player, ReadyBoard } from "./games/game.ts";
import type { ExperimentPlan, Group } from "./plan.ts";

/** One board, and what each of its group's agents made of it. */
export interface PlayedRun {
  readonly group: Group;
  readonly run: number;
  readonly results: readonly RunResult[];
}

export function rowsOf({ group, run, results }: PlayedRun, { runs }: ExperimentPlan): RunRow[] {
  return results.map((result, at) =>
    Object.assign({ version: RUNS_VERSION }, group.combinations[at], { runs, run }, result)
  );
}

const BOARD_KEYS = COMBINATION_KEYS.filter((key) => !["game", "agent", "maxMoves"].includes(key));

/** The error that names an agent, what it did and the run in which it did so. */
export function agentError(
  combination: Combination,
  run: number,
  { message, mend }: AgentFault,
): TaulerError {
  const board = describe(combination, BOARD_KEYS);
  const replay = combination.file === undefined
    ? `\`tauler ${combination.game} generate\` makes that board, with those options and --index ${run}`
    : undefined;
  return inputError(
    `agent ${combination.agent} ${message} in run ${run} (${board})`,
    mend ?? replay,
  );
}

/** Makes one run's board, and lets each agent play it. If there is no board, each gets the error. */
export function playRun(
  { setting, combinations }: Group,
  run: number,
  players: readonly Player[],
): RunResult[] {
  const { seed, maxMoves } = combinations[0];
  let board: ReadyBoard;
  try {
    board = setting.prepare(seed, run);
  } catch (thrown) {
    if (!(thrown instanceof TaulerError)) throw thrown;
    const error = thrown.mend ? `${thrown.message}; ${thrown.mend}` : thrown.message;
    return combinations.map(() => ({ outcome: "error", moves: null, optimum: null, error }));
  }
  // Every agent starts from the same state, so its rows do not depend on its name or its company.
  const newRandom = (): Random => randomFor(seed, run, "agent");
  return combinations.map((combination, at) => {
    try {
      return board({ player: players[at], maxMoves, newRandom });
    } catch (thrown) {
      throw thrown instanceof AgentFault ? agentError(combination, run, thrown) : thrown;
    }
  });
}
