import { concat } from "../../formats/bytes.ts";
import type { Diagnostic } from "../../formats/diagnostic.ts";
import { decodeText } from "../../formats/encoding.ts";
import { systemError } from "../../formats/error.ts";
import { bytesIn, type Span } from "../../formats/span.ts";
import { Flaw } from "../../formats/stats/bad_lines.ts";
import type { GameRecord } from "../../formats/stats/game_record.ts";
import { parseRecord } from "../../formats/stats/history.ts";
import { detached } from "../../formats/stats/tidy_line.ts";
import { quoted } from "../../formats/wording.ts";
import { type Age, ageOf, byAge, momentOf } from "./age.ts";
import { classicOrdinal } from "./classic_games.ts";
import { NumberColumn } from "./column.ts";
import { hashLine } from "./hashes.ts";
import { IdTable } from "./id_table.ts";
import { byPrecedence } from "./union.ts";

/** Where the lines are kept. Each byte in it has a place. */
export interface LineStore {
  add(bytes: Uint8Array): number;
  read(from: number, to: number, take: (bytes: Uint8Array) => void): void;
}

/** A game on its way into a merge. */
export interface GameLine {
  readonly record: GameRecord;
  readonly id: Span;
  /** Its line in a history, with the LF. Bytes carry unknown fields through untouched. */
  readonly line: Span;
  /** The place of that line, if the store has it already. */
  readonly place?: number;
  readonly file: string;
  readonly lineNumber: number;
}

/** A game that was once a classic line. */
export type ClassicGame = Age & Pick<GameRecord, "level" | "moves"> & { readonly ordinal: number };

export interface LineOrigin {
  readonly file: string;
  readonly line: number;
  readonly record: GameRecord;
}

const MOST_CONFLICTS_SHOWN = 10;

/**
 * Games by id, numbered in the order in which each id first came. It holds a few numbers for each,
 * and reads a game's line back from the store on the rare occasions when they are not enough.
 */
export class LineUnion {
  /** The ids that came with more than one content. */
  readonly conflicts: Set<string> = new Set();
  /** Where the first few of those are, and which content stays. */
  readonly diagnostics: Diagnostic[] = [];
  /** Whether a content has given way to another. */
  hasReplaced: boolean = false;
  /** The games that were once classic lines. They have no time to sort by, so they are held. */
  readonly classicGames: Map<number, ClassicGame> = new Map();

  readonly #store: LineStore;
  readonly #ids: IdTable;
  readonly #starts = new NumberColumn();
  readonly #lengths = new NumberColumn();
  readonly #lineNumbers = new NumberColumn();
  readonly #hashes = new NumberColumn();
  readonly #moments = new NumberColumn();
  /** The files' lines are counted as one run. This is the count that comes before each file. */
  readonly #files: { readonly file: string; readonly before: number }[] = [];
  #linesSeen = 0;

  constructor(store: LineStore, expected?: number) {
    this.#ids = new IdTable(expected);
    this.#store = store;
  }

  get size(): number {
    return this.#ids.size;
  }

  /** Whether the id is new. */
  add(incoming: GameLine): boolean {
    const known = this.size;
    const game = this.#ids.add(incoming.id);
    const hash = hashLine(incoming.line);
    if (game === known) this.#keep(game, incoming, hash);
    else if (hash !== this.#hashes.get(game)) this.#settle(game, incoming, hash);
    return game === known;
  }

  #keep(game: number, incoming: GameLine, hash: number): void {
    const { record, line, place, file, lineNumber } = incoming;
    if (this.#files.at(-1)?.file !== file) this.#files.push({ file, before: this.#linesSeen });
    this.#linesSeen = this.#files.at(-1)!.before + lineNumber;
    this.#starts.set(game, place ?? this.#store.add(bytesIn(line)));
    this.#lengths.set(game, line.end - line.start);
    this.#lineNumbers.set(game, this.#linesSeen);
    this.#hashes.set(game, hash);
    this.#moments.set(game, momentOf(record.time));
    const ordinal = classicOrdinal(record.id);
    if (ordinal === null) return;
    const { id, time, player, level, moves } = record;
    this.classicGames.set(game, { id: detached(id), time, player, ordinal, level, moves });
  }

  /** Chooses between two lines of one id. */
  #settle(game: number, incoming: GameLine, hash: number): void {
    const known = this.originOf(game);
    const rival = { file: incoming.file, line: incoming.lineNumber, record: incoming.record };
    const order = byPrecedence(rival.record, known.record);
    if (order > 0) this.#noteConflict(known, rival);
    if (order >= 0) return;
    this.#keep(game, incoming, hash);
    this.hasReplaced = true;
    this.#noteConflict(rival, known);
  }

  #noteConflict(kept: LineOrigin, dropped: LineOrigin): void {
    this.conflicts.add(detached(kept.record.id));
    if (this.diagnostics.length === MOST_CONFLICTS_SHOWN) return;
    const why = kept.record.time === dropped.record.time ? "" : ", which ended first,";
    this.diagnostics.push({
      file: dropped.file,
      line: dropped.line,
      column: 1,
      level: null,
      severity: "warning",
      code: "conflict",
      message: `game ${quoted(kept.record.id)} has two contents: ` +
        `the one at ${kept.file}:${kept.line}${why} is kept, and this one is not`,
    });
  }

  /** Where a game's line begins in the store. */
  startOf(game: number): number {
    return this.#starts.get(game);
  }

  endOf(game: number): number {
    return this.#starts.get(game) + this.#lengths.get(game);
  }

  recordOf(game: number): GameRecord {
    const record = parseRecord(textIn(this.#store, this.startOf(game), this.endOf(game)));
    if (!(record instanceof Flaw)) return record;
    throw systemError(`${this.fileOf(game).file} changed while it was being read`, "try again");
  }

  fileOf(game: number): { file: string; line: number } {
    const number = this.#lineNumbers.get(game);
    const { file, before } = this.#files.findLast(({ before }) => before < number)!;
    return { file, line: number - before };
  }

  originOf(game: number): LineOrigin {
    return { ...this.fileOf(game), record: this.recordOf(game) };
  }

  /** The games from a number on, oldest first. */
  byAgeFrom(first: number): number[] {
    const ages = new Map<number, Age>();
    const age = (game: number): Age =>
      this.classicGames.get(game) ?? ages.get(game) ??
        ages.getOrInsert(game, ageOf(this.recordOf(game)));
    const moments = this.#moments;
    const games = new Array<number>(this.size - first);
    for (let at = 0; at < games.length; at++) games[at] = first + at;
    return games.sort((a, b) =>
      Math.sign(moments.get(a) - moments.get(b)) || byAge(age(a), age(b))
    );
  }
}

/** The text between two places in a store. */
export function textIn(store: LineStore, from: number, to: number): string {
  const parts: Uint8Array[] = [];
  store.read(from, to, (part) => parts.push(part.slice()));
  return decodeText(concat(parts));
}
