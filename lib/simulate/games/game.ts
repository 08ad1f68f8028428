import { usageError } from "../../../formats/error.ts";
import type { Combination, RunResult } from "../../../formats/runs/rows.ts";
import { grouped } from "../../../formats/wording.ts";
import type { Random } from "../../random.ts";
import type { WalkLog } from "../walk_log.ts";
import type { Agent } from "../agent.ts";
import type { Program } from "../programs/program.ts";

/** A built-in agent's name, someone's own agent, or a program. Carambola has none of them. */
export type Player = string | Agent<never> | Program | undefined;

/** Calls `step` until it gives false. It throws an `AgentFault` if one call takes too long. */
export type Supervisor = (step: () => boolean) => void;

/** One agent's turn at a board. */
export interface Turn {
  readonly player: Player;
  readonly maxMoves: number;
  newRandom(): Random;
  /** With this, a faulty agent loses its run, and nothing is thrown. */
  readonly supervisor?: Supervisor;
  /** Where to note the walk, for a replay. */
  readonly log?: WalkLog;
}

/** One run's board, ready for each agent to play from the start. Only a program gives a promise. */
export type ReadyBoard = (turn: Turn) => RunResult | Promise<RunResult>;

/** One kind of board: a combination of every sweep but the agents. */
export interface Setting {
  readonly parameters: Omit<Combination, "game" | "agent" | "maxMoves" | "seed">;
  /** The places on its boards, which is the rough measure of a run's moves and time. */
  readonly extent: number;
  /** Throws a `TaulerError` if that run's board cannot be made. */
  prepare(seed: string, run: number): ReadyBoard;
}

const MOST_COMBINATIONS = 100_000;

export function requireFewCombinations(count: number): void {
  if (count <= MOST_COMBINATIONS) return;
  throw usageError(
    `the sweeps make ${grouped(count)} combinations`,
    `the most is ${grouped(MOST_COMBINATIONS)}: take larger steps`,
  );
}

type Sweeps<Point> = { readonly [Key in keyof Point]: readonly Point[Key][] };

/** Every way to take one value from each sweep. The last sweep changes fastest. */
export function everyCombination<Point extends object>(sweeps: Sweeps<Point>): Point[] {
  const lists = Object.entries<readonly unknown[]>(sweeps);
  for (const [name, values] of lists) {
    if (!Array.isArray(values) || values.length === 0) {
      throw usageError(`the sweep of ${name} must be a list with at least one value`);
    }
  }
  requireFewCombinations(lists.reduce((count, [, values]) => count * values.length, 1));
  return lists.reduce(
    (points, [name, values]) =>
      points.flatMap((point) => values.map((value) => ({ ...point, [name]: value }))),
    [{} as Point],
  );
}
