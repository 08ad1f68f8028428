import { fileError, type TaulerError } from "../../formats/error.ts";
import { quoted } from "../../formats/wording.ts";
import type { ClassicChain } from "./classic_games.ts";
import type { GameLine, Origin } from "./line_union.ts";

/** Each player's classic games by their place, to tell a file that has grown from another file. */
export class ClassicLedger {
  /** A place has several games only where histories that disagree have been merged. */
  readonly #players = new Map<string | null, Map<number, GameLine[]>>();

  add(game: GameLine): void {
    if (game.ordinal === null) return;
    const places = this.#players.getOrInsertComputed(game.player, () => new Map());
    const others = places.get(game.ordinal);
    places.set(game.ordinal, others ? [...others, game] : [game]);
  }

  /** The known games that follow the lines that a chain has read so far. */
  successors(chain: ClassicChain): GameLine[] {
    const games = this.#players.get(chain.player)?.get(chain.ordinal) ?? [];
    return games.filter((game) => chain.idFor(game.record()) === game.id);
  }
}

export const PLAYER_FOLDER_MEND =
  "if these are different people, pass --player-folder N: the N-th folder under a source folder " +
  "then names the player";

/** The refusal of a line that is not the one that its player had in that place before. */
export function contradiction({ file, lines, index }: Origin, earlier: GameLine): TaulerError {
  const { player, level, moves } = earlier.record();
  return fileError([{
    file,
    ...lines.place(index),
    level: null,
    severity: "error",
    code: "contradiction",
    message: `game ${earlier.ordinal} of player ${quoted(player ?? "")} is already known ` +
      `as "${level} ${moves}", from ${earlier.place()}`,
    mend: `${PLAYER_FOLDER_MEND}; or merge this file on its own with another --player NAME`,
  }]);
}
