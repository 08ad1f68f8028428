import { byteOf } from "../bytes.ts";
import { GAME_KINDS, type GameRecord, type Generated, HISTORY_VERSION } from "./game_record.ts";

const LETTER = String.raw`[^"\\\x00-\x1f]`;
const TEXT = `"${LETTER}*"`;
const COUNT = String.raw`(?:0|[1-9]\d{0,13})`;
const NUMBER = String.raw`${COUNT}(?:\.\d+)?`;
const OPTION = `(?!"seed")${TEXT}:(?:${TEXT}|${NUMBER}|true|false|null)`;

/** What comes before the id, which is ASCII. */
export const TIDY_OPENING = `{"version":${HISTORY_VERSION},"id":"`;

/** Many lines have the same names, with the same board unless it was generated. */
const NAMES = `"player":(?:${TEXT}|null),"game":"(?:${GAME_KINDS.join("|")})",` +
  `"pack":(?:${TEXT}|null),"level":(?:${COUNT}|null)` +
  `(?:,"board":(?:${TEXT}|null),"generated":null)?`;
type Names = Pick<GameRecord, "player" | "game" | "pack" | "level"> & { readonly board?: string };
/** Of a generated board, only the hash and the seed are new each time. */
const GENERATED = String.raw`(?<!"generated":null),"board":"(${LETTER}{12})","generated":` +
  String.raw`\{((?:${OPTION},)*)"seed":"(${LETTER}*)"((?:,${OPTION})*)\}`;
const ENDING = [
  `,"outcome":(?:"(?:won|lost|quit)"|null)`,
  `,"moves":${COUNT}`,
  `,"optimum":(?:${COUNT}|null)`,
  String.raw`,"seconds":(?:${COUNT}(?:\.\d)?|null)`,
  String.raw`,"assisted":(?:true|false|null)(?:,"fog":true)?\}\n`,
].join("");

/** Whatever matches is a sound game. The ending is only checked, since each capture is costly. */
const TIDY_LINE = new RegExp(
  [
    RegExp.escape(TIDY_OPENING) + String.raw`([!#-[\]-~]+)"`,
    String.raw`"time":(?:"(\d{4}-\d\d-\d\d${LETTER}*)"|null)`,
    `(${NAMES})(?:(?<="generated":null)|${GENERATED})(?=${ENDING})`,
  ].join(","),
  "y",
);
const [ZERO, POINT, COMMA, FIRST_OF_NULL, FIRST_OF_TRUE] = [..."0.,nt"].map(byteOf);

/** A copy that does not keep alive the longer text that it was cut from. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}

/** A game that may be kept for long. As it was read, it holds on to the text around its line. */
export function toKeep(record: GameRecord): GameRecord {
  return { ...record, id: detached(record.id), time: record.time && detached(record.time) };
}

const MOST_REMEMBERED = 20_000;

/** Parses some fields of a JSON object, and remembers them for when they come again. */
class ParsedFields<Fields> {
  /** An object finds a part of a long string twice as quickly as a `Map` does. */
  #known: Record<string, Fields | undefined> = Object.create(null);
  #count = 0;

  of(text: string): Fields {
    const known = this.#known[text];
    if (known) return known;
    if (++this.#count % MOST_REMEMBERED === 0) this.#known = Object.create(null);
    return this.#known[text] = JSON.parse(`{${text}}`);
  }
}

/** Reads the lines that are just as tauler writes them, in half the time of `JSON.parse`. */
export class TidyLines {
  /** After a line has been read, where the next begins. */
  at: number = 0;
  readonly #names = new ParsedFields<Names>();
  readonly #options = new ParsedFields<Generated>();
  /** Generated games mostly repeat the options of the last, so those are kept at hand. */
  #latest = { before: "", after: "", options: { seed: "" } as Generated };

  /** The game on the line that begins at a place in a text, or null if the line is not tidy. */
  read(text: string, from: number): GameRecord | null {
    TIDY_LINE.lastIndex = from;
    const match = TIDY_LINE.exec(text);
    if (!match) return null;
    this.at = TIDY_LINE.lastIndex;
    const { 1: id, 2: time, 3: names, 4: board, 5: before, 6: seed, 7: after } = match;
    const { player, game, pack, level, board: knownBoard } = this.#names.of(names);
    const record: GameRecord = {
      version: HISTORY_VERSION,
      id,
      time: time ?? null,
      player,
      game,
      pack,
      level,
      board: board ?? knownBoard ?? null,
      generated: seed === undefined ? null : this.#generated(before, seed, after),
      outcome: this.#outcomeAfter(',"outcome":', text),
      moves: this.#numberAfter(',"moves":', text)!,
      optimum: this.#numberAfter(',"optimum":', text),
      seconds: this.#numberAfter(',"seconds":', text),
      assisted: this.#truthAfter(',"assisted":', text),
    };
    const hasFog = text.charCodeAt(this.at) === COMMA;
    this.at += (hasFog ? ',"fog":true}\n' : "}\n").length;
    return hasFog ? { ...record, fog: true } : record;
  }

  #generated(before: string, seed: string, after: string): Generated {
    if (before !== this.#latest.before || after !== this.#latest.after) {
      this.#latest = { before, after, options: this.#options.of(`${before}"seed":""${after}`) };
    }
    return { ...this.#latest.options, seed: detached(seed) };
  }

  #outcomeAfter(key: string, text: string): GameRecord["outcome"] {
    const letter = text[this.at + key.length + 1];
    const outcome = letter === "w"
      ? "won"
      : letter === "l"
      ? "lost"
      : letter === "q"
      ? "quit"
      : null;
    this.at += key.length + (outcome ? outcome.length + 2 : "null".length);
    return outcome;
  }

  #numberAfter(key: string, text: string): number | null {
    let at = this.at + key.length;
    if (text.charCodeAt(at) === FIRST_OF_NULL) {
      this.at = at + "null".length;
      return null;
    }
    let digits = 0;
    let hasTenths = false;
    for (let code; (code = text.charCodeAt(at)) !== COMMA; at++) {
      if (code === POINT) hasTenths = true;
      else digits = 10 * digits + code - ZERO;
    }
    this.at = at;
    return hasTenths ? digits / 10 : digits;
  }

  #truthAfter(key: string, text: string): boolean | null {
    const first = text.charCodeAt(this.at + key.length);
    const truth = first === FIRST_OF_NULL ? null : first === FIRST_OF_TRUE;
    this.at += key.length + (truth === false ? "false" : "true").length;
    return truth;
  }
}
