import type { GameDetails } from "../../formats/save/details.ts";
import { type GameRecord, HISTORY_VERSION } from "../../formats/stats/game_record.ts";
import type { GameSetup, Notice, WalkAction, WalkGame } from "./game.ts";

export interface MatchOptions {
  /** The id of a new game. A resumed one keeps its own. */
  readonly id: string;
  readonly player: string;
  readonly assisted: boolean;
  /** A clock in milliseconds. */
  now(): number;
}

/** One game as a person plays it: the board, the clock, and what the history will say. */
export class Match {
  readonly game: WalkGame;
  readonly id: string;
  assisted: boolean;
  /** All that the player has done in this sitting, in order. */
  readonly actions: WalkAction[] = [];
  /** The hint that the player has not yet moved on from. */
  lastHint: Notice | null = null;
  readonly #options: MatchOptions;
  /** The seconds before this sitting; unknown for a save of the classic game's. */
  #earlierSeconds: number | null;
  #began: number;
  #ended: number | null = null;

  constructor(readonly setup: GameSetup, options: MatchOptions) {
    const saved = setup.resumed?.details;
    this.game = setup.game;
    this.id = saved?.id ?? options.id;
    this.assisted = options.assisted || (saved?.assisted ?? false);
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
    if (action === "hint" || (isRestart && game.hidesBoard && game.moves > 0)) this.assisted = true;
    this.actions.push(action);
    const notice = game.apply(action);
    this.lastHint = action === "hint" ? notice : null;
    if (game.outcome) this.#ended = this.#options.now();
    // A classic save restarts only as far back as itself, so its time goes on.
    if (isRestart && game.moves === 0) {
      [this.#earlierSeconds, this.#began] = [0, this.#options.now()];
    }
    return notice;
  }

  details(): GameDetails {
    const { pack, level, board, generated, optimum } = this.setup.origin;
    const seconds = this.#earlierSeconds === null ? null : Math.round(this.seconds * 10) / 10;
    const { id, assisted } = this;
    const { player } = this.#options;
    return { id, player, pack, level, board, generated, optimum, seconds, assisted };
  }

  /** The history's line for this game, ended at a time in ISO 8601. */
  record(time: string): GameRecord {
    const { id, player, optimum, seconds, assisted, ...origin } = this.details();
    const { kind: game, outcome, moves } = this.game;
    const ending = { outcome: outcome ?? "quit" as const, moves, optimum, seconds, assisted };
    return { version: HISTORY_VERSION, id, time, player, game, ...origin, ...ending };
  }
}
