import { TaulerError } from "../../formats/error.ts";
import { positionAt } from "../../formats/geometry.ts";
import { requireWalk } from "../../formats/replay/check.ts";
import type { ActionLog } from "../../formats/save/action_log.ts";
import type { WalkAction, WalkGame } from "./game.ts";
import { ACTION_LETTERS, TrackingCursor } from "./replay_cursor.ts";
import { Tracks } from "./tracks.ts";

/** The tracks that a log leaves; null unless it leads to where the game stands. */
function retraced(game: WalkGame, log: ActionLog, fog: boolean): Tracks | null {
  const walk = { ...log, board: game.board, fog };
  try {
    requireWalk(walk);
  } catch (error) {
    if (error instanceof TaulerError) return null;
    throw error;
  }
  const cursor = new TrackingCursor(walk);
  const walker = cursor.at(Infinity) as WalkGame;
  const isSame = JSON.stringify(walker.progress()) === JSON.stringify(game.progress());
  return isSame ? cursor.tracks : null;
}

/** All that a player has done in one game, over any number of sittings. */
export class Recording {
  tracks: Tracks;
  /** The log up to this sitting, and the letters of the actions since. */
  #earlier: ActionLog;
  readonly #letters: string[] = [];

  /** Without a `saved` log that fits the game, the recording begins where the game stands. */
  constructor(private readonly game: WalkGame, private readonly fog: boolean, saved?: ActionLog) {
    const tracks = saved && retraced(game, saved, fog);
    this.#earlier = tracks ? saved : this.#newLog();
    this.tracks = tracks ?? this.#newTracks();
  }

  get log(): ActionLog {
    return { ...this.#earlier, actions: this.#earlier.actions + this.#letters.join("") };
  }

  /** Takes note of an action that the game has just been given. */
  add(action: WalkAction): void {
    this.#letters.push(ACTION_LETTERS[action]);
    if (action !== "restart") return this.tracks.stepOn(this.game.position);
    this.tracks = this.#newTracks();
    if (!this.game.progress()) return;
    // A classic save restarts only as far back as itself, which no action of a replay does.
    this.#earlier = this.#newLog();
    this.#letters.length = 0;
  }

  #newLog(): ActionLog {
    const resumed = this.game.progress();
    return resumed ? { actions: "", resumed } : { actions: "" };
  }

  #newTracks(): Tracks {
    const { board, position } = this.game;
    const tracks = new Tracks(board, this.fog, position);
    for (const cell of this.game.progress()?.visited ?? []) {
      tracks.stepOn(positionAt(board, cell));
    }
    return tracks;
  }
}
