import type { ReplayedWalk } from "../../formats/replay/check.ts";
import { isMinefield } from "../../formats/replay/replay.ts";
import type { WalkAction, WalkGame } from "./game.ts";
import { MazeGame } from "./maze.ts";
import { MinesGame } from "./mines.ts";
import { ReplayedMouse } from "./mouse.ts";
import { Tracks } from "./tracks.ts";

/** How a replay writes each action. */
// deno-fmt-ignore
export const ACTION_LETTERS: Readonly<Record<WalkAction, string>> = {
  w: "w", a: "a", s: "s", d: "d", "flag-w": "W", "flag-a": "A", "flag-s": "S", "flag-d": "D",
  hint: "?", restart: "r",
};

const ACTIONS = new Map(
  Object.entries(ACTION_LETTERS).map(([action, letter]) => [letter, action as WalkAction]),
);

export type Walker = WalkGame | ReplayedMouse;

function walkerOf({ board, resumed, mouse }: ReplayedWalk): Walker {
  if (isMinefield(board)) return new MinesGame(board, resumed && { visited: [], ...resumed });
  if (mouse) return new ReplayedMouse(board);
  const maze = { ...board, start: resumed?.position ?? board.start };
  return new MazeGame({ maze, moves: resumed?.moves ?? 0, start: board.start });
}

/** Plays a walk's actions by the rules, as far as it is asked. */
export class ReplayCursor {
  /** How many actions have been played. None is after the end of the game. */
  played: number = 0;
  protected walker: Walker;

  constructor(protected readonly walk: ReplayedWalk) {
    this.walker = walkerOf(walk);
  }

  /** The game after some of the actions, which must be no fewer than it has played. */
  at(step: number): Walker {
    const { walker, walk: { actions, board } } = this;
    const last = Math.min(step, actions.length);
    while (this.played < last && (!walker.outcome || walker instanceof ReplayedMouse)) {
      const letter = actions[this.played++];
      // A hint solves the maze and changes nothing, so only the last one is worth its time.
      const nextHint = letter === "?" && !isMinefield(board) && actions.indexOf("?", this.played);
      if (!nextHint || nextHint < 0 || nextHint >= last) this.act(letter);
    }
    return walker;
  }

  protected act(letter: string): void {
    if (this.walker instanceof ReplayedMouse) this.walker.act(letter);
    else this.walker.apply(ACTIONS.get(letter)!);
  }
}

/** How a walk stands after some of its actions. */
interface Bookmark {
  readonly played: number;
  readonly walker: Walker;
  readonly tracks: Tracks;
}

function copyOf({ played, walker, tracks }: Bookmark, walk: ReplayedWalk): Bookmark {
  const copy = walker instanceof ReplayedMouse
    ? Object.assign(new ReplayedMouse(walker.maze), walker)
    : walkerOf({ ...walk, resumed: walker.progress() });
  return { played, walker: copy, tracks: tracks.copy(walker.position) };
}

/** So many actions are played within a frame. */
export const NEAR = 2 ** 14;

/**
 * A cursor that also keeps the trail and the fog, and can go back. The rules cannot undo an action, so
 * a long jump leaves a bookmark just short of its end, from which a step back is played.
 */
export class TrackingCursor extends ReplayCursor {
  tracks: Tracks = this.#newTracks();
  #bookmark: Bookmark | null = null;

  override at(wanted: number): Walker {
    const step = Math.min(wanted, this.walk.actions.length);
    if (step < this.played) this.#goBackBefore(step);
    if (step - this.played > 2 * NEAR) {
      const walker = super.at(step - NEAR);
      this.#bookmark = copyOf({ played: this.played, walker, tracks: this.tracks }, this.walk);
    }
    return super.at(step);
  }

  #goBackBefore(step: number): void {
    if (this.#bookmark && this.#bookmark.played < step) {
      const { played, walker, tracks } = copyOf(this.#bookmark, this.walk);
      [this.played, this.walker, this.tracks] = [played, walker, tracks];
    } else {
      [this.played, this.walker] = [0, walkerOf(this.walk)];
      this.tracks = this.#newTracks();
    }
  }

  protected override act(letter: string): void {
    super.act(letter);
    // A mouse that is carried back to the start goes on with the same run.
    if (letter === "r" && !this.walk.mouse) this.tracks = this.#newTracks();
    else this.tracks.stepOn(this.walker.position);
  }

  #newTracks(): Tracks {
    return new Tracks(this.walk.board, this.walk.fog ?? false, this.walker.position);
  }
}
