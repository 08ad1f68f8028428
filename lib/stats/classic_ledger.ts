import type { Place } from "../../formats/diagnostic.ts";
import { fileError, type TaulerError } from "../../formats/error.ts";
import { quoted } from "../../formats/wording.ts";
import { type ClassicChain, classicOrdinal } from "./classic_games.ts";
import type { LineOrigin, LineUnion } from "./line_union.ts";

/** Each player's classic games by their place, to tell a file that has grown from another file. */
export class ClassicLedger {
  /** A place has several games only where histories that disagree have been merged. */
  readonly #players = new Map<string | null, (number[] | undefined)[]>();
  readonly #union: LineUnion;

  constructor(union: LineUnion) {
    this.#union = union;
    for (const game of union.classicGames.keys()) this.add(game);
  }

  add(game: number): void {
    const { player, ordinal } = this.#union.classicGames.get(game)!;
    const places = this.#players.get(player) ?? this.#players.getOrInsert(player, []);
    places[ordinal] = places[ordinal]?.concat(game) ?? [game];
  }

  /** A known game that follows the lines that a chain has read so far. */
  successor(chain: ClassicChain): number | undefined {
    return this.#players.get(chain.player)?.[chain.ordinal]?.find((game) => {
      const record = this.#union.classicGames.get(game)!;
      return chain.idFor(record) === record.id;
    });
  }
}

export const PLAYER_FOLDER_MEND =
  "if these are different people, pass --player-folder N: the N-th folder under a source folder " +
  "then names the player";

/** The refusal of a line that is not the one that its player had in that place before. */
export function contradiction(file: string, place: Place, earlier: LineOrigin): TaulerError {
  const { id, player, level, moves } = earlier.record;
  return fileError([{
    file,
    ...place,
    level: null,
    severity: "error",
    code: "contradiction",
    message: `game ${classicOrdinal(id)} of player ${quoted(player ?? "")} is already known ` +
      `as "${level} ${moves}", from ${earlier.file}:${earlier.line}`,
    mend: `${PLAYER_FOLDER_MEND}; or merge this file on its own with another --player NAME`,
  }]);
}
