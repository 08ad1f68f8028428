import type { Replay } from "../../../formats/replay/replay.ts";
import type { RunResult } from "../../../formats/runs/rows.ts";
import { type Direction, MOVES } from "../../direction.ts";
import type { MazeView, MinesView } from "../agent.ts";
import { AgentFault, ownStrategy } from "../agents/own.ts";
import { type AgentRun, GIVE_UP, type Strategy, type Walk } from "../agents/strategy.ts";
import type { ReadyBoard, Supervisor, Turn } from "./game.ts";

/** A board that is crossed on foot, and what its game gives the agents. */
interface Ground<GameWalk extends Walk> {
  readonly board: Replay["board"];
  readonly bestPath: string | null;
  readonly builtIn: Readonly<Record<string, Strategy<GameWalk>>>;
  newWalk(): GameWalk;
  views(walk: GameWalk): () => MazeView | MinesView;
}

/** One agent's walk, from its first move to its result. */
export class WalkRun<GameWalk extends Walk = Walk> implements AgentRun<GameWalk> {
  readonly walk: GameWalk;
  readonly size: Replay["board"];
  readonly bestPath: string | null;
  readonly newRandom: Turn["newRandom"];

  constructor(readonly ground: Ground<GameWalk>, readonly turn: Turn) {
    this.walk = ground.newWalk();
    this.size = ground.board;
    this.bestPath = ground.bestPath;
    this.newRandom = turn.newRandom;
    if (turn.log) turn.log.board = ground.board;
  }

  /** The same walk from its start again, with no log. */
  anew(): WalkRun<GameWalk> {
    return new WalkRun(this.ground, { ...this.turn, log: undefined });
  }

  get isOn(): boolean {
    return this.walk.outcome === null && this.walk.moves < this.turn.maxMoves;
  }

  /** Makes a move or gives up, and says whether the walk goes on. */
  take(direction: Direction): boolean {
    if (direction === GIVE_UP) return false;
    this.turn.log?.add(MOVES[direction]);
    this.walk.move(direction);
    return this.isOn;
  }

  /** A walk that is still on was given up. */
  result(): RunResult {
    const { walk, bestPath } = this;
    const outcome = walk.outcome ?? (this.isOn ? "gave-up" : "capped");
    return { outcome, moves: walk.moves, optimum: bestPath?.length ?? null };
  }
}

function play<GameWalk extends Walk>(
  strategy: Strategy<GameWalk>,
  run: WalkRun<GameWalk>,
): RunResult {
  const nextMove = strategy(run);
  if (run.isOn) { while (run.take(nextMove())); }
  return run.result();
}

function playSupervised<GameWalk extends Walk>(
  strategy: Strategy<GameWalk>,
  run: WalkRun<GameWalk>,
  supervisor: Supervisor,
): RunResult {
  let nextMove: (() => Direction) | undefined;
  try {
    supervisor(() => nextMove ? run.take(nextMove()) : (nextMove = strategy(run), run.isOn));
    return run.result();
  } catch (thrown) {
    if (!(thrown instanceof AgentFault) || thrown.isFatal) throw thrown;
    // The message was worded to go on with "in run 3".
    return { ...run.result(), outcome: "crashed", reason: thrown.message.replace(/,$/, "") };
  }
}

export function readyWalk<GameWalk extends Walk>(ground: Ground<GameWalk>): ReadyBoard {
  return (turn) => {
    const { player, supervisor } = turn;
    const run = new WalkRun(ground, turn);
    if (typeof player === "object") return player.play(run as unknown as WalkRun);
    if (typeof player !== "function") return play(ground.builtIn[player!], run);
    const strategy = ownStrategy(player, ground.views);
    return supervisor ? playSupervised(strategy, run, supervisor) : play(strategy, run);
  };
}
