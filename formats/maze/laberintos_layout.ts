import { byteOf, holdsByte, SPACE } from "../bytes.ts";
import {
  type Alphabet,
  isWalledRow,
  looksLikeRow,
  meaningsOf,
  UNKNOWN,
} from "../lettered/alphabet.ts";
import type { Size } from "../geometry.ts";
import { readHeader } from "../lettered/sections.ts";
import { MAX_TILES } from "../limits.ts";
import type { Lines } from "../text.ts";

export const LABERINTOS: Alphabet = {
  meanings: meaningsOf({ open: "Z. ", blocked: "#", start: "P", goal: "@" }),
  noun: "maze",
  unit: "tile",
  legend: "# for a wall, Z for floor, P for the start and @ for a goal",
  maxTiles: MAX_TILES,
};

/** What the classic game can load. */
export const CLASSIC = { levels: 5, width: 60, height: 40 } as const;

/** A file with no header or row among its first lines is something else. */
const MOST_OPENING_LINES = 50;

/** Under no header, only its floor can tell the format. */
function hasTellingLetter({ bytes }: Lines, header: Size | null): boolean {
  return [...header ? "Z@Pzp" : "Zz"].some((letter) => holdsByte(bytes, byteOf(letter)));
}

function countUpToTwo(row: Uint8Array, byte: number): number {
  const first = row.indexOf(byte);
  return first < 0 ? 0 : row.includes(byte, first + 1) ? 2 : 1;
}

/**
 * Whether a file is `laberintos.txt`. With Z for floor it is, however damaged. Other grids have a P
 * and an @ too, and give themselves away by a floor of dots with things on it, or by their header.
 */
export function looksLikeLaberintos(lines: Lines): boolean {
  let header: Size | null = null;
  let [opening, floor, rows, width] = [0, 0, 0, 0];
  let hasOtherMark = false;
  const seen = new Set<string>();
  const has = (letters: string): boolean => [...letters].every((letter) => seen.has(letter));
  for (let index = 0; index < lines.count && opening < MOST_OPENING_LINES; index++) {
    // A long file that has none of the letters need not be gone through.
    if (index === 2 * MOST_OPENING_LINES && !hasTellingLetter(lines, header)) return false;
    if (lines.isBlank(index)) continue;
    const isRow = looksLikeRow(lines, index, LABERINTOS) ||
      (header !== null && isWalledRow(lines.text(index), header.width, LABERINTOS));
    if (!isRow) {
      // The first maze speaks for the rest.
      if (header && has("P@")) break;
      header ??= readHeader(lines, index);
      if (!header && seen.size === 0) opening++;
      continue;
    }
    const row = lines.bytes.subarray(lines.start(index), lines.end(index));
    [rows, width] = [rows + 1, Math.max(width, row.length)];
    for (const letter of "#.ZzPp@") {
      if (row.indexOf(byteOf(letter)) >= 0) seen.add(letter.toUpperCase());
    }
    // One Z may be a grid's goal.
    floor += countUpToTwo(row, byteOf("Z")) + countUpToTwo(row, byteOf("z"));
    if ((floor > 1 || has("ZP") || has("Z@")) && (header || has("#"))) return true;
    hasOtherMark ||= row.some((byte) => byte > SPACE && LABERINTOS.meanings[byte] === UNKNOWN);
  }
  const hasRowsFirst = rows !== width && header?.width === rows && header.height === width;
  if (!header || hasRowsFirst) return false;
  // With neither # nor P, the walls are of @.
  return hasOtherMark ? has("P@") && !has(".") : has("P") || has("Z") || has("#@");
}

const LONE_NUMBER = /^\s*\d+$/;

/** The line of the move count, if the file is a saved game: one maze, then a lone number. */
export function findMovesLine(lines: Lines): number | null {
  let found: number | null = null;
  let headers = 0;
  let rows = 0;
  for (let index = 0; index < lines.count; index++) {
    if (lines.isBlank(index)) continue;
    // The JSON after the number holds names, which may be made of any letters.
    if (found !== null && lines.text(index).trimStart().startsWith("{")) break;
    if (looksLikeRow(lines, index, LABERINTOS)) {
      // Rows after the number make it a damaged header.
      if (found !== null) return null;
      rows++;
    } else if (readHeader(lines, index)) {
      if (++headers > 1) return null;
    } else if (found === null && headers === 1 && rows > 0 && LONE_NUMBER.test(lines.text(index))) {
      found = index;
    }
  }
  return found;
}
