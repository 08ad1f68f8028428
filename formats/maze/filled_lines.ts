import type { Lines } from "../text.ts";

/** Enough of a file to tell its format. */
export const SAMPLE_LINES = 200;

/** The indexes of the lines that are not blank, up to a number of them. */
export function filledLines(lines: Lines, most: number = Infinity): number[] {
  const filled: number[] = [];
  for (let index = 0; index < lines.count && filled.length < most; index++) {
    if (!lines.isBlank(index)) filled.push(index);
  }
  return filled;
}

const LONGEST_RECORD = 200;

/** Whether a text has more lines than a square matrix would, or two halves, as lists of walls have. */
export function isTall(lines: Lines): boolean {
  if (lines.count < 6) return false;
  if (lines.isBlank(lines.count >> 1)) return true;
  const line = lines.count >> 2;
  if (lines.end(line) - lines.start(line) > LONGEST_RECORD) return false;
  const text = lines.text(line);
  const values = text.match(/[01]{4}/.test(text) ? /\d/g : /\d+|true|false/gi)?.length ?? 0;
  const side = /^\d+(?=\D+\d+$)/.exec(lines.end(0) > LONGEST_RECORD ? "" : lines.text(0));
  return values > 1 && lines.count >= Math.min(1.5 * values, 2 * Number(side?.[0] ?? Infinity));
}
