import type { Size } from "../../../formats/geometry.ts";
import { type Direction, MOVES } from "../../direction.ts";
import type { Random } from "../../random.ts";

/** What the walks of mazes and of minefields have in common. */
export interface Walk {
  readonly x: number;
  readonly y: number;
  readonly moves: number;
  readonly outcome: "won" | "lost" | null;
  /** Whether a step would leave the tile: there is no wall or edge that way. */
  isOpen(direction: Direction): boolean;
  move(direction: Direction): unknown;
}

/** What an agent is given for one run. */
export interface AgentRun<GameWalk extends Walk> {
  readonly walk: GameWalk;
  readonly size: Size;
  /** A shortest winning path in WASD keys, if there is one. Only all-seeing agents read it. */
  readonly bestPath: string | null;
  /** Makes the agent's own generator. That takes a hash, which agents without chance are spared. */
  newRandom(): Random;
}

export const GIVE_UP: Direction = -1;

/** An agent as the simulation drives it: made for one run, then asked for each move. */
export type Strategy<GameWalk extends Walk = Walk> = (
  agentRun: AgentRun<GameWalk>,
) => () => Direction;

export const DIRECTIONS: readonly Direction[] = MOVES.map((_, direction) => direction);
