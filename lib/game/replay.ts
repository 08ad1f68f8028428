import { usageError } from "../../formats/error.ts";
import type { Maze } from "../../formats/maze/maze.ts";
import type { Minefield } from "../../formats/minefield/minefield.ts";
import { detailsOf, requireReplay, requireWalk } from "../../formats/replay/check.ts";
import type { Replay, ReplayDetails, ReplayOutcome } from "../../formats/replay/replay.ts";
import { ReplayCursor } from "./replay_cursor.ts";

/** What {@linkcode createReplay} takes beside a board and its actions. */
export interface CreateReplayOptions extends ReplayDetails {
  /** Why the walk stopped, if the rules do not end it. The default is `unfinished`. */
  readonly outcome?: ReplayOutcome;
}

/**
 * The replay of some actions on a maze or a minefield. The rules give its result, and actions after
 * the end of the game are left out.
 *
 * @example
 * ```ts
 * import { createReplay, generateMaze, solveMaze } from "@tauler/tauler";
 *
 * const maze = generateMaze({ seed: "lesson 3" });
 * const replay = createReplay(maze, solveMaze(maze)!.path, { agent: "my solver" });
 * console.log(replay.outcome); // won
 * ```
 */
export function createReplay(
  board: Maze | Minefield,
  actions: string,
  options: CreateReplayOptions = {},
): Replay {
  const walk = { ...detailsOf(options), board: board as Replay["board"], actions };
  requireWalk(walk);
  const cursor = new ReplayCursor(walk);
  const { outcome: ruled, moves, position } = cursor.at(Infinity);
  const { outcome = "unfinished" } = options;
  if (!ruled && (outcome === "won" || outcome === "lost")) {
    throw usageError(`by the rules, these actions have not ${outcome} the game`);
  }
  const actual = {
    actions: actions.slice(0, cursor.played),
    outcome: ruled ?? outcome,
    moves,
    position,
  };
  const replay = { ...walk, ...actual };
  requireReplay(replay);
  return replay;
}
