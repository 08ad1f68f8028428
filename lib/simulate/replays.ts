// Which runs get a replay, and what it holds. `replay_folder.ts` writes them.
import type { ReplayDetails } from "../../formats/replay/replay.ts";
import { writeReplay } from "../../formats/replay/write.ts";
import type { Combination, RunResult } from "../../formats/runs/rows.ts";
import { createReplay } from "../game/replay.ts";
import { WalkLog } from "./walk_log.ts";

const NOT_OPTIONS = ["game", "agent", "maxMoves", "until"];

/** Where a run's board came from. */
function sourceOf(combination: Combination, index: number): ReplayDetails {
  const { file, level, seed } = combination;
  if (file !== undefined) return { pack: file, level };
  const options = Object.entries(combination).filter(([key]) => !NOT_OPTIONS.includes(key));
  return { generated: { ...Object.fromEntries(options), seed, index } };
}

/**
 * Makes the replays of one agent in one worker. Its runs come in order, so only its first few wins
 * and failures can be among those that are kept.
 */
export class ReplayMaker {
  readonly #room: { wins: number; failures: number };

  constructor(most: number) {
    this.#room = { wins: most, failures: most };
  }

  /** A log for the next run. Once there are enough failures, no win is written either. */
  newLog(): WalkLog | undefined {
    return this.#room.failures > 0 ? new WalkLog() : undefined;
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
