import { type Position, samePosition } from "../../formats/geometry.ts";
import { requireReplay } from "../../formats/replay/check.ts";
import { asMaze, gameOf, type Replay, type ReplayOutcome } from "../../formats/replay/replay.ts";
import type { GameKind } from "../../formats/stats/game_record.ts";
import { count } from "../../formats/wording.ts";
import { solveMaze } from "../maze/solve.ts";
import { boardHash } from "./board_hash.ts";
import { ReplayCursor } from "./replay_cursor.ts";

/** What the rules make of a replay's actions. */
export interface ReplayCheck {
  /** Which game it is. */
  readonly game: GameKind;
  /** How the walk ends. Where the rules do not end it, this is the replay's own reason. */
  readonly outcome: ReplayOutcome;
  /** The moves made. */
  readonly moves: number;
  /** Where the walker ends. */
  readonly position: Position;
  /** The hash of the board that the file holds, as in a history. */
  readonly board: string;
  /** The moves that are taken on trust, since the replay begins where an older save was resumed. */
  readonly uncheckedMoves: number;
  /** True for a micromouse, which may cut corners and so beat the optimum; else absent. */
  readonly mouse?: true;
  /** How the result that the replay claims differs, in words; null if it is true. */
  readonly mismatch: string | null;
}

type Result = Pick<Replay, "outcome" | "moves" | "position">;

function inWords({ outcome, moves, position }: Result): string {
  return `${outcome} after ${count(moves, "move")} at ${position}`;
}

/** What no real game gives, even though the actions lead to the claimed result. */
function otherFault({ board, actions, resumed }: Replay, played: number): string | null {
  if (played < actions.length) {
    return `it has ${count(actions.length - played, "action")} after the end of the game`;
  }
  if (!resumed) return null;
  const { position, moves } = resumed;
  const least = solveMaze({ ...asMaze(board), goals: [position] })?.moves ?? Infinity;
  return moves < least ? `it begins at ${position}, out of reach in ${count(moves, "move")}` : null;
}

/**
 * Plays a replay's actions through the rules, and compares the result with the one that it claims.
 *
 * @example
 * ```ts
 * import { checkReplay, createReplay, generateMaze } from "@tauler/tauler";
 *
 * const replay = createReplay(generateMaze({ seed: "lesson 3" }), "ddss");
 * console.log(checkReplay(replay).mismatch); // null
 * console.log(checkReplay({ ...replay, outcome: "won" }).outcome); // unfinished
 * ```
 */
export function checkReplay(replay: Replay): ReplayCheck {
  requireReplay(replay);
  const { board, actions, resumed, mouse } = replay;
  const cursor = new ReplayCursor(replay);
  const { outcome: ruled, moves, position } = cursor.at(Infinity);
  const claimsAnEnd = replay.outcome === "won" || replay.outcome === "lost";
  const outcome = ruled ?? (claimsAnEnd ? "unfinished" : replay.outcome);
  const result = { outcome, moves, position };
  const isTrue = outcome === replay.outcome && moves === replay.moves &&
    samePosition(position, replay.position);
  const mismatch = isTrue
    ? otherFault(replay, cursor.played)
    : `it claims ${inWords(replay)}, but its actions give ${inWords(result)}`;
  const uncheckedMoves = resumed && !actions.includes("r") ? resumed.moves : 0;
  const terms = { board: boardHash(board), uncheckedMoves, ...mouse && { mouse } };
  return { game: gameOf(board), ...result, ...terms, mismatch };
}
