import type { Walk } from "../../formats/replay/check.ts";
import { isMinefield } from "../../formats/replay/replay.ts";
import type { WalkAction, WalkGame } from "./game.ts";
import { MazeGame } from "./maze.ts";
import { MinesGame } from "./mines.ts";
import { ReplayedMouse } from "./mouse.ts";

// deno-fmt-ignore
const ACTIONS: Readonly<Record<string, WalkAction>> = {
  w: "w", a: "a", s: "s", d: "d", W: "flag-w", A: "flag-a", S: "flag-s", D: "flag-d",
  "?": "hint", r: "restart",
};

export type Walker = WalkGame | ReplayedMouse;

function walkerOf({ board, resumed, mouse }: Walk): Walker {
  if (isMinefield(board)) return new MinesGame(board, resumed && { visited: [], ...resumed });
  if (mouse) return new ReplayedMouse(board);
  const maze = { ...board, start: resumed?.position ?? board.start };
  return new MazeGame({ maze, moves: resumed?.moves ?? 0, start: board.start });
}

/** Plays a walk's actions by the rules, as far as it is asked. */
export class ReplayCursor {
  /** How many actions have been played. None is after the end of the game. */
  played: number = 0;
  #walker: Walker;

  constructor(private readonly walk: Walk) {
    this.#walker = walkerOf(walk);
  }

  /** The game after some of the actions. To go back, it starts again. */
  at(step: number): Walker {
    if (step < this.played) [this.#walker, this.played] = [walkerOf(this.walk), 0];
    const walker = this.#walker;
    const { actions } = this.walk;
    const last = Math.min(step, actions.length);
    while (this.played < last) {
      if (walker instanceof ReplayedMouse) walker.act(actions[this.played++]);
      else if (walker.outcome) break;
      else walker.apply(ACTIONS[actions[this.played++]]);
    }
    return walker;
  }
}
