import type { Position } from "../geometry.ts";
import type { PlayableMaze } from "../maze/maze.ts";
import type { Minefield } from "../minefield/minefield.ts";
import type { GameKind, Generated } from "../stats/game_record.ts";

/** The version of the replay format that this release writes, and the newest that it reads. */
export const REPLAY_VERSION = 1;
export const REPLAY_FORMAT = "tauler-replay";

/** The most actions in a replay. */
export const MAX_ACTIONS: number = 2 ** 28;

/**
 * How a replay ends. The rules decide `won` and `lost`. The others say why a walk stopped early: a
 * person quit or saved, an agent gave up, was capped or crashed, and a judged route met a wall,
 * jumped or was unfinished.
 */
export type ReplayOutcome =
  | "won"
  | "lost"
  | "quit"
  | "saved"
  | "gave-up"
  | "capped"
  | "crashed"
  | "wall"
  | "jump"
  | "unfinished";

// deno-fmt-ignore
export const REPLAY_OUTCOMES: readonly ReplayOutcome[] = [
  "won", "lost", "quit", "saved", "gave-up", "capped", "crashed", "wall", "jump", "unfinished",
];

/** How a game stood when its first action was logged, if that was not its beginning. */
export interface ResumedFrom {
  /** Where the player stood. */
  readonly position: Position;
  /** The moves made before. */
  readonly moves: number;
  /** On a minefield, the cells that had been stepped on, as row-by-row indexes. */
  readonly visited?: readonly number[];
  /** On a minefield, the cells that had a flag. */
  readonly flags?: readonly number[];
}

/** What a replay may say beside its board, its actions and its result. */
export interface ReplayDetails {
  /** The game's id in the history. */
  readonly id?: string;
  /** When the game ended, in ISO 8601 and UTC. */
  readonly time?: string;
  /** The person who played. */
  readonly player?: string;
  /** The agent or program that played. */
  readonly agent?: string;
  /** The number of an agent's run, from 1. */
  readonly run?: number;
  /** Where the board came from: `built-in`, `random`, `daily` or a file's name. */
  readonly pack?: string;
  /** The board's number in its pack. */
  readonly level?: number;
  /** The board's title. */
  readonly name?: string;
  /** How the board was generated. */
  readonly generated?: Generated;
  /** The time spent playing. */
  readonly seconds?: number;
  /** Whether the player took a hint, or the keys came from a pipe. */
  readonly assisted?: boolean;
  /** Whether the game was played in fog. */
  readonly fog?: boolean;
  /** Whether the walker is a micromouse, which has a heading and actions of its own. */
  readonly mouse?: boolean;
  /** Why the walk stopped, in words. */
  readonly reason?: string;
  /** Where the actions begin, for a game that was resumed from a save that had kept none. */
  readonly resumed?: ResumedFrom;
}

/** One walk on one board, with the result that its writer claims. */
export interface Replay extends ReplayDetails {
  /** The maze or the minefield. */
  readonly board: PlayableMaze | Minefield;
  /**
   * A letter for each action. `w`, `a`, `s` and `d` move, their capitals flag the next cell, `?` takes
   * a hint and `r` restarts.
   *
   * A mouse starts facing up. `<` and `>` turn it 45 degrees to its left and right. `f` drives it
   * one tile forward and stops, and `F` does so without stopping. Driving into a wall is no move.
   * `r` carries it back to the start, and its moves go on. It has won once it has stopped in a goal's
   * cell, and may drive on after that.
   */
  readonly actions: string;
  /** How the walk ended. */
  readonly outcome: ReplayOutcome;
  /** The moves made. */
  readonly moves: number;
  /** Where the walker ended. */
  readonly position: Position;
}

export function isMinefield(board: Replay["board"]): board is Minefield {
  return "mines" in board;
}

export function gameOf(board: Replay["board"]): GameKind {
  return isMinefield(board) ? "mines" : "maze";
}

/** A board as a maze, in which a mine is a wall. */
export function asMaze(board: Replay["board"]): PlayableMaze {
  if (!isMinefield(board)) return board;
  const { width, height, mines, entry, exit } = board;
  return { width, height, tiles: mines, start: entry, goals: [exit] };
}

/** Where the first letter is that is no action of a replay's game; -1 if there is none. */
export function findBadAction(
  { board, mouse, actions }: Pick<Replay, "board" | "mouse" | "actions">,
): number {
  return actions.search(mouse ? /[^fF<>r]/ : isMinefield(board) ? /[^wasdWASD?r]/ : /[^wasd?r]/);
}
