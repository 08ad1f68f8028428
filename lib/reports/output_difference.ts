import { type Difference, firstDifference, withLf } from "../judge/verdict.ts";
import { type Look, visible } from "../terminal/style.ts";
import { clip, displayWidth, pad } from "../terminal/width.ts";

const MOST_LINES = 16;
const GAP = "   ";
const ENDED = "(end)";
/** Dots would pass for cells. */
const [CUT_LEFT, CUT_RIGHT, CUT_LINES] = ["<", ">", ":"];

/** The lines of an output. Its end and any trailing spaces are marked, since they can be all that differs. */
function linesOf(text: string, look: Look): string[] {
  const space = look.unicode ? "·" : "_";
  const lines = text.split("\n").map((line) => {
    const kept = line.replace(/(?<! ) +$/, "");
    return visible(kept).replaceAll("\ufeff", "\\ufeff") + space.repeat(line.length - kept.length);
  });
  return lines.with(-1, lines.at(-1) + ENDED);
}

/** The part of a line from a column on, within a width. */
function part(line: string, from: number, width: number): string {
  const rest = from === 0 || line === "" ? line : CUT_LEFT + line.slice(from + 1);
  const head = rest.slice(0, 2 * width);
  return displayWidth(head) > width ? clip(head, width - 1) + CUT_RIGHT : head;
}

/** The first of `size` places to show out of `total`, so that `focus` is among them. */
function windowStart(focus: number, size: number, total: number): number {
  return focus < size - 2 ? 0 : Math.max(0, Math.min(focus - (size >> 1), total - size));
}

function heading({ line, column }: Difference): string {
  return `First difference: line ${line + 1}, column ${column + 1}`;
}

export interface Comparison {
  readonly expected: string;
  readonly got: string;
}

/** Two outputs side by side around their first difference, which is marked. None if they agree. */
export function differenceLines(outputs: Comparison, look: Look, columns: number): string[] {
  const got = withLf(outputs.got);
  const difference = firstDifference(outputs.expected, got);
  if (!difference) return [];
  const { paint } = look;
  const sides = [outputs.expected, got].map((text) => linesOf(text, look));
  const total = Math.max(...sides.map((lines) => lines.length));
  const top = windowStart(difference.line, MOST_LINES, total);
  const bottom = Math.min(total, top + MOST_LINES);
  const gutter = String(bottom).length + 2;
  const room = Math.max(12, (columns - gutter - 2 * GAP.length - 1) >> 1);
  const left = windowStart(difference.column, room, Infinity);
  const [wanted, given] = sides.map((lines) =>
    lines.slice(top, bottom).map((line) => part(line, left, room))
  );
  const width = Math.max("expected".length, ...wanted.map(displayWidth));
  const row = (margin: string, first: string, second: string): string =>
    `${paint("dim", margin.padStart(gutter))}${GAP}${pad(first, width)}${GAP}${second}`.trimEnd();

  const lines = [paint("bold", heading(difference)), row("", "expected", "got")];
  if (top > 0) lines.push(row(CUT_LINES, "", ""));
  for (let at = top; at < bottom; at++) {
    const [want, have] = [wanted[at - top] ?? "", given[at - top] ?? ""];
    const isSame = sides[0][at] === sides[1][at];
    const number = String(at + 1);
    lines.push(
      isSame ? row(number, want, have) : row(number, paint("green", want), paint("red", have)),
    );
    if (at !== difference.line) continue;
    const caret = " ".repeat(difference.column - left) + paint("bold", "^");
    lines.push(row("", caret, caret));
  }
  if (bottom < total) lines.push(row(CUT_LINES, "", ""));
  return lines;
}
