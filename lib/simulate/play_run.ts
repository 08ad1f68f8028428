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
import type { Player, ReadyBoard, Turn } from "./games/game.ts";
import type { ExperimentPlan, Group } from "./plan.ts";

/** One board, and what each of its group's agents made of it. */
export interface PlayedRun {
  readonly group: Group;
  readonly run: number;
  readonly results: readonly RunResult[];
  /** The files of the replays that were made, each at its result's place. */
  readonly replays?: readonly (Uint8Array | undefined)[];
}

export function rowsOf({ group, run, results }: PlayedRun, { runs }: ExperimentPlan): RunRow[] {
  return results.map((result, at) =>
    Object.assign({ version: RUNS_VERSION }, group.combinations[at], { runs, run }, result)
  );
}

const BOARD_KEYS = COMBINATION_KEYS.filter((key) =>
  !["game", "agent", "until", "maxMoves"].includes(key)
);

/** Such as "run 3 (backtracker, 39x21, braid 0, seed 1)". */
export function runInWords(combination: Combination, run: number): string {
  return `run ${run} (${describe(combination, BOARD_KEYS)})`;
}

/** The error that names an agent, what it did and the run in which it did so. */
export function agentError(
  combination: Combination,
  run: number,
  { message, mend }: AgentFault,
): TaulerError {
  const replay = combination.file === undefined
    ? `\`tauler ${combination.game} generate\` makes that board, with those options and --index ${run}`
    : undefined;
  return inputError(
    `agent ${combination.agent} ${message} in ${runInWords(combination, run)}`,
    mend ?? replay,
  );
}

/** What the thread that plays adds to a turn. */
export type TurnExtras = Pick<Turn, "supervisor" | "log">;

/** Lets the agent at some place in the group play. Only a program gives a promise. */
export type RunPlayer = (at: number, player: Player, extras: TurnExtras) => ReturnType<ReadyBoard>;

/** Makes one run's board for each agent to play. If there is no board, each gets the error. */
export function prepareRun({ setting, combinations }: Group, run: number): RunPlayer {
  const { seed, maxMoves } = combinations[0];
  let board: ReadyBoard;
  try {
    board = setting.prepare(seed, run);
  } catch (thrown) {
    if (!(thrown instanceof TaulerError)) throw thrown;
    const error = thrown.mend ? `${thrown.message}; ${thrown.mend}` : thrown.message;
    return () => ({ outcome: "error", moves: null, optimum: null, error });
  }
  // Every agent starts from the same state, so its rows do not depend on its name or its company.
  const newRandom = (): Random => randomFor(seed, run, "agent");
  return (at, player, { supervisor, log }) => {
    try {
      return board({ player, maxMoves, newRandom, supervisor, log });
    } catch (thrown) {
      throw thrown instanceof AgentFault ? agentError(combinations[at], run, thrown) : thrown;
    }
  };
}
