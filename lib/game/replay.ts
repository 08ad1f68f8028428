import { usageError } from "../../formats/error.ts";
import type { Maze } from "../../formats/maze/maze.ts";
import type { Minefield } from "../../formats/minefield/minefield.ts";
import { detailsOf, requireReplay, requireWalk, type Walk } from "../../formats/replay/check.ts";
import {
  isMinefield,
  type Replay,
  type ReplayDetails,
  type ReplayOutcome,
} from "../../formats/replay/replay.ts";
import type { WalkResult } from "../walk.ts";
import type { WalkAction, WalkGame } from "./game.ts";
import { MazeGame } from "./maze.ts";
import { MinesGame } from "./mines.ts";
import { ReplayedMouse } from "./mouse.ts";

/** What {@linkcode createReplay} takes beside a board and its actions. */
export interface CreateReplayOptions extends ReplayDetails {
  /** Why the walk stopped, if the rules do not end it. The default is `unfinished`. */
  readonly outcome?: ReplayOutcome;
}

// deno-fmt-ignore
const ACTIONS: Readonly<Record<string, WalkAction>> = {
  w: "w", a: "a", s: "s", d: "d", W: "flag-w", A: "flag-a", S: "flag-s", D: "flag-d",
  "?": "hint", r: "restart",
};

function gameOf({ board, resumed }: Walk): WalkGame {
  if (isMinefield(board)) return new MinesGame(board, resumed && { visited: [], ...resumed });
  const maze = { ...board, start: resumed?.position ?? board.start };
  return new MazeGame({ maze, moves: resumed?.moves ?? 0, start: board.start });
}

/** Plays a walk by the rules. `played` is how many of its actions came before the game's end. */
function play(walk: Walk): WalkResult & { readonly played: number } {
  const { board, actions } = walk;
  const game = walk.mouse && !isMinefield(board) ? new ReplayedMouse(board) : gameOf(walk);
  let played = 0;
  if (game instanceof ReplayedMouse) {
    while (played < actions.length) {
      game.act(actions[played++]);
    }
  } else {while (played < actions.length && !game.outcome) {
      game.apply(ACTIONS[actions[played++]]);
    }}
  return { outcome: game.outcome, moves: game.moves, position: game.position, played };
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
  const { outcome: ruled, moves, position, played } = play(walk);
  const { outcome = "unfinished" } = options;
  if (!ruled && (outcome === "won" || outcome === "lost")) {
    throw usageError(`by the rules, these actions have not ${outcome} the game`);
  }
  const actual = { actions: actions.slice(0, played), outcome: ruled ?? outcome, moves, position };
  const replay = { ...walk, ...actual };
  requireReplay(replay);
  return replay;
}
