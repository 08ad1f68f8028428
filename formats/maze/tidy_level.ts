import { byteOf, concat, LF } from "../bytes.ts";
import type { Place } from "../diagnostic.ts";
import type { Position, Size } from "../geometry.ts";
import { writeLettered } from "../lettered/write.ts";
import { MAX_ENDS, MAX_LINE_BYTES, MAX_TILES } from "../limits.ts";
import { LONGEST_EXCERPT } from "../text.ts";
import { endMarks } from "./codec.ts";
import { FLOOR, type Maze, type MazeLevel, WALL } from "./maze.ts";

const [FLOOR_LETTER, WALL_LETTER, START_LETTER, GOAL_LETTER] = [..."Z#P@"].map(byteOf);
const EACH_BYTE = 0x01010101;
const FOUR_FLOORS = FLOOR_LETTER * EACH_BYTE;
const HEADER = /^([1-9]\d{0,8}) ([1-9]\d{0,8})$/;
const LONGEST_HEADER = 19;

/** Text at line ends, and a view that takes four letters at a time from it. */
export interface TextBlock {
  readonly bytes: Uint8Array;
  readonly words: DataView;
}

/** Turns up to `most` letters into tiles, in fours, while they are Z or #. Gives how many. */
function takePlain(
  words: DataView,
  from: number,
  tiles: DataView,
  to: number,
  most: number,
): number {
  let taken = 0;
  for (; taken + 4 <= most; taken += 4) {
    const letters = words.getInt32(from + taken, true);
    // Of the two letters only # is odd, so their lowest bits are their tiles.
    const walls = letters & EACH_BYTE;
    if (letters !== (FOUR_FLOORS + Math.imul(walls, WALL_LETTER - FLOOR_LETTER) | 0)) break;
    tiles.setInt32(to + taken, walls, true);
  }
  return taken;
}

/**
 * A level of `laberintos.txt` that is just as tauler writes one, read straight into tiles. Its text
 * is not kept, since the tiles can spell it again. Anything else is left to the general reader.
 */
export class TidyLevel {
  readonly #size: Size;
  readonly #tiles: Uint8Array;
  readonly #goals: Position[] = [];
  #start: Position | null = null;
  #rows = 0;
  #emptyLines = 0;

  private constructor(size: Size) {
    this.#size = size;
    this.#tiles = new Uint8Array(size.width * size.height);
  }

  /** The level that this line begins, if it is a tidy header. */
  static begin(bytes: Uint8Array, from: number, to: number): TidyLevel | null {
    if (to - from > LONGEST_HEADER) return null;
    let line = "";
    for (let at = from; at < to; at++) line += String.fromCharCode(bytes[at]);
    const match = HEADER.exec(line);
    if (!match) return null;
    const size = { width: Number(match[1]), height: Number(match[2]) };
    const fits = size.width <= MAX_LINE_BYTES && size.width * size.height <= MAX_TILES;
    return fits ? new TidyLevel(size) : null;
  }

  get isWhole(): boolean {
    return this.#rows === this.#size.height;
  }

  get lineCount(): number {
    return 1 + this.#rows + this.#emptyLines;
  }

  /** Takes the rows that it lacks, then any empty lines. Gives where it stopped. */
  take(block: TextBlock, from: number): number {
    const { bytes } = block;
    const { width } = this.#size;
    const tileWords = new DataView(this.#tiles.buffer);
    let at = from;
    for (; !this.isWhole; at += width + 1) {
      if (bytes[at + width] !== LF || !this.#takeRow(block, at, tileWords)) return at;
    }
    for (; bytes[at] === LF; at++) this.#emptyLines++;
    return at;
  }

  #takeRow({ bytes, words }: TextBlock, from: number, tileWords: DataView): boolean {
    const { width } = this.#size;
    const y = this.#rows;
    const goalCount = this.#goals.length;
    let start = this.#start;
    for (let x = 0; x < width; x++) {
      x += takePlain(words, from + x, tileWords, y * width + x, width - x - 1);
      const letter = bytes[from + x];
      this.#tiles[y * width + x] = letter === WALL_LETTER ? WALL : FLOOR;
      if (letter === WALL_LETTER || letter === FLOOR_LETTER) continue;
      if (letter === START_LETTER && !start) start = [x, y];
      else if (letter === GOAL_LETTER && this.#goals.length < MAX_ENDS) this.#goals.push([x, y]);
      else {
        this.#goals.length = goalCount;
        return false;
      }
    }
    this.#start = start;
    this.#rows++;
    return true;
  }

  #maze(): Maze {
    const { width, height } = this.#size;
    return { width, height, tiles: this.#tiles, start: this.#start, goals: this.#goals };
  }

  /** The lines that it has taken. */
  text(): Uint8Array {
    const { width, height } = this.#size;
    const rows = writeLettered({ width, height: this.#rows, cells: this.#tiles }, {
      header: `${width} ${height}\n`,
      letters: "Z#",
      marks: endMarks(this.#maze(), { start: "P", goal: "@" }),
    });
    return this.#emptyLines > 0 ? concat([rows, new Uint8Array(this.#emptyLines).fill(LF)]) : rows;
  }

  /** The row of a tile, or without one the header. */
  #place(firstLine: number, tile?: Position): Place {
    const { width, height } = this.#size;
    if (!tile) return { line: firstLine, column: 1, excerpt: `${width} ${height}` };
    const [x, y] = tile;
    const line = firstLine + y + 1;
    if (width > LONGEST_EXCERPT) return { line, column: x + 1 };
    const letters: string[] = [];
    for (let at = y * width; letters.length < width; at++) letters.push("Z#"[this.#tiles[at]]);
    for (const goal of this.#goals) if (goal[1] === y) letters[goal[0]] = "@";
    if (this.#start?.[1] === y) letters[this.#start[0]] = "P";
    return { line, column: x + 1, excerpt: letters.join("") };
  }

  /** The whole level, given its number and the number of its first line. */
  finish(level: number, firstLine: number): MazeLevel {
    const locate = (tile?: Position): Place => this.#place(firstLine, tile);
    return { level, name: null, maze: this.#maze(), diagnostics: [], notes: [], locate };
  }
}
