import type { Position } from "../../formats/geometry.ts";
import type { Replay, ResumedFrom } from "../../formats/replay/replay.ts";
import type { ActionLog } from "../../formats/save/action_log.ts";
import type { GameDetails } from "../../formats/save/details.ts";
import type { GameKind } from "../../formats/stats/game_record.ts";
import type { Move } from "../direction.ts";
import type { Messages } from "./messages/en.ts";
import type { Scene } from "./scene.ts";

/** Something to tell the player, in whichever language is in use. */
export type Notice = (text: Messages) => string;

/** The rules of a game, with no terminal, clock or file. */
export interface Game<Action> {
  /** Null until the game has ended. */
  readonly outcome: "won" | "lost" | null;
  /** Does what the player asks, and gives whatever there is to say about it. */
  apply(action: Action): Notice | null;
  scene(): Scene;
}

/** What a player can do in a maze or a minefield. A flag goes on, or comes off, the next cell. */
export type WalkAction = Move | `flag-${Move}` | "hint" | "restart";

/** A game that is walked, and can be saved and recorded. */
export interface WalkGame extends Game<WalkAction> {
  readonly kind: GameKind;
  /** The maze or the minefield, as at the start of the game. */
  readonly board: Replay["board"];
  readonly position: Position;
  readonly moves: number;
  /** Whether starting again leaves the player knowing what was hidden. */
  readonly hidesBoard: boolean;
  readonly hasFlags: boolean;
  /** A figure for the status line, beside the moves. */
  status?(text: Messages): string;
  /**
   * The moves of a run that sets off in a direction, or else goes on as the last move went. Each must
   * be applied before the next is asked for.
   */
  run(first?: Move): Iterable<Move>;
  /** How the game stands; undefined if it is as at its start. */
  progress(): ResumedFrom | undefined;
  encodeSave(details: GameDetails, log: ActionLog): Uint8Array;
}

/** The `pack` of the levels that come with the game, and of generated boards. */
export const BUILT_IN = "built-in";
export const RANDOM = "random";

/** Where a board came from, as the history tells it. */
export type Origin = Pick<GameDetails, "pack" | "level" | "board" | "generated" | "optimum">;

/** A board, ready to play. */
export interface GameSetup {
  readonly game: WalkGame;
  readonly origin: Origin;
  /** The level's title in its file. */
  readonly name?: string | null;
  /** The save that it was taken from. */
  readonly resumed?: {
    readonly bytes: Uint8Array;
    readonly details: GameDetails | null;
    readonly log?: ActionLog;
  };
  /** The board to offer after this one. */
  readonly next?: () => GameSetup;
}
