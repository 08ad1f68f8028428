// Which runs get a replay, and what it holds. `replay_folder.ts` writes them.
import { writeReplay } from "../../formats/replay/write.ts";
import type { Combination, RunResult } from "../../formats/runs/rows.ts";
import { createReplay } from "../game/replay.ts";
import type { WalkLog } from "./walk_log.ts";

function sourceOf(combination: Combination, index: number): object {
  const { game: _game, agent: _agent, maxMoves: _cap, until: _until, file, level, ...options } =
    combination;
  return file === undefined ? { generated: { ...options, index } } : { pack: file, level };
}

/** Makes one worker's replays. Its runs come in order, so only its first of a kind can be needed. */
export class ReplayMaker {
  readonly #room: { wins: number; failures: number };

  constructor(most: number) {
    this.#room = { wins: most, failures: most };
  }

  /** Whether a run is worth logging. Once there are enough failures, no win is written either. */
  get isOpen(): boolean {
    return this.#room.failures > 0;
  }

  /** The file of a run's replay, or null if it gets none. */
  make(
    combination: Combination,
    run: number,
    result: RunResult,
    log: WalkLog,
  ): Uint8Array | null {
    const { outcome, reason } = result;
    if (!log.board || outcome === "error" || (outcome === "won" && run > 1)) return null;
    if (this.#room[outcome === "won" ? "wins" : "failures"]-- <= 0) return null;
    return writeReplay(createReplay(log.board, log.actions, {
      outcome,
      reason,
      agent: combination.agent,
      run,
      mouse: result.score === undefined ? undefined : true,
      ...sourceOf(combination, run),
    }));
  }
}
