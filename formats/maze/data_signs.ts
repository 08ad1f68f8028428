// Light tests that spare most files the loading of the readers of cells and of other people's JSON.
// They may pass a file that those readers then refuse, but must not fail one that they would read.
import type { Lines } from "../text.ts";

/** Comments, and then `const maze =` or the like. */
const DECLARATION = /^\s*(\/\/.*\n\s*)*([\w .]*=\s*)?/;

const KEYED_OPENINGS = [
  /^\{\s*(["']|\w+ *:|\(\d)/, // {"maze": or {maze: or {(0, 0):
  /^\(\s*\(/, // ((1, 0), ...
  /^\[\s*["{\d]/, // ["###", or [{"x": or [1, 0, ...
  /^\[\s*\[(\s*\d+\s*,){0,2}\s*[[{]/, // [[[1, or [[{"wall": or [[0, 0, [255,
  /^\[\s*\[\s*"[^"]{2,}"\s*,\s*"[^"]{5}/, // [["#####", "#S.E#", ...
];

const CELL_OPENINGS = [
  /^([[(]\s*)*\{/, // an object, in however many lists
  /^([[(]\s*){3}/, // [[[1, 0, 0, 1], ...
  /^(\[\s*){2}["'][NESWUDLR]{2}/i, // [["NW", ...
];

const CELL_VALUES = [
  /_7/, // a character a cell
  /\d[a-f][\da-f]*\n/i, // a row of hexadecimal digits
  /(?<![\d.+])([4-9]|\d\d)\S*[ \t,;]\s*"?\d\S*[ \t,;]\s*"?\d/, // a number past 3, and two after it
  /(\b[NESW]{1,4}\W+){2}[NESW]{2}/, // NW N NE
  /([23][01\s,;]{0,8}){6}/, // too many of 2 and 3 for them to be ends
];

function opensWith(patterns: readonly RegExp[], opening: string): boolean {
  const value = opening.replace(DECLARATION, "");
  return patterns.some((pattern) => pattern.test(value));
}

/** Whether a file may be more than a plain list of rows: keys, texts, or a line a tile. */
export function mayBeKeyed(opening: string, lines: Lines): boolean {
  return opensWith(KEYED_OPENINGS, opening) || isTall(lines);
}

export function mayHoldCells(opening: string, lines: Lines): boolean {
  return opensWith(CELL_OPENINGS, opening) ||
    CELL_VALUES.some((pattern) => pattern.test(opening)) || isTall(lines);
}

const [LEAST_LINES, LONGEST_RECORD] = [6, 200];

/** Whether a text has more lines than a square matrix would, or two halves, as lists of walls have. */
function isTall(lines: Lines): boolean {
  if (lines.count < LEAST_LINES) return false;
  if ([0, 1].some((before) => lines.isBlank((lines.count >> 1) - before))) return true;
  const textOf = (line: number): string =>
    lines.end(line) - lines.start(line) > LONGEST_RECORD ? "" : lines.text(line);
  const record = textOf(lines.count >> 2);
  const values = record.match(/[01]{4}/.test(record) ? /\d/g : /\d+|true|false/gi)?.length ?? 0;
  const declaredRows = Number(/^(\d+)\D+\d+$/.exec(textOf(0))?.[1] ?? Infinity);
  return values > 1 && lines.count >= Math.min(1.5 * values, 2 * declaredRows);
}
