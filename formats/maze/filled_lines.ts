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
