import { sha256 } from "npm:@noble/hashes@2.4.0/sha2.js";
import { bytesIn, spanLender } from "../../formats/span.ts";
import { type GameRecord, HISTORY_VERSION } from "../../formats/stats/game_record.ts";

const HEX_DIGITS = 24;
const CLASSIC_ID = /^classic-(\d+)-[\da-f]{24}$/;
const lendSpan = spanLender();

/** A classic line as a game. All that the line does not say is null. */
export function classicRecord(
  { level, moves }: Pick<GameRecord, "level" | "moves">,
  { id, player }: Pick<GameRecord, "id" | "player">,
): GameRecord {
  return {
    version: HISTORY_VERSION,
    id,
    time: null,
    player,
    game: "maze",
    pack: null,
    level,
    board: null,
    generated: null,
    outcome: null,
    moves,
    optimum: null,
    seconds: null,
    assisted: null,
  };
}

/** Which of its player's classic games an id names, from 1; null for any other id. */
export function classicOrdinal(id: string): number | null {
  const match = id.startsWith("cl") ? CLASSIC_ID.exec(id) : null;
  return match && Number(match[1]);
}

/**
 * Gives ids to one player's classic lines, in order. Each id is a hash of its line and the id before
 * it, so it depends on the player and the lines so far, and on nothing else. Histories hold these
 * ids, so their values must never change.
 */
export class ClassicChain {
  readonly player: string | null;
  #ordinal = 1;
  #previous: string;

  constructor(player: string | null) {
    this.player = player;
    this.#previous = JSON.stringify(player);
  }

  /** The place of the next game, from 1. */
  get ordinal(): number {
    return this.#ordinal;
  }

  /** The id that this line would get if it came next. */
  idFor({ level, moves }: Pick<GameRecord, "level" | "moves">): string {
    const hash = sha256(bytesIn(lendSpan(`${this.#previous}\n${level} ${moves}`))).toHex();
    return `classic-${this.#ordinal}-${hash.slice(0, HEX_DIGITS)}`;
  }

  next(line: Pick<GameRecord, "level" | "moves">): GameRecord {
    const id = this.#previous = this.idFor(line);
    this.#ordinal++;
    return classicRecord(line, { id, player: this.player });
  }
}
