// Grids and matrices differ in how a line is cut into symbols. From there on they are read alike.
import { isAscii, SPACE, TAB } from "../../bytes.ts";
import type { Place } from "../../diagnostic.ts";
import type { Lines } from "../../text.ts";
import type { Legend } from "../codec.ts";

/** The symbols beyond ASCII that mazes are drawn with. */
export const WIDE = { walls: "█▓▒■⬛🧱", floors: "·░□⬜", route: "•←↑→↓🟩", ends: "🚩🏁" } as const;

const FIRST_WIDE = 0x80;
/** Stands for every symbol that can have no meaning. */
const OTHER = 0xff;

/** Numbers the symbols of a file, so that a row is a byte a tile. An ASCII character is itself. */
export class Symbols {
  readonly #ids = new Map<string, number>([["\u00a0", SPACE]]);
  readonly #texts: string[] = [];

  /** `separated` says whether a symbol may be several characters long. */
  constructor(readonly legend: Legend = {}, readonly separated: boolean = false) {
    const named = Object.values(legend).flatMap((value) => this.split(value));
    for (const text of [...Object.values(WIDE).join(""), ...named]) {
      if (this.idOf(text) !== OTHER || FIRST_WIDE + this.#texts.length === OTHER) continue;
      this.#ids.set(text, FIRST_WIDE + this.#texts.length);
      this.#texts.push(text);
    }
  }

  idOf(text: string): number {
    const isPlain = text.length === 1 && text.charCodeAt(0) < FIRST_WIDE;
    return isPlain ? text.charCodeAt(0) : this.#ids.get(text) ?? OTHER;
  }

  textOf(id: number): string | undefined {
    return id < FIRST_WIDE ? String.fromCharCode(id) : this.#texts[id - FIRST_WIDE];
  }

  /** The symbols that one entry of a legend names. */
  split(entry: string = ""): string[] {
    return this.separated && entry.trim() ? entry.trim().split(/\s+/) : [...entry];
  }
}

export interface Row {
  /** The index of the line on which it starts. */
  readonly line: number;
  readonly symbols: Uint8Array;
  /** The place of a symbol, or of where one would be. */
  place(x: number): Place;
}

/** A line at a symbol a character. */
export function characterRow(lines: Lines, line: number, symbols: Symbols): Row {
  const bytes = lines.bytes.subarray(lines.start(line), lines.end(line));
  return {
    line,
    symbols: isAscii(bytes)
      ? bytes
      : Uint8Array.from(lines.text(line).trimEnd(), (character) => symbols.idOf(character)),
    place: (x) => lines.place(line, x + 1),
  };
}

export function withoutFirst(row: Row, count: number): Row {
  if (count === 0) return row;
  return { ...row, symbols: row.symbols.subarray(count), place: (x) => row.place(x + count) };
}

export function indentOf({ symbols }: Row): number {
  const indent = symbols.findIndex((id) => id !== SPACE && id !== TAB);
  return indent < 0 ? Infinity : indent;
}

export function widest(rows: readonly Row[]): number {
  return rows.reduce((width, { symbols }) => Math.max(width, symbols.length), 0);
}

/** How often each symbol occurs. */
export function symbolCounts(rows: readonly Row[]): Float64Array {
  const counts = new Float64Array(OTHER + 1);
  for (const { symbols } of rows) for (let x = 0; x < symbols.length; x++) counts[symbols[x]]++;
  return counts;
}
