import { detailsOf } from "../../formats/replay/check.ts";
import type { Replay } from "../../formats/replay/replay.ts";
import type { GameDetails } from "../../formats/save/details.ts";
import { type GameRecord, HISTORY_VERSION } from "../../formats/stats/game_record.ts";
import type { GameSetup, Notice, WalkAction, WalkGame } from "./game.ts";
import type { Ghost } from "./ghost.ts";
import { Recording } from "./recording.ts";
import { reviewRoute, type RouteReview } from "./route_review.ts";
import type { Scene } from "./scene.ts";

export interface MatchOptions {
  /** The id of a new game. A resumed one keeps its own. */
  readonly id: string;
  readonly player: string;
  readonly assisted: boolean;
  /** Whether a new game is in fog. A resumed one stays as it was. */
  readonly fog?: boolean;
  /** A clock in milliseconds. */
  now(): number;
}

/** One game as a person plays it: the board, the clock, and what the history will say. */
export class Match {
  readonly game: WalkGame;
  readonly id: string;
  readonly player: string;
  readonly fog: boolean;
  assisted: boolean;
  /** The hint that the player has not yet moved on from. */
  lastHint: Notice | null = null;
  readonly #recording: Recording;
  readonly #options: MatchOptions;
  /** The seconds before this sitting; unknown for a save of the classic game's. */
  #earlierSeconds: number | null;
  #began: number;
  #ended: number | null = null;

  constructor(readonly setup: GameSetup, options: MatchOptions) {
    const saved = setup.resumed?.details;
    this.game = setup.game;
    this.id = saved?.id ?? options.id;
    this.player = options.player;
    this.fog = (setup.resumed ? saved?.fog : options.fog) ?? false;
    this.assisted = options.assisted || (saved?.assisted ?? false);
    this.#recording = new Recording(this.game, this.fog, setup.resumed?.log);
    this.#options = options;
    this.#earlierSeconds = setup.resumed ? saved?.seconds ?? null : 0;
    this.#began = options.now();
  }

  get seconds(): number {
    return (this.#earlierSeconds ?? 0) +
      ((this.#ended ?? this.#options.now()) - this.#began) / 1000;
  }

  /** Does an action, and gives whatever there is to say about it. An ended game takes none. */
  apply(action: WalkAction): Notice | null {
    const { game } = this;
    if (game.outcome) return null;
    const isRestart = action === "restart";
    const hasPeeked = isRestart && (game.hidesBoard || this.fog) && game.moves > 0;
    if (action === "hint" || hasPeeked) this.assisted = true;
    const notice = game.apply(action);
    this.#recording.add(action);
    this.lastHint = action === "hint" ? notice : null;
    if (game.outcome) this.#ended = this.#options.now();
    // A classic save restarts only as far back as itself, so its time goes on.
    if (isRestart && game.moves === 0) {
      [this.#earlierSeconds, this.#began] = [0, this.#options.now()];
    }
    return notice;
  }

  /** The board with its trail and its fog, and with a ghost that is in sight. */
  scene(ghost?: Ghost | null): Scene {
    const { tracks } = this.#recording;
    const scene = tracks.scene(this.game);
    const haunted = ghost?.positionAfter(this.game.moves);
    return haunted && tracks.isInSight(haunted) ? ghost!.shownAt(haunted, scene) : scene;
  }

  /** Null if the board has no route, or if its start is not known. */
  review(): RouteReview | null {
    if (this.setup.origin.optimum === null) return null;
    return reviewRoute(this.#recording.tracks, this.scene());
  }

  details(): GameDetails {
    const { pack, level, board, generated, optimum } = this.setup.origin;
    const seconds = this.#earlierSeconds === null ? null : Math.round(this.seconds * 10) / 10;
    const { id, player, assisted, fog } = this;
    const details = { id, player, pack, level, board, generated, optimum, seconds, assisted };
    return fog ? { ...details, fog } : details;
  }

  encodeSave(): Uint8Array {
    return this.game.encodeSave(this.details(), this.#recording.log);
  }

  /** The history's line for this game, ended at a time in ISO 8601. */
  record(time: string): GameRecord {
    const { id, player, pack, level, board, generated, ...score } = this.details();
    const { kind: game, outcome, moves } = this.game;
    const origin = { game, pack, level, board, generated };
    const ending = { outcome: outcome ?? "quit" as const, moves, ...score };
    return { version: HISTORY_VERSION, id, time, player, ...origin, ...ending };
  }

  /** The game so far. `stop` is its outcome if the rules have not ended it. */
  replay(time: string, stop: "quit" | "saved" = "quit"): Replay {
    const { board, outcome, moves, position } = this.game;
    const details = detailsOf({ ...this.details(), time, name: this.setup.name });
    return { ...details, ...this.#recording.log, board, outcome: outcome ?? stop, moves, position };
  }
}
