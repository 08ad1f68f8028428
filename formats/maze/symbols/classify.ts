import { byteOf, SPACE } from "../../bytes.ts";
import type { Lines } from "../../text.ts";
import { SAMPLE_LINES } from "../filled_lines.ts";
import { labelledEndsIn, numbersIn, shortText, SIZE, WORD } from "./captions.ts";
import { hasSpaceInside, leastIndent, type SymbolRow, usualWidth, widest } from "./rows.ts";
import { headedKinds, type LineKind } from "./headed.ts";
import type { Sheet } from "./sheet.ts";
import type { Symbols } from "./symbols.ts";
import { Terrain } from "./terrain.ts";

/** A line that is not blank, and what it is. */
export interface ClassedLine {
  readonly row: SymbolRow;
  readonly kind: LineKind;
}

/** In narrower rows, the start of a comment could pass for one. */
const LEAST_HELD = 7;
const ZERO = byteOf("0");
/** A comment, or a heading such as `BFS:`. A row would have its first wall again further on. */
const REMARK = /^\s*\/\/.*[a-z]{3}|^(?!.*(.)\1)[a-z]{3,}:\s*$|^([#;%]) (?!.*\2).*[a-z]{3}/i;
/** Three rows or more of two tiles, with one start at most, of which the first is no size. */
const NARROW_MAZE = /^(?!.*2.*2|3\W+3)([0-3]\W+[0-3]\/){3,}$/;
const FEW_MARKS = /^(?=.* {2}) *[^\s\d]( +[^\s\d]){0,3} *$/;
const RULE = /^(?:[;#] |\/\/ )?([-=_*])\1{2,}$/;

/** An outer wall has no more spaces than its two doors. */
const isOpenEdge = ({ symbols }: SymbolRow): boolean =>
  symbols.filter((id) => id === SPACE).length > Math.min(2, symbols.length / 5);

/** What a file's rows are made of, and which lines they are. */
export function classified(
  lines: Lines,
  rows: readonly SymbolRow[],
  symbols: Symbols,
): Sheet {
  const kinds = headedKinds(lines);
  const plain = kinds ? rows.filter(({ line }) => kinds[line] === "row") : plainRows(lines, rows);
  const terrain = new Terrain(symbols, plain);
  if (!kinds) return { terrain, entries: classify(lines, rows, terrain) };
  return { terrain, entries: rows.map((row) => ({ row, kind: kinds[row.line] })), isHeaded: true };
}

/** The opening rows that are plainly no title, comment or header, to tell the terrain from. */
function plainRows(lines: Lines, rows: readonly SymbolRow[]): SymbolRow[] {
  const sample = rows.slice(0, SAMPLE_LINES);
  const usual = usualWidth(sample);
  const isUsual = ({ symbols }: SymbolRow): boolean => symbols.length === usual;
  // Rows of small letters look like words, but words do not fill a rectangle.
  const isRectangle = sample.filter(isUsual).length > Math.max(2, sample.length / 2);
  const isWide = widest(sample) > 2;
  return sample.filter((row, at) => {
    const text = shortText(lines, row.line);
    if (REMARK.test(text) || (isWide && SIZE.test(text) && /[2-9]/.test(text))) return false;
    if (at > 0 && isRectangle && isUsual(row)) return true;
    const isHeader = (at === 0 || isRectangle) && numbersIn(text).length === 2;
    return !isHeader && !WORD.test(text) && !RULE.test(text);
  });
}

/** Tells rows from headers and prose. A line that could be a damaged row is taken as one. */
function classify(lines: Lines, rows: readonly SymbolRow[], terrain: Terrain): ClassedLine[] {
  const weights = rows.map((row) => terrain.weigh(row));
  const isRow = rows.map((row, at) => terrain.isRow(row, weights[at]));
  const widthAt = (at: number): number => rows[at]?.symbols.length ?? 0;
  const usual = usualWidth(rows.filter((_, at) => isRow[at]));
  const { common, hasDigits, symbols } = terrain;
  const { separated } = symbols;
  const indent = leastIndent(rows.filter((_, at) => isRow[at] && widthAt(at) === usual));
  const entries: ClassedLine[] = [];

  /** Whether a line of a few numbers is no row. */
  function isHeader(at: number, numbers: number): boolean {
    if (!hasDigits && !separated) return true;
    // Where 0 is the only digit drawn it is wall, and a size has none.
    const isZeros = rows[at].symbols.every((id) => id === ZERO || id === SPACE);
    if (isZeros && !separated && common.every((id) => id === ZERO)) return false;
    if (numbers > 2 && separated) {
      // Above the rows or as the last line, it is too unlike them to be a damaged one.
      const standsOut = at === rows.length - 1
        ? Math.abs(widthAt(at) - usual) > 1
        : at < 2 && ![usual, widthAt(at + 1)].includes(widthAt(at)) && widthAt(at - 1) !== usual;
      return standsOut && weights[at].marks + weights[at].foreign > 0;
    }
    if (opensNarrowMaze(at)) return false;
    const isAfterRow = entries[at - 1]?.kind === "row";
    // One number under a row may be a row cut short, unless longer rows or a second one follow.
    const isAlone = numbers === 1 && isAfterRow && widthAt(at + 1) !== 1;
    const below = Math.max(widthAt(at + 1), widthAt(at + 2), widthAt(at + 3));
    const isShort = widthAt(at) < Math.max(below, isAlone ? 0 : usual);
    const opens = !isAfterRow || widthAt(at - 1) !== widthAt(at);
    return !isRow[at] || (isShort && opens);
  }

  /** Whether pairs of digits after a maze and a blank line are a narrow maze, and not a route. */
  function opensNarrowMaze(at: number): boolean {
    const { line } = rows[at];
    if (entries[at - 1]?.kind !== "row" || rows[at - 1].line === line - 1) return false;
    const run = rows.slice(at, at + SAMPLE_LINES).filter((row, y) => row.line === line + y)
      .map((row) => shortText(lines, row.line).trim());
    return NARROW_MAZE.test(`${run.join("/")}/`) && String(run) !== String(run.toSorted());
  }

  function fitsBeside(at: number, other: number): boolean {
    const typed = (at: number): number => lines.rawLength(rows[at].line);
    if (!isRow[other] && entries[other]?.kind !== "row") return false;
    const { line } = rows[at];
    const next = line + other - at;
    // On a floor of spaces, a row may be blank, or have just a few marks and stop short.
    if (next !== rows[other].line) {
      return typed(other) === typed(at) && lines.rawLength(next) === typed(at);
    }
    return widthAt(other) === widthAt(at) || typed(other) === typed(at) ||
      (!separated && isOpenEdge(rows[other]) && FEW_MARKS.test(shortText(lines, line)));
  }

  /** Whether a line is a row in the rows' own columns, whatever is written to either side. */
  function holdsRow(at: number): boolean {
    const ids = rows[at].symbols;
    if (separated || usual < LEAST_HELD || (ids[usual] ?? SPACE) !== SPACE) return false;
    const held = { ...rows[at], symbols: ids.subarray(indent, usual) };
    const { ground, foreign } = terrain.weigh(held);
    // A line of cells has so little ink that one strange mark may outweigh it.
    return ids.length >= usual && ground > 1 && foreign <= Number(terrain.strokes !== null) &&
      !(hasDigits && held.symbols.includes(SPACE));
  }

  /** Whether a line is one of three rows alike. A maze may be narrower than others in its file. */
  function isAmongRows(at: number): boolean {
    // The positions of a route fit beside each other too.
    if (!isRow[at] || widthAt(at) <= 2) return false;
    if (fitsBeside(at, at - 1) && fitsBeside(at, at + 1)) return true;
    return hasDigits && weights[at].foreign === 0 && !hasSpaceInside(rows[at]) &&
      [-1, 1].some((step) => fitsBeside(at, at + step) && fitsBeside(at + step, at + 2 * step));
  }

  /** Whether a line is a size at the head of a maze, even if it is as wide as a row. */
  function opensWithSize(at: number): boolean {
    const { line } = rows[at];
    const text = shortText(lines, line);
    if (separated || !SIZE.test(text)) return false;
    const isFirst = entries[at - 1]?.kind !== "row" || rows[at - 1].line < line - 1;
    if (!hasDigits) return isFirst || /[,x]/.test(text);
    // Among digits it takes a space over rows that have none, or a digit that they are not drawn in.
    const isSetApart = isFirst && !text.includes("x") &&
      rows[at + 1]?.symbols.includes(SPACE) === false;
    const isDrawnIn = common.some((id) => /[2-9]/.test(symbols.textOf(id)));
    return /\D/.test(text) && (isSetApart || (/[2-9]/.test(text) && !isDrawnIn));
  }

  function kindAt(at: number): LineKind {
    const { ground, marks, foreign } = weights[at];
    if (opensWithSize(at)) return "header";
    if (at > 0 && isRow[at] && foreign === 0 && widthAt(at) === usual) return "row";
    if (isAmongRows(at) || holdsRow(at)) return "row";
    const text = shortText(lines, rows[at].line);
    const numbers = numbersIn(text).length;
    // Only beside wider rows is "S 1 1" an end, and single letters that fill a row label nothing.
    const others = usual > text.length ? [text] : [];
    const mayLabel = !separated || widthAt(at) !== usual || /[a-z]{2}|[:=(]/i.test(text);
    if (numbers > 0 ? isHeader(at, numbers) : mayLabel && labelledEndsIn(text, others).length > 0) {
      return "header";
    }
    // A comment may well name the symbols, as in "1 = wall, 0 = floor".
    const isComment = ground < 2 * (marks + foreign) && widthAt(at) !== usual && WORD.test(text) &&
      /[a-z]{2} |[=:]/i.test(text);
    if (isComment || REMARK.test(text)) return "prose";
    if (isRow[at] || /^[\d\s,;]+$/.test(text)) return "row";
    // Marks beside a wall of letters may spell a word by chance.
    const isWalled = /^(\p{L}).*\1$/u.test(text) && rows[at].symbols[0] === common[0];
    const hasWord = !isWalled && /\p{L}{3}/u.test(text) && !/([a-z])\1\1/i.test(text);
    return !hasWord && (fitsBeside(at, at - 1) || fitsBeside(at, at + 1)) ? "row" : "prose";
  }

  rows.forEach((row, at) => entries.push({ row, kind: kindAt(at) }));
  return entries;
}
