// Grids and matrices differ in how a line is cut into symbols. From there on they are read alike.
import { commonest } from "../../commonest.ts";
import { isAscii, SPACE, TAB } from "../../bytes.ts";
import type { Place } from "../../diagnostic.ts";
import type { Lines } from "../../text.ts";
import { CLASSES, type ClassGrid } from "../infer/evidence.ts";
import { charactersOf, type Symbols } from "./symbols.ts";

export interface SymbolRow {
  /** The index of the line on which it starts. */
  readonly line: number;
  readonly symbols: Uint8Array;
  /** The place of a symbol, or of where one would be. */
  place(x: number): Place;
}

/** A line at a symbol a character. */
export function characterRow(lines: Lines, line: number, symbols: Symbols): SymbolRow {
  const bytes = lines.bytes.subarray(lines.start(line), lines.end(line));
  if (isAscii(bytes)) return { line, symbols: bytes, place: (x) => lines.place(line, x + 1) };
  const characters = (): string[] => charactersOf(lines.text(line).trimEnd());
  return {
    line,
    symbols: symbols.idsOf(lines.text(line).trimEnd()),
    place: (x) => {
      const before = characters().slice(0, x);
      return lines.place(line, [...before.join("")].length + x - before.length + 1);
    },
  };
}

/** A row of some of another's symbols, given by their columns. */
export function picked(row: SymbolRow, columns: readonly number[]): SymbolRow {
  const symbols = Uint8Array.from(columns, (x) => row.symbols[x] ?? SPACE);
  return { line: row.line, symbols, place: (x) => row.place(columns[x] ?? row.symbols.length) };
}

/** A row cut to a width, or filled out to it with a symbol. */
export function filled(row: SymbolRow, width: number, id: number): SymbolRow {
  const symbols = new Uint8Array(width).fill(id);
  symbols.set(row.symbols.subarray(0, width));
  return { ...row, symbols };
}

export function withoutFirst(row: SymbolRow, count: number): SymbolRow {
  if (count === 0) return row;
  return { ...row, symbols: row.symbols.subarray(count), place: (x) => row.place(x + count) };
}

export function lengthOf({ symbols }: SymbolRow): number {
  return symbols.length;
}

export function usualWidth(rows: readonly SymbolRow[]): number {
  return commonest(rows.map(lengthOf));
}

export function indentOf({ symbols }: SymbolRow): number {
  const indent = symbols.findIndex((id) => id !== SPACE && id !== TAB);
  return indent < 0 ? Infinity : indent;
}

export function hasSpaceInside(row: SymbolRow): boolean {
  return row.symbols.includes(SPACE, indentOf(row));
}

export function widest(rows: readonly SymbolRow[]): number {
  return rows.reduce((width, { symbols }) => Math.max(width, symbols.length), 0);
}

export function leastIndent(rows: readonly SymbolRow[]): number {
  return rows.reduce((least, row) => least && Math.min(least, indentOf(row)), Infinity);
}

/** How often each symbol occurs. */
export function symbolCounts(rows: readonly SymbolRow[]): Uint32Array {
  const counts = new Uint32Array(CLASSES);
  for (const { symbols } of rows) for (let x = 0; x < symbols.length; x++) counts[symbols[x]]++;
  return counts;
}

/** Rows as one grid, each cut to a width or filled out to it with spaces. */
export function gridOf(rows: readonly SymbolRow[], width: number): ClassGrid {
  const classes = new Uint8Array(width * rows.length);
  rows.forEach(({ symbols }, y) => {
    classes.set(symbols.length > width ? symbols.subarray(0, width) : symbols, y * width);
    if (symbols.length < width) classes.fill(SPACE, y * width + symbols.length, (y + 1) * width);
  });
  return { width, height: rows.length, classes };
}
