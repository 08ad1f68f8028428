// The numbers that a program prints over the columns of a grid and before its rows.
import type { Lines } from "../../text.ts";
import { shortText } from "./captions.ts";
import { type SymbolRow, withoutFirst } from "./rows.ts";

/** Fewer numbers may count by chance. */
const LEAST_NUMBERED = 4;
/** After Z, a spreadsheet goes on with AA. */
const MOST_COMPARED = 26;
const LABEL = /^\D{0,7}?(\d+):?$/;
const ROW_NUMBER = /^ *(?:(?:row|line|fila|linha|ligne) ?)?(\d+)[:|=]? ?/i;

/** The rows without the numbers that count them and their columns; null if they have none. */
export function withoutRulers(rows: readonly SymbolRow[], lines: Lines): SymbolRow[] | null {
  const texts = rows.slice(0, LEAST_NUMBERED + 1).map(({ line }) => shortText(lines, line));
  const hasTop = countsColumns(texts[0] ?? "");
  const body = hasTop ? rows.slice(1) : [...rows];
  const first = Number(ROW_NUMBER.exec(texts[Number(hasTop)] ?? "")?.[1]);
  const numberOf = ({ line }: SymbolRow): RegExpExecArray | null =>
    ROW_NUMBER.exec(shortText(lines, line));
  const hasSide = first <= 1 && body.length >= LEAST_NUMBERED &&
    body.every((row, y) => [first + y, (first + y) % 10].includes(Number(numberOf(row)?.[1])));
  if (!hasSide) return hasTop ? body : null;
  // Either the numbers are padded to one width, or the longer ones push their rows along.
  const width = numberOf(body[body.length - 1])![0].length;
  const isPadded = body.every(({ line }) => /^[\d :|]*$/.test(lines.text(line).slice(0, width)));
  return body.map((row) => withoutFirst(row, isPadded ? width : numberOf(row)![0].length));
}

/** Whether a line is 0 1 2 3 4 and so on, their last digits, or A B C D E. */
function countsColumns(text: string): boolean {
  const trimmed = text.trim();
  const labels = trimmed.split(trimmed.includes(" ") ? / +/ : "");
  // Four numbers may be two ends, unless they are spread out over wide cells.
  const least = LEAST_NUMBERED + Number(!trimmed.includes("  "));
  return labels.length >= least && isCounting(labels);
}

/** Whether some labels count from 0, 1 or A, as `col1` and `col2` do. The last digit will do. */
export function isCounting(labels: readonly string[]): boolean {
  const numbers = labels.slice(0, MOST_COMPARED).map((label) =>
    /^[a-z]$/i.test(label) ? parseInt(label, 36) - 10 : Number(LABEL.exec(label)?.[1])
  );
  return numbers[0] <= 1 && numbers.every((number, at) => number % 10 === (numbers[0] + at) % 10);
}
