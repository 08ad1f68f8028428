import { byteOf, SPACE } from "../../bytes.ts";
import { commonest } from "../../commonest.ts";
import type { Lines } from "../../text.ts";
import { SAMPLE_LINES } from "../filled_lines.ts";
import { labelledEndsIn, numbersIn, shortText } from "./captions.ts";
import type { Row } from "./rows.ts";
import type { Terrain } from "./terrain.ts";

/** A line that is not blank, and what it is. A header is any line that gives a size or an end. */
export interface Entry {
  readonly row: Row;
  readonly kind: "row" | "header" | "prose";
}

/** A size, a start and a goal. */
const MOST_HEADER_LINES = 3;
const ZERO = byteOf("0");
const RULE = /^([-=_*])\1{2,}$/;
const WORD = /\p{L}(\p{Ll})(?!\1)\p{Ll}/u;

/** The opening rows that are plainly no title, comment or header, to tell the terrain from. */
export function plainRows(lines: Lines, rows: readonly Row[]): Row[] {
  const sample = rows.slice(0, SAMPLE_LINES);
  const usual = commonest(sample.map(({ symbols }) => symbols.length));
  const isUsual = ({ symbols }: Row): boolean => symbols.length === usual;
  // Rows of small letters look like words, but words do not fill a rectangle.
  const isRectangle = sample.filter(isUsual).length > Math.max(2, sample.length / 2);
  return sample.filter((row, at) => {
    if (at > 0 && isRectangle && isUsual(row)) return true;
    const text = shortText(lines, row.line);
    const isHeader = (at === 0 || isRectangle) && numbersIn(text).length === 2;
    return !isHeader && !WORD.test(text) && !RULE.test(text);
  });
}

/** Tells rows from headers and prose. A line that could be a damaged row is taken as one. */
export function classify(lines: Lines, rows: readonly Row[], terrain: Terrain): Entry[] {
  const weights = rows.map((row) => terrain.weigh(row));
  const isRow = rows.map((row, at) => terrain.isRow(row, weights[at]));
  const widthAt = (at: number): number => rows[at]?.symbols.length ?? 0;
  const usual = commonest(rows.filter((_, at) => isRow[at]).map(({ symbols }) => symbols.length));
  const { hasDigits, symbols: { separated } } = terrain;
  const isDrawnInZeros = terrain.common.length === 1 && terrain.common[0] === ZERO && !separated;
  const fitsBeside = (at: number, other: number): boolean =>
    isRow[other] && widthAt(other) === widthAt(at) &&
    Math.abs(rows[other].line - rows[at].line) < 2;
  /** Two numbers over symbols that touch are a header, even where they are as wide as a row. */
  const isSetApart = (line: number, next?: Row): boolean =>
    !separated && next !== undefined && !next.symbols.includes(SPACE) &&
    (/[2-9]/.test(lines.text(line)) || !/\d/.test(lines.text(next.line)));

  function isHeader(at: number, numbers: number, previous?: Entry): boolean {
    if (!hasDigits && !separated) return true;
    // Where 0 is the only digit drawn, it is wall, and a size has none.
    if (isDrawnInZeros && weights[at].marks + weights[at].foreign === 0) return false;
    if (at === 0 && numbers === 2 && isSetApart(rows[at].line, rows[1])) return true;
    const { marks, foreign } = weights[at];
    // Three numbers or more are a damaged row, unless they are not the maze's own.
    if (numbers > 2 && separated) return widthAt(at) !== usual && marks + foreign > 0 && isOdd(at);
    const next = Math.max(widthAt(at + 1), widthAt(at + 2), widthAt(at + 3));
    const isShort = widthAt(at) <
      (next > widthAt(at) || (numbers === 1 && previous?.kind === "row") ? next : usual);
    const opens = previous?.kind !== "row" || widthAt(at - 1) !== widthAt(at) ||
      at < MOST_HEADER_LINES;
    return !isRow[at] || (isShort && opens);
  }

  /** Whether a line is first or last but for headers, and unlike the lines beside it. */
  function isOdd(at: number): boolean {
    const isOuter = at < 2 && widthAt(at - 1) !== usual || at === rows.length - 1;
    return isOuter && widthAt(at + 1) !== widthAt(at) &&
      (at < 2 || Math.abs(widthAt(at) - usual) > 1);
  }

  function kindAt(at: number, previous?: Entry): Entry["kind"] {
    if (at > 0 && isRow[at] && weights[at].foreign === 0 && widthAt(at) === usual) return "row";
    const text = shortText(lines, rows[at].line);
    const numbers = numbersIn(text).length;
    if (numbers > 0 ? isHeader(at, numbers, previous) : labelledEndsIn(text).length > 0) {
      return "header";
    }
    const { ground, marks, foreign } = weights[at];
    const isComment = WORD.test(text) && ground < 2 * (marks + foreign) && widthAt(at) !== usual;
    if (isComment && /\p{L}{2} |[=:]/u.test(text)) return "prose";
    if (isRow[at] || /^[\d\s,;]+$/.test(text)) return "row";
    const hasWord = /\p{L}{3}/u.test(text) && !/(\p{L})\1\1/u.test(text);
    return !hasWord && (fitsBeside(at, at - 1) || fitsBeside(at, at + 1)) ? "row" : "prose";
  }
  const entries: Entry[] = [];
  rows.forEach((row, at) => entries.push({ row, kind: kindAt(at, entries[at - 1]) }));
  return entries;
}
