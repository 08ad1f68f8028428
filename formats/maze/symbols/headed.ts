// Files in which a size, or a title that recurs, heads every maze. That shows which lines are rows,
// even where they are too few to be told by their symbols.
import type { Lines } from "../../text.ts";
import { SAMPLE_LINES } from "../filled_lines.ts";
import { formOf, SIZE, typedText, WORD } from "./captions.ts";

/** A header is any line that gives a size or an end. */
export type LineKind = "row" | "header" | "prose";

/** The lines that a size may take, in the order to try. With none, there must be a title. */
const SIZE_LINES = [2, 1, 0];
/** Rows of two tiles as tauler writes them, of which the first may well look like a size. */
const OWN_ROWS = /^([0-3]{2} ){2}|^([0-3],[0-3] ){2}/;

/** What each line is, if a short file has nothing but words and headed mazes; else null. */
export function headedKinds(lines: Lines): LineKind[] | null {
  if (lines.count > SAMPLE_LINES) return null;
  const texts = Array.from({ length: lines.count }, (_, line) => typedText(lines, line));
  const kinds: LineKind[] = [];
  const isCaption = (line: number): boolean =>
    line >= lines.count || lines.isBlank(line) || WORD.test(texts[line]);
  /** The sides that the next lines give. Under a title of a series, the rows count themselves. */
  const sidesIn = (headers: number, at: number): number[] => {
    if (headers > 0) {
      const sizes = texts.slice(at, at + headers).map((text) => text.trimEnd());
      const areSizes = sizes.every((text) => SIZE.test(text));
      return areSizes ? sizes.flatMap((text) => text.split(/\D/).map(Number)) : [];
    }
    const title = formOf(texts[at - 1] || (texts[at - 2] ?? ""));
    // A rule or a row recurs too, but has fewer kinds of character than a title.
    const recurs = new Set(title).size > 3 && texts.filter((text) => formOf(text) === title)[1];
    return recurs ? [texts.findIndex((_, y) => isCaption(at + y))] : [];
  };
  /** Takes a maze under a size of so many lines, if that is what comes next. */
  const takes = (headers: number): boolean => {
    const at = kinds.length;
    const sides = sidesIn(headers, at);
    const first = at + headers + Number(texts[at + headers] === "" && isCaption(at + headers));
    if (sides.length > 2 || (headers > 0 && OWN_ROWS.test(`${texts[at]} ${texts[first]} `))) {
      return false;
    }
    const height = sides.find((height, side) => {
      const [rows, next] = [texts.slice(first, first + height), first + height];
      const isEnded = isCaption(next) || SIZE.test(texts[next]);
      return rows.length === height && isEnded && areRows(rows, sides[1 - side]);
    });
    while (height && kinds.length < first + height) {
      kinds.push(kinds.length < first ? "header" : "row");
    }
    return kinds.length > at;
  };
  while (kinds.length < lines.count) {
    if (isCaption(kinds.length)) kinds.push("prose");
    else if (!SIZE_LINES.some(takes)) return null;
  }
  return kinds.includes("row") ? kinds : null;
}

/** Whether lines have so many values, or characters, or characters with spaces between. */
function areRows(rows: readonly string[], width?: number): boolean {
  const has = (pattern: RegExp): boolean => rows.some((text) => pattern.test(text));
  const isEven = (sizes: number[]): boolean =>
    sizes[0] > 1 && sizes.every((size) => size === (width ?? sizes[0]));
  // With no width to go by, a line of numbers may as well give a size or the ends.
  if (has(WORD) || !has(/\S/) || (!width && has(/^(?=.*[4-9])\d+(\W+\d+)+$/))) return false;
  if (isEven(rows.map((text) => text.trim().split(/\s*[,;\s]\s*/).length))) return true;
  const lengths = rows.map((text) => [...text].length);
  if (has(/[,;\t]|^[2-9]\d?[ x]\d+$/)) return false;
  if (isEven(lengths)) return true;
  // Rows with a floor of spaces may be indented, or have lost the spaces at their ends.
  const indent = Math.min(...rows.map((text) => text.search(/\S|$/)));
  const spans = [0, indent].map((margin) => Math.max(...lengths) - margin);
  return width! > 1 && !has(/^\d+( \d+)?$/) &&
    spans.some((span) => span === width || span === 2 * width! - 1);
}
